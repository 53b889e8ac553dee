import { beforeEach, expect, test } from 'vitest';
import { openPlans } from '@/lib/features/plans/queries';
import { MINUTE, newWorld, type World } from '../../support/world';

let world: World;
beforeEach(async () => {
  world = await newWorld('2027-01-05T18:00:00-05:00');
});

async function start(plan) {
  await world.say(plan);
  await world.say('start');
}

test('progress is told of several tasks, of half of one, and in the past tense', async () => {
  await start('Grant due Friday 4pm: pull the numbers 2h, make charts 1h, draft 4h, submit 20 min');
  expect(await world.say('numbers and charts are done')).toContain('Done: “pull the numbers” and “make charts”');
  expect(await world.say('halfway through the draft')).toContain('should end today at 8:00 PM');
  expect(await world.say('they extended the deadline to Monday 5pm')).toContain('Moved.');
  expect(await world.say('what plans do I have?')).toContain('“Grant” is on track');
  expect(await world.say('add a task: proofread 30 min')).toContain('press “Add a task”');
  expect(await world.say('add a task: buy milk')).toContain('inbox');
  expect(await world.say('drafted?')).not.toContain('Done');
  expect(await world.say('drafted')).toContain('Done: “draft”');
  expect(await world.say('submitted!')).toContain('All of “Grant” is done');
});

test('dishes go on and come out, and the meal’s being ready ends the plan', async () => {
  await start('lamb dinner at 7:30: baked potatoes 60 min, peas 5 min');
  await world.pass(30 * MINUTE);
  expect(await world.say('baked potatoes')).not.toContain('Done');
  expect(await world.say('potatoes are on')).toContain('Started: “baked potatoes”');
  expect(await world.say('make dinner 8 instead')).toContain('ready today at 8:00 PM');
  expect(await world.say('potatoes are out')).toContain('Done: “baked potatoes”');
  await world.say('the lamb is done');
  expect(await openPlans()).toHaveLength(1);
  expect(await world.say('dinner’s ready')).toContain('All of “lamb dinner” is done');
});

test('answering “it’s time” also ends a dish whose own ping had no answer', async () => {
  await start('dinner at 7: baked potatoes 50 min, salmon 15 min');
  await world.say('potatoes are in');
  await world.pass(45 * MINUTE);
  await world.say('the salmon is in');
  await world.pass(15 * MINUTE);
  expect(await world.say('done')).toContain('All of “dinner” is done');
});
