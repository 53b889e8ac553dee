import { beforeEach, expect, test } from 'vitest';
import { minutesIn } from '@/lib/features/plans/task-length';
import { db } from '@/lib/store/database';
import { HOUR, MINUTE, newWorld, SECOND, type World } from '../../support/world';

let world: World;
beforeEach(async () => {
  world = await newWorld('2027-01-13T17:00:00-05:00');
});

const messages = () => world.device.shown.map(({ message }) => message.split('\n')[0]);
const ringing = async () => (await db.pings.toArray()).filter(({ state }) => state === 'ringing');

async function startDinner() {
  await world.say('dinner on the table at 7: lasagne 60 min, garlic bread 15 min');
  await world.say('start');
  await world.pass(HOUR + 30 * SECOND);
}

test('dishes end together, and Started answers each with no alarm', async () => {
  await startDinner();
  expect(world.device.shown[0].buttons[0]).toBe('Started');
  await world.call('answer_plan_ping', { pingId: (await ringing())[0].id });
  await world.pass(45 * MINUTE);
  expect(await world.say('done')).toContain('Started: “garlic bread”');
  await world.pass(HOUR);
  expect([...new Set(messages())]).toEqual([
    '“lasagne” must start now.',
    '“garlic bread” must start now.',
    'It’s time. “lasagne” should be done. Is it? “garlic bread” should be done. Is it?',
  ]);
});

test('the last Done ends the dinner, and a dish that starts late holds the others back', async () => {
  await startDinner();
  await world.pass(8 * MINUTE);
  expect(await world.say('started')).toContain('Start “garlic bread” today at 6:53');
  await world.pass(45 * MINUTE);
  await world.say('started');
  await world.pass(15 * MINUTE);
  expect(await world.say('done')).toContain('All of “dinner on the table” is done');
});

test('a start still rings when an earlier one was only answered, and the plan has slipped', async () => {
  await world.say('dinner on the table at 7: lasagne 60 min, then garlic bread 15 min');
  await world.say('start');
  await world.pass(45 * MINUTE + 30 * SECOND);
  const [{ timerId }] = await ringing();
  const done = () => world.call('apply_commands', { commands: [{ type: 'done', id: timerId }] });
  await done();
  await expect(done()).rejects.toThrow('Say which task is done');
  await world.pass(2 * HOUR);
  expect(messages()).toContain('“garlic bread” must start now, once “lasagne” is done.');
});

test('a late dinner is never advised to cook for less, and seconds are not late', async () => {
  const reply = await world.say('dinner at 5:50pm: lasagne 60 min, garlic bread 15 min');
  expect(reply).toContain('Move the deadline to today at 6:00 PM');
  expect(reply).not.toContain('Shorten');
  await world.pass(20 * SECOND);
  expect(await world.say('dinner at 6pm: stew 60 min, rice 15 min')).toContain('can be ready');
});

test('with working hours, slack and a later deadline count only those', async () => {
  const reply = await world.say('Report due tomorrow 3pm: draft 12h, then send 4h, working hours');
  expect(reply).toContain('10 working hours after its deadline');
  expect(reply).toContain('Move the deadline to Friday at 5:00 PM (at risk, no time to spare)');
  expect(reply).toContain('Move the deadline to Monday at 12:12 PM (on track, about 3 working hours to spare)');
});

test('a day is a working day wherever a length is typed', () => {
  const plan = { tasks: [], deadlineMs: 0, workingHours: { from: 540, to: 1020, businessDaysOnly: true } };
  expect([minutesIn('1 day', {}, plan), minutesIn('1 day', { wait: 'elapsed' }, plan)]).toEqual([480, 1440]);
});

test('a deadline that has passed is asked for again, and long slack is rough', async () => {
  expect(await world.say('Report due yesterday 5pm: draft 3h, send 1h')).toMatch(/has passed. When must it be done/);
  expect(await world.say('4 february')).toContain('about 3 weeks to spare');
});

const LAMB =
  `Dinner at 7:30 tonight: roast lamb 1h 20, lamb rests 20 min, parboil potatoes 10 min then roast potatoes 45 min,
make gravy 10 min after the lamb comes out`.replace('\n', ' ');

