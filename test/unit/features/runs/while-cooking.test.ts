import { beforeEach, expect, test } from 'vitest';
import { scaled } from '@/lib/features/runs/ingredients/quantity';
import { openRuns } from '@/lib/features/runs/queries';
import { cuesOf } from '@/lib/features/runs/steps/cues';
import { readSteps } from '@/lib/features/runs/steps/read-steps';
import { HOUR, MINUTE, newWorld, SECOND, type World } from '../../support/world';

const DAL = `Dal
Serves 2
150g lentils
1 onion
120g rice

1. Soak the rice for 10 minutes.
2. Fry the onion for 6-8 mins until soft.
3. Serve.`;
const BREAD = 'Banana bread\nMakes 1 loaf\n3 bananas\n1 egg\n200g flour\n\n1. Bake for 50 mins.\n2. Cool for 10 mins.';

let world: World;
beforeEach(async () => {
  world = await newWorld('2027-01-05T18:00:00-05:00');
});

async function sayAll(...texts) {
  const replies = [];
  for (const text of texts) replies.push(await world.say(text));
  return replies.at(-1);
}

test('of two timers that are up, “not yet” and “next” are about the last to ring', async () => {
  await sayAll(DAL, 'start', 'start timer');
  await world.pass(10 * MINUTE);
  expect(await world.say('the onion is on')).toContain('“Onion” has 6 minutes left');
  await world.pass(6 * MINUTE);
  expect(await world.say('not yet')).toContain('“Onion” has 2 minutes left');
  await world.pass(2 * MINUTE);
  await world.say('next');
  expect((await openRuns())[0].steps.map(({ state }) => state)).toEqual(['rung', 'done', 'waiting']);
});

test.each(['Check at 5-min intervals from 40 mins with a skewer.', 'Start checking from about 40 minutes.'])(
  '“%s” is a cue of the baking, and no further wait',
  (check) => {
    const steps = readSteps(`1. Bake for about 50 mins. ${check}\n2. Cool for 10 mins.`);
    expect(steps.map(({ seconds }) => seconds)).toEqual([3000, 600]);
    expect(cuesOf(steps[0])[0]).toMatchObject({ atSeconds: 2400, text: expect.stringMatching(/check/i) });
  },
);

test.each([119, 121])('“start” begins a recipe that was timed %i minutes ago', async (minutes) => {
  await sayAll(BREAD, 'ready at 9pm', 'yes');
  await world.pass(minutes * MINUTE);
  expect(await world.say('start')).toContain('Bake for 50 mins');
});

test('“start timer” is for the step that waits, though a reminder has rung since', async () => {
  await sayAll('call Jo at 7pm', DAL, 'start');
  await world.pass(HOUR);
  expect(await world.say('start timer')).toContain('Fry the onion');
  expect(await world.say('it’s on')).toContain('“Onion” has 6 minutes left');
});

test('a workout’s title is no step, and “skip the rest” skips only a rest', async () => {
  expect(await sayAll('Kettlebell circuit\n3 rounds:\nswings 40s\nrest 20s\n10 squats', 'go')).toContain('swings');
  expect(await world.say('what’s next?')).toContain('Then: rest 20s');
  expect(await world.say('skip the rest')).toContain('Nothing changed');
  await world.pass(41 * SECOND);
  expect(await world.say('how many rounds left?')).toContain('(1 of 3)');
  expect(await world.say('skip the rest')).toContain('10 squats');
});

test('a recipe is scaled by what it makes, and by nothing else', async () => {
  expect(await sayAll(BREAD, 'make two loaves')).toContain('6 bananas\n2 eggs');
  expect(await world.say('make 2 appointments')).toContain('inbox');
});

test.each([
  ['1 large egg, beaten', 2, '2 large eggs, beaten'],
  ['1 egg yolk', 2, '2 egg yolks'],
  ['1 tomato', 3, '3 tomatoes'],
  ['2 cloves garlic', 0.5, '1 clove garlic'],
  ['1 tsp pepper', 2, '2 tsp pepper'],
])('%s times %d is %s', (line, scale, expected) => {
  expect(scaled(line, scale)).toBe(expected);
});

test('“hang on” pauses a workout, lets food cook on, and sets no timer', async () => {
  expect(await world.say('hang on a sec')).toBe('Take your time.');
  expect(await sayAll(BREAD, 'start', 'start timer', 'hold on')).toContain('Take your time. “Bake” has 50 minutes');
  await sayAll('stop the recipe', '3 rounds: push ups 40s, plank 30s', 'start');
  expect(await world.say('hang on a sec')).toContain('Paused');
  await world.say('I’m back');
  expect((await openRuns())[0].state).toBe('running');
  expect(await world.say('I’m done for today, end the workout')).toContain('Stopped');
});

