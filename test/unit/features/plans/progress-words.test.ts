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
  expect(await world.say('they extended the deadline to Monday 5pm')).toContain('Now due on Monday at 5:00 PM.');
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

test('a task gets a rough new length, or is forgotten', async () => {
  await start('Job due Friday 5pm: cover letter 3h, tidy LinkedIn 1h');
  await world.say('the cover letter is going to take more like 5 hours');
  expect((await openPlans())[0].tasks[0].minutes).toBe(300);
  expect(await world.say('forget LinkedIn')).toContain('Dropped: “tidy LinkedIn”');
});

test.each([
  ['I need to apply by Friday 5pm. Update CV 2 hours, write letter 3 hours, final edits 30 mins', 'Update CV', 3],
  ['I have to leave at 9pm. Before that: shower 15 min, pack 30 min', 'shower', 2],
  ['guests arrive at 10pm, I need to hoover 30 min, make the beds 20 min and shop 1 hour', 'hoover', 3],
])('“%s” is a plan, though no colon follows its deadline', async (text, first, count) => {
  await world.say(text);
  const [{ tasks }] = await openPlans();
  expect([tasks[0].title, tasks.length]).toEqual([first, count]);
});
