import { beforeEach, expect, test } from 'vitest';
import { openRuns } from '@/lib/features/runs/queries';
import { readSteps } from '@/lib/features/runs/steps/read-steps';
import { db } from '@/lib/store/database';
import { MINUTE, newWorld, type World } from '../../support/world';
import { sketch } from './steps/sketch';

const SOUP = `Red lentil soup
250 g red lentils
1 onion
2 carrots

1. Chop the onion and carrots.
2. Fry the chopped onion for 5 minutes.
3. Add the lentils and simmer for 20 minutes.
4. Meanwhile, toast the bread.
5. Blend and serve.`;

let world: World;
beforeEach(async () => {
  world = await newWorld('2027-01-05T18:00:00-05:00');
});

/** A number is minutes that pass. */
async function play(...turns) {
  let reply = '';
  for (const turn of turns) {
    if (typeof turn === 'number') await world.pass(turn * MINUTE);
    else reply = await world.say(turn);
  }
  return reply;
}

test.each([
  ['Squats 2x10, lunges 2x12, 60s rest between sets', 'b 60 b b 60 b'],
  ['Push day\nRest 60 seconds between sets\nSquats 2x10\nLunges 2x12', 'b 60 b b 60 b'],
  ['2 rounds: 10 squats, 10 push ups. Take a 1 minute break between rounds.', 'b b 60 b b'],
  ['2 rounds of 10 squats with 30 seconds between rounds', 'b 30 b'],
  ['Plank 30s, squats 40s, lunges 50s, 10s rest between each', '30 10 40 10 50'],
  ['2 rounds: plank 30s, squats 40s, with 10 second breaks', '30 10 40 10 30 10 40'],
  ['Crunches 30s, plank 40s. Do 2 rounds with 1 minute rest in between', '30 40 60 30 40'],
  ['Crunches 30s, plank 40s. Two rounds, a minute’s rest after each round.', '30 40 60 30 40'],
  ['Crunches 30s, plank 40s. Go through it twice, pause 20 seconds between rounds', '30 40 20 30 40'],
  ['3 sets of 10 squats, then a 1 minute plank', 'b b b 60'],
  ['Push ups 2x10, plank 1 min', 'b b 60'],
  ['Walk 5 min, then run 60s and walk 90s 2 times, then walk 4 min', '300 60 90 60 90 240'],
  ['Neck rolls, side bend, toe touch, 30 seconds each', '30 30 30'],
  ['Roll it between two sheets and rest 20 minutes. Bake 10 minutes. Cool 5 minutes.', '1200~ 600~ 300~'],
])('%j has the steps %s', (text, steps) => {
  expect(sketch(text)).toBe(steps);
});

test('an exercise’s timer has its whole name', () => {
  const steps = readSteps('toe touch 5s, side plank 10s each side, 40 second farmer carry, rest 10s');
  expect(steps.map(({ name }) => name)).toEqual(['toe touch', 'side plank', 'farmer carry', 'rest']);
});

test.each([
  ['quick desk stretch', 'neck rolls 10s, shoulder shrugs 10s, side bend 10s each side', 'neck rolls 10s'],
  ['Pour-over', 'bloom for 30 seconds, then pour for 45 seconds', 'bloom for 30 seconds'],
  ['Steak', 'sear 2 min each side, rest 5 min', 'sear 2 min each side'],
  ['Morning stretch', 'cat cow 1 min, cobra 30 seconds', 'cat cow 1 min'],
])('“%s: %s” is offered as a run', async (title, list, first) => {
  await world.say(`${title}: ${list}`);
  const [run] = await openRuns();
  expect([run.title, run.steps[0].text]).toEqual([title, first]);
});

test.each([
  'pasta 9 min, sauce 20 min',
  'dinner: boil pasta 9 min, simmer sauce 20 min',
  'timer: work 25 min then break 5 min',
  'Friday: plank 1 min, squats 1 min',
  'ibuprofen: 4 hours, then paracetamol 2 hours',
  'physio: take 2 tablets, ice 10 min',
  'physio: bring 2 towels, leave 20 minutes before',
])('“%s” is no run', async (text) => {
  await world.say(text);
  expect(await openRuns()).toEqual([]);
});

test('a recipe is cooked to its end in the cook’s own words', async () => {
  expect(await play(SOUP, 'start', 'ok chopped')).toMatch(/^Good.*start timer/);
  expect(await play('onion’s in', 'the onion is chopped')).toContain('“Onion” has 5 minutes left');
  expect(await play(5, 'lentils are in, start the timer')).toBe('I’ve started the timer. Meanwhile, toast the bread.');
  expect(await play('toast is done')).toBe('“Lentils” has 20 minutes left.');
  expect(await play(20, 'lentils are soft')).toBe('Blend and serve.');
  expect(await play('the soup is finished')).toBe('That’s all of “Red lentil soup”.');
});

test.each([
  'the onion is not done',
  'is the onion done',
  'the onion is nearly done',
  'remind me when the onion is done',
  'took my pill',
  'workout done',
  'the soup is finished',
])('“%s” ends no timer', async (text) => {
  await play(SOUP, 'start', 'start timer', text);
  expect((await openRuns())[0].steps[1].state).toBe('active');
});

test('news of the user’s own reminder is not the run’s', async () => {
  expect(await play('bread at 6:01pm', SOUP, 'start', 1, 'the bread is done')).toContain('Done: “bread”');
});

test('a workout is moved on, and given up with a reason', async () => {
  await play('Legs: squats 2x10, wall sit 30s, 10 lunges', 'start', 'set done', 'did the squats');
  expect(await play('skip the wall sit')).toContain('10 lunges');
  expect(await play('my knee hurts, that’s enough for today')).toBe('Stopped “Legs”.');
});

test.each([
  [['start knee physio every morning at 7:30']],
  [['save it', 'start it every morning at 7:30']],
  [['save it', 'every morning at 7:30 start knee physio']],
])('%j makes a schedule', async (turns) => {
  expect(await play('Knee physio: wall sit 30s, 10 heel raises', ...turns)).toContain('Scheduled.');
  expect(await db.procedures.count()).toBe(1);
});

test.each(['Parking: move car 50 min, pay meter 20 min', 'set a 1 min plank timer and a 2 min squats timer'])(
  '%j is two timers',
  async (text) => {
    const world = await newWorld();
    await world.say(text);
    expect(await world.agenda()).toHaveLength(2);
  },
);

test('a reason with an hour in words is a request too', async () => {
  const world = await newWorld();
  for (const text of ['workout: plank 20 min, squats 3 min', 'start']) await world.say(text);
  expect(await world.say('it hurts, call the doctor at noon')).toMatch(/^Set\. .*call the doctor/);
});

test('"stop the workout" leaves a recipe alone', async () => {
  const world = await newWorld();
  const bread = 'guide me through banana bread: mash the bananas, then bake for 50 minutes, then cool for 10 minutes';
  for (const text of [bread, 'start']) await world.say(text);
  expect(await world.say('stop the workout')).not.toContain('Stopped');
});

test('"twice through" leaves no word in the last step', async () => {
  const world = await newWorld();
  const { steps } = await world.call('read_steps', {
    text: 'plank 10 sec, rest 5 sec, side plank 10 sec, twice through',
  });
  expect(steps.map(({ text }) => text).join()).not.toContain('through');
  expect(steps).toHaveLength(6);
});