test.each([
  [LAMB, 'roast lamb< lamb rests<0 parboil potatoes< roast potatoes<2 make gravy<0'],
  ['dinner at 7: lamb roasts 80, potatoes roast 45, lamb to rest 15', 'lamb roasts< potatoes roast< lamb to rest<0'],
  ['dinner at 7: pie in the oven 40, chips in the oven 20', 'pie in the oven< chips in the oven<'],
  ['dinner at 7: sausages 25, boil potatoes 20, then mash 5', 'sausages< boil potatoes< mash<1'],
  ['dinner at 7: boil pasta 10, make sauce 15, then toss the sauce 2', 'boil pasta< make sauce< toss the sauce<0,1'],
  ['dinner at 7: fry onions 10, roast chicken 40, then simmer 20', 'fry onions< roast chicken< simmer<0,1'],
])('each dish keeps its own order in “%s”', async (text, expected) => {
  await world.say(text);
  const [{ tasks }] = await db.plans.toArray();
  const places = ({ constraints }) => constraints.map(({ task }) => tasks.findIndex(({ id }) => id === task));
  expect(tasks.map((task) => `${task.title}<${places(task)}`).join(' ')).toBe(expected);
});

test('a cook names a dish by its food, and the meal by its name', async () => {
  await world.say(LAMB);
  await world.say('start');
  await world.pass(50 * MINUTE);
  expect(await world.say('the lamb just went in')).toContain('Started: “roast lamb”');
  expect(await world.say('the lamb needs another 15 minutes')).toContain('Changed: “roast lamb”');
  expect(await world.say('push dinner back to 8')).toContain('can be ready today at 8:00');
  expect(await world.say('when do the potatoes go in?')).toContain('“roast potatoes”: today at 7:15');
  await world.say('book dinner tomorrow at 9am');
  await world.say('move dinner to 10am');
  expect(await world.agenda()).toContain('book dinner @ 01-14T10:00');
});

test.each([
  ['push dinner back 20 minutes', '7:20'],
  ['push dinner back 20', '7:20'],
  ['put dinner back by half an hour', '7:30'],
  ['delay dinner by an hour', '8:00'],
])('“%s” moves the meal, and does not snooze its ping', async (text, time) => {
  await startDinner();
  expect(await world.say(text)).toContain(`can be ready today at ${time}`);
  expect(await world.say('when will dinner be ready?')).toContain(`can be ready today at ${time}`);
});

test.each([
  ['extend the deadline by 2 days', '2027-03-14T17:00:00-04:00'],
  ['push the deadline back a week', '2027-03-19T17:00:00-04:00'],
  ['the deadline got extended to 16 March', '2027-03-16T17:00:00-04:00'],
  ['push the deadline back to 16 March', '2027-03-16T17:00:00-04:00'],
])('“%s” keeps the hour when the clocks change', async (text, due) => {
  await world.say('Report due 12 March 5pm: draft 3h, send 1h');
  await world.say(text);
  expect((await db.plans.toArray())[0].deadlineMs).toBe(Date.parse(due));
});

test('the deadline can be moved while a question is open', async () => {
  await world.say('Report due Friday 5pm: draft 3h, send 1h');
  await world.say('remind me to call Ann');
  await world.say('move the deadline to Monday 5pm');
  expect((await db.plans.toArray())[0].deadlineMs).toBe(Date.parse('2027-01-18T17:00:00-05:00'));
});

test('a task in working hours is shortened from its length in working days', async () => {
  const reply = await world.say('Report due Friday 5pm: draft 3 days, then send 10 min, working hours');
  expect(reply).toContain('Shorten “draft” from 3 working days to ');
});

test.each([
  'pack (40 min), walk the dog (25 min) and shower (15 min)',
  'pack 40, walk the dog 25 and shower 15',
  'pack (40), walk the dog (25) and shower (15)',
  'pack - 40 min / walk the dog - 25 min / shower - 15 min',
])('each task keeps its own length: %s', async (tasks) => {
  expect(await world.say(`leave at 7pm: ${tasks}`)).toMatch(/“pack”: today at 5:40.*“walk the dog”: today at 6:20/s);
});

test.each(['25 min shower 15 min', '25 min plus shower 15 min'])('two lengths never become one: %s', async (words) => {
  expect(await world.say(`leave at 7pm: pack 40 min, walk the dog ${words}`)).toContain('may be more than one task');
});

test('a task for a named plan starts no countdown', async () => {
  await world.say('leave for the train at 7pm: pack 40 min, shower 15 min');
  expect(await world.say('add feed the cat 5 min to the train plan')).toContain('Nothing changed');
});

test('a plan that is said to be done has no task left', async () => {
  await world.say('Grant application due Friday 5pm: draft 3h, review 1h');
  await world.say('start');
  expect(await world.say('the grant application is done')).toContain('Done: “draft” and “review”');
  expect(await world.agenda()).toEqual([]);
});

test('a deadline that is extended to a weekday gets later, and the reply names it', async () => {
  await world.say('Grant due next Thursday at noon: draft 3h, review 1h');
  expect(await world.say('they extended the grant deadline to Friday 5pm')).toMatch(/^Now due .*Jan 22 at 5:00 PM/);
});
