import { beforeEach, expect, test } from 'vitest';
import { openPlans } from '@/lib/features/plans/queries';
import { openRuns } from '@/lib/features/runs/queries';
import { allSchedules } from '@/lib/features/schedules/repository';
import { db } from '@/lib/store/database';
import { MINUTE, newWorld, type World } from '../support/world';

const BRIEF = 'brief me every weekday at 7:30';
const RECIPE = '1. Fry the onion for 5 mins. 2. Bake for 20 minutes. 3. Serve.';
const PLAN = 'guests arrive at 4pm: hoover 30 min, shop 1 hour';

let world: World;
beforeEach(async () => {
  world = await newWorld('2027-01-05T10:00:00-05:00');
  await world.say('dentist friday 10am');
});

async function expectDentistUnmoved() {
  expect(await world.say('when is the dentist?')).toContain('Friday at 10:00 AM');
}

test.each(['make that 7 instead', 'no, 7', 'actually move it to 7am', 'sorry, I meant 7'])(
  '“%s” moves the schedule that was just set',
  async (correction) => {
    await world.say(BRIEF);
    expect(await world.say(correction)).toContain('every weekday at 7:00 AM');
    await expectDentistUnmoved();
  },
);

test('“it” is the schedule or the watch that was just set', async () => {
  await world.say(BRIEF);
  expect(await world.say('pause it')).toBe('“Morning brief” is paused.');
  await world.say('tell me when https://shop.example/kettle is under $80');
  expect(await world.say('make it $70')).toContain('“under $70”');
  expect(await world.say('stop watching it')).toContain('Stopped watching');
  expect(await allSchedules()).toHaveLength(1);
});

test('“it” is no longer the schedule once a reminder has rung, and a new request is no correction', async () => {
  await world.say('tea in 2 minutes');
  await world.say(BRIEF);
  await world.pass(2 * MINUTE);
  await world.say('cancel it');
  expect(await allSchedules()).toHaveLength(1);
  await world.say('wrap up my day every day at 6pm');
  expect(await world.say('actually remind me to call mum at 5')).toContain('call mum');
});

test('a correction moves the time of the meal, and of a plan that was just written', async () => {
  await world.say(RECIPE);
  await world.say('we want to eat at 7pm');
  await world.say('actually make it half 7');
  expect((await openRuns())[0].finishByMs).toBe(Date.parse('2027-01-05T19:30:00-05:00'));
  await world.pass(MINUTE);
  await world.say(PLAN);
  await world.say('make it 3');
  expect((await openPlans())[0].deadlineMs).toBe(Date.parse('2027-01-05T15:00:00-05:00'));
  await expectDentistUnmoved();
});

test.each([BRIEF, RECIPE, PLAN])('after “%s”, “it” changes no reminder unasked', async (message) => {
  const before = await db.timers.toArray();
  await world.say(message);
  expect(await world.say('make it urgent')).toContain('Do you mean “dentist”');
  expect(await db.timers.toArray()).toEqual(before);
});

test('a new time for a departure moves its plan, but only as a correction', async () => {
  await world.say('need to leave for the airport at 6am tomorrow: shower 15 min, finish packing 30 min');
  await world.say('start');
  await world.say('actually we leave at 6:30');
  await world.say('I need to leave at 5pm');
  expect(await openPlans()).toMatchObject([
    { title: 'leave for the airport', deadlineMs: Date.parse('2027-01-06T06:30:00-05:00') },
  ]);
});

test('what is not paused is not said to be resumed', async () => {
  expect(await world.say('resume the dentist')).toBe('Not paused, so nothing changed: “dentist”.');
});
