import { expect, test } from 'vitest';
import { meaningOf } from './meaning';

const REPEATS = [
  'every day',
  'weekdays',
  'every tuesday',
  'on tuesdays and thursdays',
  'every other friday',
  'every month on the 5th',
  'every day except sunday',
];
const ENDS = ['until 20 march', 'until march 20', 'until friday 9 april', 'till the end of june', 'for 3 months'];

test.each(REPEATS.flatMap((repeat) => ENDS.map((end) => [repeat, end])))(
  '“%s” and “%s” mean the same in any order',
  (repeat, end) => {
    const usual = meaningOf(`pill at 7pm ${repeat} ${end}`);
    expect(usual).toMatch(/^“pill”, Every .*7:00 PM.* until /);
    for (const text of [
      `pill ${repeat} at 7pm ${end}`,
      `pill ${repeat} ${end} at 7pm`,
      `pill at 19:00 ${repeat} ${end}`,
    ])
      expect(meaningOf(text), text).toBe(usual);
  },
);
