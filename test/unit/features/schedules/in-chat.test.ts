import { beforeEach, expect, test } from 'vitest';
import { allSchedules } from '@/lib/features/schedules/repository';
import { DAY, MINUTE, newWorld, type World } from '../../support/world';
import { add, html, SHOP } from './support';

let world: World;
beforeEach(async () => {
  world = await newWorld();
  world.device.serve = () => html('<h1>Steel kettle</h1><p>$90</p><button>Add to cart</button>');
});
const page = { url: SHOP, title: 'Kettle' };

test('a schedule is listed, moved, paused and deleted by its name, and each can be undone', async () => {
  expect(await world.say('what schedules do I have?')).toBe('You have no schedules.');
  await world.say('give me a rundown of my day every day at 8:30');
  expect(await world.say('move the morning brief to Friday')).toContain('Nothing changed. Give the whole repeat');
  expect(await world.say('move the morning brief to every day at 7')).toContain('tomorrow at 7:00 AM');
  expect(await world.say('pause the morning brief')).toBe('“Morning brief” is paused.');
  await world.say('undo');
  expect(await world.say('list my schedules')).toContain('“Morning brief” runs next tomorrow at 7:00 AM');
  expect(await world.say('cancel the morning brief')).toContain('Deleted the schedule');
  expect(await allSchedules()).toEqual([]);
  await world.say('undo');
  await world.pass(DAY);
  expect(world.device.shown.map(({ title }) => title)).toEqual(['Morning brief']);
});

test('a new hour alone keeps a schedule’s days, and sets no reminder', async () => {
  await world.say('brief me every weekday at 8:15');
  expect(await world.say('make the morning brief 7:45 instead')).toContain('every weekday at 7:45 AM');
  expect(await world.say('move the morning brief to 8')).toContain('every weekday at 8:00 AM');
  expect(await world.agenda()).toEqual([]);
});

test('a schedule skips its next run, or waits for a day, and then runs by itself', async () => {
  world = await newWorld('2027-01-05T18:00:00-05:00');
  await world.say('brief me every day at 8am');
  expect(await world.say('skip the brief on Sunday')).toContain('except Jan 10');
  expect(await world.say('skip the brief tomorrow')).toContain('runs next on Thursday');
  expect(await world.say('resume the morning brief')).toContain('runs next tomorrow');
  expect(await world.say('pause the morning brief until Friday')).toContain('runs next on Friday at 8:00 AM');
  await world.pass(2 * DAY);
  expect(world.device.shown).toEqual([]);
  await world.pass(DAY);
  expect(world.device.shown.map(({ title }) => title)).toEqual(['Morning brief']);
});

test('a part of the day that ends a name stays in it', async () => {
  expect(await world.say('guide me through pasta night every day at 7pm')).toContain('“guide me through pasta night”');
});

test('a watch is known by its page’s title, and takes a new condition, amount or repeat', async () => {
  world.device.serve = () => html('<p>£190</p>');
  await world.say('let me know if these drop below 140 quid', { page: { url: SHOP, title: 'Walking boots' } });
  await world.pass(MINUTE);
  expect(await world.say('change the boots watch to under £150')).toContain('now rings only on “under £150”');
  expect(await world.say('change the boots watch to £120')).toContain('now rings only on “under £120”');
  expect(await world.say('change the boots watch to every 10 minutes')).toContain('It runs every 10 minutes');
  expect(await world.say('change the boots watch to blue')).toContain('Nothing changed');
  expect(await allSchedules()).toMatchObject([{ job: { condition: 'under £120' }, when: 'every 10 minutes' }]);
});

test('a ringing result, a reminder of that name and a part of a title leave the schedule alone', async () => {
  await world.say('brief me every day at 8');
  await world.say('cancel the morning');
  await world.pass(DAY);
  expect(await world.say('stop the morning brief')).toContain('with all its later runs? Say “yes”');
  await world.say('remind me to print the morning brief at 5pm');
  await world.say('pause the morning brief');
  expect(await allSchedules()).toMatchObject([{ isPaused: false }]);
  expect(await world.say('delete the Morning brief schedule')).toContain('Deleted the schedule');
});

test('“only tell me when” gives the page’s watch a condition, and “stop watching” ends it', async () => {
  await (await add(world, 'watch_page', { url: SHOP, name: 'Steel kettle' })).run();
  expect(await world.say('only tell me when this drops below $80', { page })).toContain('now rings only on');
  await world.pass(MINUTE);
  expect(await allSchedules()).toMatchObject([{ job: { condition: 'drops below $80' } }]);
  expect(world.device.shown).toEqual([]);
  expect(await world.say('let me know when these are back in stock', { page })).toContain('rings on “back in stock”');
  expect(await world.say('stop watching this', { page })).toContain('so nothing changed');
  await world.say('undo');
  expect(await world.say('what am I watching?')).toContain('Steel kettle: drops below $80');
  expect(await world.say('stop watching the kettle')).toContain('Stopped watching');
  expect(await allSchedules()).toEqual([]);
});