test('a yield in brackets is no part of the title, and the oven’s heat is told from the steps', async () => {
  const cake = 'Lemon cake (serves 8)\n1. Heat the oven to 180C.\n2. Mix until smooth.\n3. Bake for 40 minutes.';
  expect(await world.say(cake)).toContain('“Lemon cake” has');
  expect(await world.say('what temperature was the oven?')).toBe('Heat the oven to 180C.');
  expect(await sayAll('start', 'done that')).toContain('Bake for 40 minutes.');
});

test('a recipe that has not begun is called off by a part of its name', async () => {
  await world.say('Onion dal\n150g lentils\n1 onion\n120g rice\n\n1. Simmer the dal for 20 minutes.\n2. Serve.');
  expect(await world.say('cancel the dal')).toBe('Stopped “Onion dal”.');
});

test('among stretches, a counted one waits', () => {
  const steps = readSteps('1. Neck rolls – 30 seconds\n2. 10 shoulder shrugs\n3. Forward fold – hold for 30 seconds');
  expect(steps.map(({ kind }) => kind)).toEqual(['timed', 'blocking', 'timed']);
});

const CHILLI = `Chilli
1. Cook the mince until browned.
2. Add the tomatoes and simmer for 30 minutes.
3. While that simmers, cook the rice for 12 minutes.`;

test.each(['ok it’s browned', 'the mince is browned'])('“%s” ends the step that waits for that', async (news) => {
  expect(await sayAll(CHILLI, 'start', 'it’s not browned', 'the toast is browned', 'where was I?')).toContain(
    'step 1 of 3',
  );
  expect(await world.say(news)).toContain('Add the tomatoes');
});

test.each(['rice is on', 'the rice needs another 3 minutes', 'how long left on the chilli?'])(
  '“%s”, before that timer has begun, sets nothing and says where the recipe is',
  async (message) => {
    expect(await sayAll(CHILLI, 'start', 'next', message)).toContain('step 2 of 3');
    expect(await world.agenda()).toEqual([]);
  },
);

test('“discard it” drops a run that was just offered, but never one that is under way', async () => {
  await sayAll(CHILLI, 'discard it');
  expect(await openRuns()).toEqual([]);
  await sayAll(CHILLI, 'start', 'discard it');
  expect(await openRuns()).toHaveLength(1);
});

test.each([
  ['5 min walk then 20 min jog then 5 min walk', [300, 1200, 300]],
  ['walk 5 min, then alternate 1 min run and 2 min walk for 6 minutes, then walk 4 min', [300, 60, 120, 60, 120, 240]],
  ['5 min walk then alternate 60 seconds jogging and 90 seconds walking for 5 minutes', [300, 60, 90, 60, 90]],
])('“%s” is a workout, and not timers that run at once', async (message, lengths) => {
  await world.say(message);
  expect((await openRuns())[0].steps.map(({ seconds }) => seconds)).toEqual(lengths);
});

test('a saved workout is done again by its name, and its warm-up is called so', async () => {
  await sayAll('Warm up 3 min\n40s squats\n30s plank', 'start', 'save that as circuit', 'stop the workout');
  expect(await sayAll('do the circuit again', 'where was I?')).toContain('“Warm up” has 3 minutes left');
});

test.each(['give the rice 5 more minutes', 'the rice is still hard, give it 5 more minutes'])(
  'a food’s timer is extended: %s',
  async (text) => {
    expect(await sayAll(DAL, "ok let's start", "rice's in", text)).toContain('15 minutes');
  },
);

test.each(["Tom's running late, make it 8", 'dinner at 8 instead'])('the meal moves: %s', async (text) => {
  expect(await sayAll(DAL, 'ready at 7', text)).toContain('today at 8:00 PM');
});

test('a workout is held, resumed and ended with a reason', async () => {
  await sayAll('plank workout: plank 60 seconds, rest 20 seconds, side plank 30 seconds', 'start');
  await world.say("hold on, someone's at the door");
  expect((await openRuns())[0].state).toBe('paused');
  await world.say("ok I'm back, carry on");
  expect((await openRuns())[0].state).toBe('running');
  await world.say('I give up, end the workout');
  expect(await openRuns()).toEqual([]);
});

test('“10 seconds left side” is a step’s length, and no time that is left', () => {
  expect(readSteps('10 seconds left side, 10 seconds right side').map(({ seconds }) => seconds)).toEqual([10, 10]);
});

test('two lengths that repeat are a workout, and no countdowns side by side', async () => {
  expect(await world.say('plank 10 seconds, rest 5 seconds, repeat 2 times')).toContain('has 4 steps');
});
