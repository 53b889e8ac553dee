import { describe, expect, test } from 'vitest';
import { talk } from './talk';

/** Times are minutes, from Wednesday 13 January at 09:20. */
const HOUR = 60;
const DAY = 24 * HOUR;

describe('a new hour from a day on', () => {
  const TAKEN = ['pill every day at 10am', 41, 'done'];
  const TWICE = ['pill every day at 8am and 8pm', 30];
  const EVENING = ['pill every day at 8pm', 30];

  test.each([
    [[...TAKEN, 'from tomorrow make the pill 9:30'], 'every day at 9:30 AM. Next: tomorrow at 9:30 AM'],
    [[...TAKEN, 'move the pill to 11am from tomorrow'], 'every day at 11:00 AM. Next: tomorrow at 11:00 AM'],
    [[...TAKEN, 'move the pill to 11am starting friday'], 'Next: tomorrow at 10:00 AM; on Friday at 11:00 AM'],
    [[...TAKEN, 'pill at 9:30 from now on'], 'every day at 9:30 AM. Next: tomorrow at 9:30 AM'],
    [[...EVENING, 'move the pill to 9pm from tomorrow'], '9:00 PM. Next: today at 8:00 PM; tomorrow at 9:00 PM'],
    [[...EVENING, 'move the pill from tomorrow to friday at 9'], 'due tomorrow at 8:00 PM. This once'],
    [[...TWICE, 'move the evening pill to 9pm from tomorrow'], '8:00 AM and 9:00 PM. Next: today at 8:00 PM'],
    [[...TWICE, 'move the 8pm pill to 9pm from tomorrow'], 'every day at 8:00 AM and'],
    [['pill at 8am from tomorrow'], 'every day at 8:00 AM. Next: tomorrow'],
  ])('%j', async (turns, reply) => {
    const result = await talk(turns);
    expect(result.reply).toContain(reply);
    expect(result.agenda).toHaveLength(1);
  });

  test('one undo brings the old hour back', async () => {
    const { reply } = await talk([...EVENING, 'move the pill to 9pm from tomorrow', 'undo']);
    expect(reply).toContain('every day at 8:00 PM. Next: today at 8:00 PM; tomorrow at 8:00 PM');
  });
});

describe('a patch that is changed late', () => {
  const LATE = ["change dad's patch every 72 hours", 3 * DAY + 2 * HOUR];

  test.each([
    ["restart dad's patch every 72 hours from now", 'rings every 72 hours'],
    ["restart dad's patch", 'rings every 72 hours'],
    ["changed dad's patch just now, count the 72 hours from now", 'Done:'],
  ])('%s', async (text, reply) => {
    const result = await talk([...LATE, text]);
    expect(result.reply).toContain(reply);
    expect(result.agenda).toEqual(["change dad's patch @ 01-19T11:20"]);
  });

  test('a task to restart something else leaves it alone', async () => {
    const { agenda } = await talk([...LATE, "restart dad's router at 5pm"]);
    expect(agenda).toContain("change dad's patch @ 01-19T09:20");
  });
});

describe('putting off', () => {
  const RINGING = ['pill at noon', 161];

  test.each([
    [[...RINGING, 'give me 20 minutes'], ['pill @ 01-13T12:21']],
    [[...RINGING, 'not now, after lunch, say half 1'], ['pill @ 01-13T13:30']],
    [[...RINGING, "not now, I'm driving, try at 2"], ['pill @ 01-13T14:00']],
    [[...RINGING, 'he spat it out, remind me again in half an hour'], ['pill @ 01-13T12:31']],
    [[...RINGING, 'done', "oops I haven't actually taken it, remind me again in 20"], ['pill @ 01-13T12:21']],
    [[...RINGING, 'snooze', 'remind me again in 20 minutes'], ['pill @ 01-13T12:21']],
    [['give me 20 minutes'], ['Timer @ 01-13T09:40']],
    [
      ['dentist at 3pm', 'remind me again in 15 min'],
      ['dentist @ 01-13T09:35', 'dentist @ 01-13T15:00'],
    ],
  ])('%j', async (turns, agenda) => {
    expect((await talk(turns)).agenda).toEqual(agenda);
  });

  test.each(['gave Noah calpol, remind me again in 6 hours', 'walk the dog at 5 unless it rains'])(
    '“%s” is not about what rings',
    async (text) => {
      const { reply } = await talk([...RINGING, text]);
      expect(reply).toMatch(/^Set\./);
      expect(reply).not.toContain('pill');
    },
  );
});

