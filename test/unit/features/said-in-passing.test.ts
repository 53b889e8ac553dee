import { expect, test } from 'vitest';
import { talk } from '../assistant/talk';

const replyTo = async (...turns) => (await talk(turns)).reply;
const PHYSIO = 'Knee physio: 10 heel slides, hamstring stretch 30 seconds, rest 20 seconds, wall sit 45 seconds.';
const SAVED = [PHYSIO, 'save this as knee physio', 'discard it'];
const SOUP = [
  'guide me through: 1. Chop the carrots. 2. Simmer for 20 minutes. 3. Meanwhile, toast the bread. 4. Serve.',
  'start',
];
const TRIP = ['I need to leave for the airport at 4pm: pack 40 min, shower 15 min, water the plants 5 min', 'start'];
const BRIEF = 'every weekday at 8am brief me';

test.each([
  [`${PHYSIO} Do it all twice.`, /“Knee physio” has 8 steps.* 1\. 10 heel slides/],
  [`${PHYSIO} Repeat twice.`, /has 12 steps/],
  ['Side plank: 30 seconds, rest 20 seconds, wall sit 45 seconds. Repeat twice.', /1\. Side plank: 30 seconds/],
  ['3 sets of 30 second plank with 15 seconds rest, then stretch for 2 minutes', /has 7 steps/],
])('a workout’s name and rounds: %s', async (text, reply) => {
  expect(await replyTo(text)).toMatch(reply);
});

test.each([
  'start knee physio every morning at 7:30',
  'do my knee physio every Monday at 6pm',
  'do knee physio at 6pm',
])('a saved run with a time is scheduled: %s', async (text) => {
  expect(await replyTo(...SAVED, text)).toMatch(/^Scheduled.*guide me through knee physio/);
});

test('a workout that was left yesterday starts afresh, and one in hand does not', async () => {
  expect(await replyTo(...SAVED, 'start knee physio', 20 * 60, 'start knee physio')).toBe('10 heel slides.');
  expect(await replyTo(...SAVED, 'start knee physio', 5, 'start knee physio')).toContain('already started');
});

test.each([
  [['carrots are chopped'], /^Good\..*step 2 of 4/],
  [['start the timer'], /I’ve started the timer/],
  [['start the timer', 'toast is done'], /^Good\..*20 minutes left/],
  [['finish the recipe'], /^Stopped/],
])('words to a recipe: %j', async (turns, reply) => {
  expect(await replyTo(...SOUP, ...turns)).toMatch(reply);
});

test.each([
  ['packing now', /^Started: “pack”/],
  ['I’m packed', /^Done: “pack”/],
  ['I’ll skip the shower', /^Dropped: “shower”/],
  ['pack will take 60 minutes not 40', /^Changed: “pack”/],
  ['flight’s delayed, I now need to leave by 6pm', /^Moved.*5:00 PM/],
  ['the trip is off, cancel the plan', /^Stopped/],
])('words to a plan: %s', async (text, reply) => {
  expect(await replyTo(...TRIP, text)).toMatch(reply);
});

test.each([
  ['skip the morning brief on Friday', /^Skipped.*next tomorrow.*except Jan 15/],
  ['skip the morning brief from the 19th to the 20th', /^Skipped.*except Jan 19 and Jan 20/],
  ['skip the morning brief on Saturday', /^Nothing changed.*no run to skip/],
  ['no morning brief until the 25th, I’m on holiday', /runs next on Mon, Jan 25/],
])('a schedule’s later runs can be left out: %s', async (text, reply) => {
  expect(await replyTo(BRIEF, text)).toMatch(reply);
});

test('a day that was skipped has no run, and the days around it do', async () => {
  const skipped = [BRIEF, 'skip the morning brief on Friday', 24 * 60];
  expect(await replyTo(...skipped, 'when does the morning brief run')).toContain('next on Monday');
});

test.each([
  ['stop the brief after Friday', /every weekday at 8:00 AM until Jan 15/],
  ['brief me at 7 instead', /every weekday at 7:00 AM/],
  ['change the brief to 7:30 on Fridays', /^Nothing changed/],
  ['when is my next brief?', /runs next tomorrow at 8:00 AM/],
])('a brief keeps its days: %s', async (text, reply) => {
  expect(await replyTo(BRIEF, 10, text)).toMatch(reply);
});

test('focus for later is refused, and not set as a reminder', async () => {
  const { reply, agenda } = await talk(['do not disturb tomorrow from 9 to 11']);
  expect(reply).toContain('focus can only start now');
  expect(agenda).toEqual([]);
});

test('lengths with “repeat 4 times” are a run', async () => {
  expect(await replyTo('study 25 min, break 5 min, repeat 4 times')).toContain('has 8 steps');
});

test.each([
  ['Knee physio, 2 rounds: wall sit 30 sec, rest 15 sec, calf stretch 45 sec', /^“Knee physio” has 6 steps/],
  ['bloom for 10 seconds, then pour slowly for 15 seconds, then let it drain 10 seconds', /has 3 steps/],
])('%s is a run', async (text, reply) => {
  expect(await replyTo(text)).toMatch(reply);
});

test('a pause until a month ends on its first day', async () => {
  expect(await replyTo(BRIEF, 'pause the morning brief until February')).toContain('Feb 1');
});

test('a scheduled workout starts, though the draft that it was saved from is still there', async () => {
  const scheduled = [PHYSIO, 'save this as knee physio', 'do knee physio every day at 10am', 41];
  expect(await replyTo(...scheduled, 'where was I')).toContain('step 1 of 4');
});

test('a scheduled workout is known by its own name', async () => {
  const reply = await replyTo(...SAVED, 'do knee physio every day at 10am', 10, 'move knee physio to 8am');
  expect(reply).toContain('every day at 8:00 AM');
});

test('another appointment does not move a plan', async () => {
  expect(await replyTo(...TRIP, 'the dentist called, I need to be there at 3')).not.toMatch(/^Moved/);
});

test('“stop the brief on weekends” leaves out those days, and does not end it', async () => {
  expect(await replyTo('brief me every day at 8am', 'stop the brief on weekends')).toContain('except weekends');
});

test('“my knee hurts, stop for today” ends the workout, and skips no medicine that rings', async () => {
  const turns = [
    ...SAVED,
    'take antibiotic every 4 hours',
    239,
    'start knee physio',
    2,
    'my knee hurts, stop for today',
  ];
  expect(await replyTo(...turns)).toMatch(/^Stopped “knee physio”/);
});

test('a task is dropped, whatever reason follows', async () => {
  expect(await replyTo(...TRIP, 'skip the shower, I’ll wash at the hotel')).toMatch(/^Dropped: “shower”/);
});
