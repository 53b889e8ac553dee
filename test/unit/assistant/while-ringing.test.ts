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
