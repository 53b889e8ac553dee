import { expect, test } from 'vitest';
import { MINUTE, newWorld } from '../support/world';
import { talk } from './talk';

test.each(["haven't eaten yet, give me 30 min", 'hang on, give me 30 minutes'])(
  'an excuse snoozes what rings: %s',
  async (text) => {
    expect((await talk(['pill at 10am', 40, text])).agenda).toEqual(['pill @ 01-13T10:30']);
  },
);

test('no countdown is called “give me”', async () => {
  expect((await talk(['the rice needs longer, give me 10 minutes'])).agenda).toEqual([]);
});

test.each([[['alarm in 3 minutes', 'when is the vet?', 3]], [['alarm in 3 minutes', 3, 'when is the vet?', 40]]])(
  '“5 more minutes” is for the alarm, and not for what was asked about: %j',
  async (turns) => {
    const { reply, agenda } = await talk(['vet friday 3pm', ...turns, '5 more minutes']);
    expect(reply).toContain('“Alarm”');
    expect(agenda).toContain('vet @ 01-15T15:00');
  },
);

test('a weekly dose that rings moves to the day that is named instead', async () => {
  const { agenda } = await talk(['shot every wednesday at 10am', 40, "I'll do it tomorrow at 8pm instead"]);
  expect(agenda).toEqual(['shot @ 01-14T20:00']);
});

test('stopping a repeat by name as it rings says that it goes on, and offers to end it', async () => {
  const world = await newWorld();
  await world.say('drink water every hour');
  await world.pass(61 * MINUTE);
  expect(await world.say('stop the water reminders')).toContain('“drink water” still repeats.');
  await world.say('yes');
  expect(await world.agenda()).toHaveLength(1);
});

test('a day’s alarm is set if there is none, and otherwise moved after a yes', async () => {
  const text = "set tomorrow's alarm to 7:15";
  expect((await talk([text])).agenda).toEqual(['Alarm @ 01-14T07:15']);
  expect((await talk(['alarm every weekday 6:20am', 10, text, 'yes'])).agenda).toEqual(['Alarm @ 01-14T07:15']);
});

test('an excuse before a report does not hide it', async () => {
  expect((await talk(['iron every day at 10am', 50, 'overslept, took the iron just now'])).reply).toMatch(/^Done/);
});

const PILLS_RING = ['take my pills every day at 10am', 41];

test.each([
  ['remind me to take them in 20 minutes', '10:21'],
  ['pills in half an hour', '10:31'],
  ['haven’t eaten yet, remind me in 30 min', '10:31'],
  ['need to eat first, 30 min', '10:31'],
  ['remind me when I get home at 6', '18:00'],
])('“%s” puts off what rings, and sets nothing new', async (text, hour) => {
  expect((await talk([...PILLS_RING, text])).agenda).toEqual([`take my pills @ 01-13T${hour}`]);
});

test.each([
  ['at breakfast', /today, that was at 9:00 AM/],
  ['mum’s birthday, remind me friday', /a change to that, or something new/],
  ['too early, 11am every day', /a change to that, or something new/],
])('“%s” leaves what rings as it is', async (text, question) => {
  const { reply, agenda } = await talk([...PILLS_RING, text]);
  expect(reply).toMatch(question);
  expect(agenda).toHaveLength(1);
});

test('“3 more days” makes a course that rings longer, and does not put its dose off', async () => {
  const { reply } = await talk(['pill every day at 10am for 7 days', 41, '3 more days']);
  expect(reply).toContain('until Jan 22');
});

test.each([
  ['done, next one in 6 months', '07-13T10:01'],
  ['dentist done, remind me again in 2 weeks', '01-27T10:01'],
  ['done, same time next week', '01-20T10:01'],
])('“%s” finishes it and sets the next', async (text, at) => {
  expect((await talk(['dentist today at 10am', 41, text])).agenda).toEqual([`dentist @ ${at}`]);
});

test('a new interval counts from the last dose', async () => {
  const { agenda } = await talk([
    'pill every 8 hours starting at 10am',
    41,
    'done',
    120,
    'change the pill to every 6 hours',
  ]);
  expect(agenda).toEqual(['pill @ 01-13T16:00']);
});

test('“stop taking it on Friday” offers to end it, and does not only skip that day', async () => {
  const turns = ['statin every day at 10pm', 10, 'stop taking statin on Friday', 'yes'];
  expect((await talk(turns)).reply).toContain('until Jan 15');
});

test('news of another day is not about the daily pill that rings', async () => {
  const { reply } = await talk([...PILLS_RING, 'the optician phoned, they can’t do thursday so it’s friday same time']);
  expect(reply).not.toMatch(/^(Moved|Skipped)/);
});

test('at ten at night, “snooze until 12” is midnight', async () => {
  expect((await talk(['pill every day at 10pm', 761, 'snooze until 12'])).agenda).toEqual(['pill @ 01-14T00:00']);
});

test('more minutes are for the alarm that is due now, though yesterday’s reminder rings with it', async () => {
  const world = await newWorld();
  for (const text of ['call the bank at 3pm', 'wake me tomorrow at 7']) await world.say(text);
  world.device.nowMs = Date.parse('2027-01-14T07:00:00-05:00');
  await world.startWorker();
  expect(await world.say('5 more minutes')).toMatch(/^[^?]*“Wake-up alarm”.*7:05\sAM/);
});

test('a vague time in quiet hours says that it will be held', async () => {
  const world = await newWorld();
  await world.call('update_settings', { quietHours: { from: 19 * 60, to: 7 * 60 } });
  expect(await world.say('put the bins out tonight')).toMatch(/Quiet hours will hold it until 7:00\sAM/);
  expect(await world.say('pill at 10pm')).not.toContain('Quiet hours');
});
