import { expect, test } from 'vitest';
import { talk } from './talk';

const ALARM = 'wake me at 6:45 on weekdays';
const NOTE = 'note: the boiler engineer is Sam, 555 0142';

test.each([
  ['check-up on friday at 3pm', 'when is the check-up?'],
  ['check in for the flight friday 3pm', 'when do I check in?'],
  ['salary review friday 3pm', 'when is my review?'],
  ["Leo's show friday 3pm", 'when is the show?'],
])('after “%s”, “%s” is about that alone', async (set, question) => {
  const { reply } = await talk([set, 'dentist tomorrow 10am', question]);
  expect(reply).toContain('Friday at 3:00 PM');
  expect(reply).not.toContain('dentist');
});

test.each([
  "what's the boiler engineer's number?",
  "what's the number for the boiler engineer?",
  "what's Sam's phone number?",
])('“%s” finds the note that has a number', async (question) => {
  const { reply } = await talk([NOTE, 'todo: pay the boiler engineer 120', question]);
  expect(reply).toContain('555 0142');
});

test.each(['what do I still need to buy?', 'what do we need from the grocery store?'])(
  '“%s” shows the groceries',
  async (question) => {
    expect((await talk(['add milk to the grocery list', 'todo: tax', question])).reply).toContain('milk');
  },
);

test('missed doses can be asked for by the medicine’s name, and are not only today’s', async () => {
  const { reply } = await talk(["Leo's amoxicillin every day at 2pm", 30 * 60, 'did Leo miss any amoxicillin?']);
  expect(reply).toMatch(/^“Leo's amoxicillin”, due yesterday at 2:00 PM: missed/);
});

test('“wake-up” names the alarm', async () => {
  const { agenda } = await talk([ALARM, 'dentist in 3 weeks', 'skip the wake-up alarm tomorrow']);
  expect(agenda[0]).toContain('01-15T06:45');
});

test('an alarm that is turned off until a later day while it rings stays off until then', async () => {
  const { agenda, reply } = await talk([ALARM, 21 * 60 + 26, 'turn off the wake-up alarm until monday']);
  expect(agenda, reply).toEqual([expect.stringContaining('01-18T06:45')]);
});
