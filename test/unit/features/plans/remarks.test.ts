import { beforeEach, expect, test } from 'vitest';
import { openPlans } from '@/lib/features/plans/queries';
import { MINUTE, newWorld, type World } from '../../support/world';

const TRAIN =
  'I need to leave for the train at 4pm: pack 30 min, shower 15 min, water the plants 5 min, feed the cat 10 min';
const VISA = `Visa application has to be in by Friday 4pm: get photos 30 min, fill in the form 2 hours, wait 2 days for the bank letter, hand it in 45 min`;
const LUNCH = 'lunch at 1pm: chicken 80 min, gravy 10 min';

let world: World;
beforeEach(async () => {
  world = await newWorld('2027-01-05T09:00:00-05:00');
});

async function start(plan) {
  await world.say(plan);
  return world.say('start');
}

test.each([
  [TRAIN, 'getting in the shower now', 'Started: “shower”'],
  [TRAIN, 'fed the cat', 'Done: “feed the cat”'],
  [TRAIN, 'showered, and the plants are watered', 'Done: “shower” and “water the plants”'],
  [TRAIN, 'showered, but I haven’t packed', 'Done: “shower”.'],
  [TRAIN, 'showered', 'Start “pack” today at 3:15 PM'],
  [TRAIN, 'I don’t need to shower', 'Dropped: “shower”'],
  [TRAIN, 'am I on track?', /^Yes\. /],
  [TRAIN, 'when do I need to shower?', /“shower”.* 3:30\sPM/],
  [TRAIN, 'are we late?', /^No\. /],
  [TRAIN, 'I’m getting an earlier train, need to leave at 3:45 instead', 'ready today at 3:45 PM'],
  [VISA, 'I’ve got the photos', 'Done: “get photos”'],
  [VISA, 'the bank letter arrived', 'Done: “wait for the bank letter”'],
  [VISA, 'the bank says the letter will take 3 days', 'Changed: “wait for the bank letter”'],
  [VISA, 'filled in the form', /bank letter” is under way.*Is “get photos” done too\?/],
  [VISA, 'handed it in', 'All of “Visa application” is done'],
  [VISA, 'I submitted the visa application', 'All of “Visa application” is done'],
  [VISA, 'what’s left on the visa?', /Left: “get photos”.*“hand it in” 45 min/],
  [VISA, 'when is the visa due?', 'is due on Friday at 4:00 PM'],
  [LUNCH, 'guests are running 20 minutes late', 'ready today at 1:20 PM'],
  [LUNCH, 'the guests are coming half an hour early', 'ready today at 12:30 PM'],
  [LUNCH, 'lunch is off, cancel it', 'Stopped “lunch”'],
])('remark %# is about the plan', async (plan, text, reply) => {
  await start(plan);
  expect(await world.say(text)).toMatch(reply);
});

test.each([
  ['the suitcase is packed', 'Done: “pack”'],
  ['I caught the train', 'All of “leave for the train” is done'],
  ['the train is at 6:10 actually', 'ready today at 6:10 PM'],
  ['the train is delayed, I now need to be there by 9', 'ready today at 9:00 PM'],
  ['the train is cancelled', 'Stopped'],
])('“%s” is asked about first', async (text, reply) => {
  await start(TRAIN);
  const before = await openPlans();
  expect(await world.say(text)).toContain('Say “yes”');
  await world.say('no');
  expect(await openPlans()).toEqual(before);
  await world.say(text);
  expect(await world.say('yes')).toContain(reply);
});

test.each([
  'I haven’t packed yet',
  'I’ll pack later',
  'have I packed',
  'packing tape',
  'bought cat food',
  'gave the cat her insulin',
  'showered and had my warfarin',
  'packed, buy milk',
  'watered the plants',
  'remind me to leave at 5 instead',
  'book a later train at 5pm',
])('“%s” leaves the plan alone', async (text) => {
  await world.say('remind me to water the plants every day at 8pm');
  await start(TRAIN);
  const before = await openPlans();
  expect(await world.say(text)).not.toMatch(/Is “.*” done\?/);
  expect(await openPlans()).toEqual(before);
});

test('working hours are told one after the other', async () => {
  await start(VISA);
  await world.say('I don’t work weekends');
  await world.say('only between 9am and 6pm');
  expect((await openPlans())[0].workingHours).toEqual({ from: 540, to: 1080, businessDaysOnly: true });
});

test('a wait that comes first begins with the plan', async () => {
  expect(await start('Job due Friday 5pm: wait 1 day for the reference, send 10 min')).toContain('is under way');
});

test('an unanswered call to start is given some minutes, and “another” counts from now', async () => {
  await start(TRAIN);
  await world.passUntil('2027-01-05T15:05:00-05:00');
  expect(world.device.shown).toHaveLength(1);
  await world.pass(10 * MINUTE);
  expect(world.device.shown.at(-1).message).toContain('unless you have started “pack”');
  expect(await world.say('packing will take another 10 minutes')).toContain('should end today at 3:25 PM');
});

test.each([
  [TRAIN, 'move my train to 9pm', 'Should it be today at 9:00 PM instead?'],
  [TRAIN, 'I need to change my train at 11', 'Set. “change my train”'],
  [TRAIN, 'showered, aspirin at noon', /^Set\. .*aspirin/],
  [LUNCH, 'make lunch tomorrow at 12:30pm', 'Set. “make lunch”'],
  [LUNCH, 'move lunch to 2 and call grandma', 'I couldn’t place “call grandma”'],
])('under %j, %j moves no deadline and loses no request', async (plan, text, reply) => {
  await start(plan);
  expect((await world.say(text)).replace(/\s/g, ' ')).toMatch(reply);
});

test('a departure still rings, once, when its tasks are done early', async () => {
  await start('I need to leave for the train at 1:30pm: shower 15 min, pack 20 min');
  await world.say('shower done');
  expect(await world.say('packed')).toMatch(/is done\. It still rings today at 1:30\sPM/);
  await world.pass(300 * MINUTE);
  expect(world.device.shown.map(({ title, atMs }) => [title, atMs])).toEqual([
    ['leave for the train', Date.parse('2027-01-05T13:30:00-05:00')],
  ]);
});

const TAX = 'Tax return is due Friday at 5pm: fill in the form 3h, accountant checks it takes 1 day, submit 20 min';

test('a wait is not done because the task before it is', async () => {
  await start(TAX);
  expect(await world.say('form is filled in and with the accountant')).toMatch(/^Done: “fill in the form”\./);
});

test('a task that has not been done after all is reopened', async () => {
  await start(TAX);
  for (const text of ['filled in the form', 'the accountant is done']) await world.say(text);
  expect(await world.say('the accountant hasn’t checked it yet')).toMatch(/^Reopened/);
});

test('buying ingredients does not make a recipe of a plan', async () => {
  const cake = 'Cake needs to be ready by 3pm tomorrow: buy ingredients 45 min, bake 1 hour, decorate 40 min';
  expect(await world.say(cake)).toContain('Nothing rings until you say “start”');
});

test('after the clock is set back, a task that is done does not hold up the next', async () => {
  await start('report due at 5pm: draft 1h, review 30 min');
  world.device.nowMs += 10 * 60 * MINUTE;
  await world.say('the draft is done');
  world.device.nowMs -= 10 * 60 * MINUTE;
  await world.say('move the deadline to 11am');
  await world.pass(100 * MINUTE);
  expect(world.device.shown.map(({ atMs }) => atMs)).toContain(Date.parse('2027-01-05T10:30:00-05:00'));
});