test.each([
  ['change the morning brief to weekdays', 'at 7:30 AM'],
  ['make the morning brief weekdays only', 'at 7:30 AM'],
  ['move the morning brief to Mondays and Fridays', 'at 7:30 AM'],
  ['change the morning brief to every weekday at 9', 'at 9:00 AM'],
])('after “%s”, it runs %s', async (message, hour) => {
  await world.say('morning brief every day at 7:30');
  expect(await world.say(message)).toContain(hour);
  expect(await world.agenda()).toEqual([]);
});

test('a schedule that opens a page is called by a word of its address', async () => {
  await world.say('every Friday at 4pm open https://work.example/timesheet');
  expect(await world.say('pause the timesheet one')).toContain('is paused');
  expect(await world.say('resume the timesheet schedule')).toContain('runs next');
  expect(await world.say('stop opening the timesheet')).toContain('Deleted the schedule');
});

test('a watch tells its last price, and its ping ends with it unless that is undone', async () => {
  const watch = await add(world, 'watch_page', { url: SHOP, condition: 'under $100' });
  await world.pass(DAY);
  expect(await world.say('what’s the kettle price now?')).toContain('is $90. It last looked');
  expect(world.device.onScreen.size).toBe(1);
  expect(await world.say('I bought the kettle, stop watching it')).toContain('Stopped watching');
  expect(world.device.onScreen.size).toBe(0);
  await world.say('undo');
  expect(await allSchedules()).toMatchObject([{ id: watch.id }]);
  expect(await world.agenda()).toHaveLength(1);
});

test.each([
  ['push the morning brief back to 8:40', 'every day at 8:40 AM'],
  ["I don't want the morning brief any more", 'Deleted the schedule'],
  ['no more morning briefs', 'Deleted the schedule'],
  ['turn off the morning brief', 'is paused'],
  ['no morning brief this week', 'runs next on Monday'],
  ['no morning brief on weekends', 'except weekends'],
  ["move tomorrow's morning brief to 9", 'Nothing changed. Give the whole repeat'],
])('the words that change a reminder change a schedule: %s', async (text, reply) => {
  await world.say('brief me every day at 9:20am');
  expect(await world.say(text)).toContain(reply);
});

test('a watch is asked for by the thing’s name', async () => {
  expect(await world.say('tell me when these boots are available again', { page })).toContain('Watching.');
});

test('“open this page” with a repeat schedules its address', async () => {
  expect(await world.say('open this page every Friday at 4pm')).toContain('Open the page');
  expect(await world.say('open this page every Friday at 4pm', { page })).toContain('Scheduled.');
  expect(await allSchedules()).toMatchObject([{ job: { text: `open ${SHOP}` } }]);
});

test.each(['is my rundown still on for Friday?', 'when does the morning brief run?'])(
  'a question about a schedule is answered from it: %s',
  async (text) => {
    await world.say('brief me every weekday at 7:30');
    expect(await world.say(text)).toContain('It runs every weekday at 7:30 AM');
  },
);

test('a watch is checked at once when asked', async () => {
  await world.say('tell me when this is under $80', { page });
  await world.settle();
  world.device.serve = () => html('<h1>Steel kettle</h1><p>$70</p><button>Add to cart</button>');
  expect(await world.say('check the kettle now')).toContain('Looking at');
  await world.settle();
  expect(world.device.shown).toHaveLength(1);
});

test.each(['change the timesheet to 4pm', 'move the friday schedule to 4pm'])(
  'a schedule is known by its page and by its time, and no reminder moves in its place: %s',
  async (text) => {
    await world.say('open this page every friday at 3pm', { page: { url: SHOP, title: 'Timesheet' } });
    await world.say('dentist friday 9am');
    expect(await world.say(text)).toContain('every Friday at 4:00 PM');
    expect(await world.agenda()).toEqual(['dentist @ 01-15T09:00']);
  },
);

test('“it” is the schedule that has just run', async () => {
  await world.say('brief me every day at 8');
  await world.pass(DAY);
  expect(await world.say('pause it for two weeks')).toContain('“Morning brief” runs next on Fri, Jan 29');
});

test('words that call a run off set no reminder', async () => {
  await world.say("don't do the rundown on monday");
  expect(await world.agenda()).toEqual([]);
});

test.each(['watch this page for changes twice a day', 'check this page twice a day and tell me if anything changes'])(
  'how often to look is no part of what to look for: %s',
  async (text) => {
    expect(await world.say(text, { page })).toMatch(/^Watching.*9:00.AM and 8:00.PM, and rings when it changes/);
  },
);