describe('an alarm, while last night’s pill still waits', () => {
  const WOKEN = ['alarm at 6:40 on weekdays', 'pill at 8pm', 21 * HOUR + 21];

  test.each([
    ["ok I'm up", 'Done: “Alarm”'],
    ['snooze 15', 'rings today at 6:56 AM'],
    ['5 more minutes', 'rings today at 6:46 AM'],
  ])('%s', async (text, reply) => {
    const result = await talk([...WOKEN, text]);
    expect(result.reply).toContain(reply);
    expect(result.agenda).toContain('pill @ 01-13T20:00');
  });

  test('being up is not taking a pill', async () => {
    expect((await talk(['pill at noon', 161, "I'm up"])).reply).toContain('Silenced');
  });
});

const COURSE = ["Noah's amoxicillin three times a day for 7 days", 2 * DAY + 40];
const MOVED = ['flea tablet on the 14th of every month', DAY, 'move the flea tablet to saturday', 2 * DAY];
const UNANSWERED = ['pill every day at 8pm', 2 * DAY + 11 * HOUR, 'I took my pill on wednesday'];

test.each([
  [[...COURSE, 'how many doses are left?'], 'rings 15 more times, the last on Wednesday at 9:00 AM'],
  [[...COURSE, 'when does the amoxicillin finish?'], 'rings 15 more times'],
  [[...COURSE, "when is Noah's last dose?"], 'rings 15 more times'],
  [['pill every day at 8pm', 'how many doses are left?'], 'rings every day at 8:00 PM'],
  [[...COURSE, 'which doses were missed?'], 'due yesterday at 9:00 AM: missed'],
  [[...COURSE, 'how many amoxicillin doses has Noah missed?'], 'due yesterday at 9:00 AM: missed'],
  [[...COURSE, 'what has Noah had today?'], 'due today at 9:00 AM: not marked done'],
  [[...COURSE, "what's ringing?"], 'Waiting for you'],
  [[...MOVED, 'gave the flea tablet'], 'Done: “flea tablet”'],
  [[...MOVED, 'gave the flea tablet this morning'], 'marked done'],
  [[...UNANSWERED, "what's ringing?"], 'First missed yesterday'],
  [['change patch every 72 hours', 3 * DAY + 5, 'patch changed, left shoulder'], 'Note: “left shoulder”'],
  [['check mum has taken her warfarin every day at 10am', 41, 'mum took her warfarin'], 'Done:'],
  [['pill every day at 10am', 41, "she's taken it"], 'Done:'],
  [['wake me in 4 hours', DAY, 'tomorrow wake me at 6 instead'], 'tomorrow at 6:00 AM'],
  [['pill every day at 10pm for 21 days, then a 7 day break'], '“pill” rings 21 days on, 7 off'],
  [['insulin at 7pm, keep on at me until I do it'], 'every 5 minutes'],
  [['gave Noah calpol at 9:10, remind me in 6 hours from then that he can have more'], 'Set. “he can have more'],
])('%j', async (turns, reply) => {
  expect((await talk(turns)).reply).toContain(reply);
});

test('“first missed” goes once every earlier dose is marked done', async () => {
  const { reply } = await talk([...UNANSWERED, 'took my pill yesterday', "what's ringing?"]);
  expect(reply).toMatch(/due today at 8:00 PM$/);
});
