import { afterEach, beforeEach, expect, test } from 'vitest';
import { allSchedules } from '@/lib/features/schedules/repository';
import { lastTurns } from '@/lib/store/conversation';
import { DAY, newWorld, type World } from '../../support/world';
import { html } from './support';

let world: World;
const onPage = (title: string, text: string) =>
  world.say(text, { page: { url: `https://site.example/${title.length}`, title } });

beforeEach(async () => {
  world = await newWorld('2027-03-01T10:00:00-05:00');
  world.device.serve = () => html('<p>$149</p>');
  await onPage('Trail boots', 'let me know if these drop below $120');
  await onPage('Swim lessons', 'tell me when this page says "book now"');
  await onPage('Timesheet', 'open this every Friday at 3pm');
  await world.say('brief me every weekday at 7:30');
  await world.settle();
});
afterEach(() => world.settle());

test.each([
  ['check the swim page every 15 minutes', 'It runs every 15 minutes'],
  ['change the boots to 130', 'only on “drop below 130”'],
  ['make the boots one 110 instead', 'only on “drop below 110”'],
  ['only tell me if the swimming page changes at all', 'only on “any change”'],
  ['got the boots, stop watching', 'Stopped watching “Trail boots'],
  ['bought the boots, you can stop checking', 'Stopped watching “Trail boots'],
  ['make the brief 8 on weekends', 'Nothing changed. A schedule has one hour'],
  ['make the brief 8 on weekdays', 'at 8:00 AM'],
  ['are the boots back yet?', 'Looking at “Trail boots'],
  ["I don't need the timesheet opened any more", 'Deleted the schedule “Open Timesheet”'],
  ['open the timesheet at 4 instead', 'every Friday at 4:00 PM'],
  ['push the morning rundown back half an hour', 'every weekday at 8:00 AM'],
  ["no brief on Monday, I'm off", 'except Mar 8'],
  ["I'm off on Tuesday so no brief that day", 'runs next on Wednesday'],
  [
    'skip the brief on Tuesday and Thursday',
    'runs next on Wednesday at 7:30 AM. It runs every weekday at 7:30 AM, except Mar 4',
  ],
  ['pause the brief for the rest of the week', 'runs next on Mon, Mar 8'],
  ['only on Mondays', 'runs next on Mon, Mar 8 at 7:30 AM'],
  ['make the brief an hour later', 'every weekday at 8:30 AM'],
  ['skip the brief for the next 3 days', 'runs next on Friday'],
  ['skip it', 'runs next on Wednesday'],
])('“%s” is about what is stored, and sets no reminder', async (text, reply) => {
  expect(await world.say(text)).toContain(reply);
  expect(await world.agenda()).toEqual([]);
});

test.each([
  'update the timesheet every Friday at 5',
  'remind me to check the swim page every day',
  'cancel swim lessons tomorrow',
])('“%s” is a reminder', async (text) => {
  const before = await allSchedules();
  await world.say(text);
  expect(await world.agenda()).toHaveLength(1);
  expect(await allSchedules()).toEqual(before);
});

test('words that may be a task are asked about, and either answer is carried out', async () => {
  expect(await world.say('check the boots twice a day')).toContain('Do you mean the watch');
  expect(await world.say('yes')).toContain('It runs twice a day');
  await world.say('check the boots every hour');
  await world.call('press_choice', { turn: (await lastTurns(1))[0]?.id, choice: 1 });
  expect(await world.agenda()).toEqual(['check the boots @ 03-01T11:00']);
});

test('an item of that name, or a medicine, comes before a watch', async () => {
  await onPage('Insulin cooler', 'watch this page');
  await world.say('add boots to my shopping list');
  const before = (await allSchedules()).length;
  expect(await world.say('remove the boots')).not.toContain('watching');
  expect(await world.say('check insulin every 4 hours')).toContain('Set.');
  expect(await allSchedules()).toHaveLength(before);
});

test('a new hour leaves a pause as it is', async () => {
  await world.say('pause the brief until the 15th');
  expect(await world.say('move the brief to 8')).toContain('runs next on Mon, Mar 15 at 8:00 AM');
});

test('“run it now” runs afresh, also after an earlier run', async () => {
  await world.pass(DAY);
  await world.say('dentist at 4pm');
  await world.say('when does the brief run?');
  await world.say('run it now');
  await world.settle();
  expect(world.device.shown.at(-1)?.message).toContain('dentist');
});

test('a brief’s notification does not end on a heading', async () => {
  await world.pass(DAY);
  for (const hour of [1, 2, 3, 4, 5, 6]) await world.say(`errand ${'abcdefg'[hour]} tomorrow at ${hour}pm`);
  await world.pass(DAY);
  expect(world.device.shown.at(-1)?.message).not.toMatch(/(brief|you):$/m);
});

test.each([
  ['tell me when I can buy this again', 'rings on “in stock”'],
  ['can you tell me when the lamp is back in stock?', 'rings on “in stock”'],
  ['tell me when the kettle is back in stock', 'Open the web page'],
  ['tell me when booking opens on this page', 'rings when it changes. “booking opens” needs a model'],
  ['pull this page up every Friday at 4 so I remember', 'Bellhop runs “Open Desk lamp”'],
  ['next time I visit this shop remind me to use my gift card', '“use my gift card”'],
])('on a page: %s', async (text, reply) => {
  expect(await onPage('Desk lamp', text)).toContain(reply);
});

test.each([
  ['bring the bees tab back in 5 minutes', '03-01T10:05'],
  ['bring the bees article back at 7 instead', '03-01T19:00'],
  ['reopen why bees dance tomorrow', '03-02T20:00'],
])('a snoozed tab is moved: %s', async (text, at) => {
  await onPage('Why bees dance', 'hide this tab until tonight');
  await world.say(text);
  expect(await world.agenda()).toEqual([`Why bees dance @ ${at}`]);
});

test('a look that is asked for says if the last one lacked permission', async () => {
  world.device.isSiteAllowed = false;
  world.device.serve = () => {
    throw new TypeError('Failed to fetch');
  };
  await world.say('check the boots now');
  await world.settle();
  expect(await world.say('check the boots now')).toContain('lacked your permission for site.example');
});
