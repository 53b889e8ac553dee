import { describe, expect, test } from 'vitest';
import { talk } from './talk';

/** Times are minutes, from Wednesday 13 January at 09:20. */
const WEEK = [
  'bins every tuesday at 7pm',
  'dentist friday at 3pm',
  'wake me at 7 on weekdays',
  'pill every day at 8am',
  30,
];

describe('words that hint at a change', () => {
  test.each([
    'bins go out wednesday this week',
    'set the dentist for 4pm',
    'doctor said take the pill twice a day, 9 and 9',
    'late dentist, 5pm',
  ])('%s is asked about', async (text) => {
    const { reply, agenda } = await talk([...WEEK, text]);
    expect(reply).toContain('Is this a change to that, or something new?');
    expect(agenda).toEqual((await talk(WEEK)).agenda);
  });

  test.each(['late checkout sunday 1pm', 'buy extra bins friday at 5pm', 'set my alarm for 11am saturday'])(
    '%s is something new',
    async (text) => {
      expect((await talk([...WEEK, text])).agenda).toHaveLength(5);
    },
  );

  test('a polite request for something else is no question', async () => {
    expect((await talk([...WEEK, 'can you remind me about the plants every day at 8?'])).agenda).toHaveLength(5);
  });

  test.each([
    ['change my pill time to 8:30', 'every day at 8:30 AM'],
    ['bin day has changed to thursday', 'every Thursday at 7:00 PM'],
  ])('%s is for good', async (text, rule) => {
    expect((await talk([...WEEK, text])).reply).toContain(rule);
  });
});

describe('a new item near one of the same name', () => {
  test.each([
    ['dentist at 4 on friday', '“dentist”, on Friday at 3:00 PM'],
    ["tomorrow's alarm 7:30", '“Wake-up alarm”, tomorrow at 7:00 AM'],
  ])('%s says that the other stays', async (text, other) => {
    expect((await talk([...WEEK, text])).reply).toContain(`Still set as well: ${other}.`);
  });

  test.each(['remind me to take the pill every day at 8pm', 'haircut at 4 on friday'])('%s does not', async (text) => {
    expect((await talk([...WEEK, text])).reply).not.toContain('Still set');
  });
});

describe('while something rings', () => {
  const RINGING = ['call the bank at 10am', 41];

  test.each([
    ['line was busy, again in half an hour', '10:31 AM'],
    ['no answer, try again at 4', '4:00 PM'],
    ["they're at lunch, try again at 4", '4:00 PM'],
    ['come back to me in an hour', '11:01 AM'],
    ['leave me alone for 30 minutes', '10:31 AM'],
    ['bank is closed, try again tomorrow', 'tomorrow'],
  ])('%s puts it off', async (text, time) => {
    const { reply, agenda } = await talk([...RINGING, text]);
    expect(reply).toContain('“call the bank”');
    expect(reply).toContain(time);
    expect(agenda).toHaveLength(1);
  });

  test('“again” after it is done keeps its title', async () => {
    expect((await talk([...RINGING, 'done', 'again next monday'])).reply).toContain('“call the bank”');
  });

  test('“both” are the two that ring', async () => {
    const { reply } = await talk([
      'call the bank at 10am',
      'water plants at 10am',
      'gym at 6pm',
      41,
      'push both to 11',
    ]);
    expect(reply).toContain('“water plants”');
    expect(reply).not.toContain('gym');
  });
});

test('a time is counted from the item that is named, not from the last one set', async () => {
  const { reply } = await talk([...WEEK, 'call mum saturday 5pm', 'remind me about the dentist an hour before']);
  expect(reply).toMatch(/“dentist” rings on Friday.*also rings 1 hour before/);
});

test('one more time for a morning alarm is in the morning', async () => {
  expect((await talk(['wake me at 6:20 on weekdays', 'and 6:30'])).reply).toContain('6:20 AM and 6:30 AM');
});

test('“the list” is the one that has the thing', async () => {
  const turns = ['add eggs to the shopping list', 'add tent to the packing list', 'take eggs off the list'];
  expect((await talk([...turns, 'are eggs on the shopping list?'])).reply).toContain('nothing on the “shopping” list');
});

test.each([
  ['pill at 10am on weekends', 'every weekday at 8:00 AM, and every Saturday and Sunday at 10:00 AM'],
  ['I want the pill reminder at 8:30', 'Next: tomorrow at 8:30 AM; on Friday at 8:00 AM'],
  ['take the pill at 9am tomorrow', 'Next: tomorrow at 9:00 AM; on Friday at 8:00 AM'],
])('a repeat that is said again with another time is not doubled: %s', async (text, changed) => {
  expect((await talk([...WEEK, text])).agenda).toEqual((await talk(WEEK)).agenda);
  expect((await talk([...WEEK, text, 'yes'])).reply).toContain(changed);
});
