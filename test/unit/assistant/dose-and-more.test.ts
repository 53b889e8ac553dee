import { expect, test } from 'vitest';
import { talk } from './talk';

const RINGING = ['sertraline every day at 11am', 'dentist friday 3pm', 102];

test.each([
  ['took the sertraline, remind me to call mum at 5', 'call mum @ 01-13T17:00'],
  ['took my sertraline. move the dentist to 4', 'dentist @ 01-15T16:00'],
  ['took the sertraline, remind me again in 6 hours', 'sertraline @ 01-13T17:02'],
  ['took the sertraline, remind me in 4 hours', 'sertraline @ 01-13T15:02'],
])('%j records the dose, and does the rest', async (text, item) => {
  const { reply, agenda } = await talk([...RINGING, text]);
  expect(reply).toMatch(/^Recorded.*sertraline/);
  expect(agenda).toEqual(expect.arrayContaining([item, 'sertraline @ 01-14T11:00']));
});

test('an alarm and a dose are answered together', async () => {
  const { reply } = await talk(['wake me at 11am', ...RINGING, "I'm up and I took the sertraline", 'what rang?']);
  expect(reply.match(/done/g)).toHaveLength(2);
});

test.each(["took the sertraline, no I didn't", 'took the sertraline but threw up'])('%j asks first', async (text) => {
  expect((await talk([...RINGING, text])).reply).toContain('Say “yes”');
});

test('a dose that was spat out is not recorded', async () => {
  const { reply } = await talk([...RINGING, 'gave it to him but he spat it out, remind me again in 20 min']);
  expect(reply).not.toContain('Recorded');
});

test('the offer of new hours names the first dose that will ring', async () => {
  const before = ['eye drops at 8, 12, 4 and 8 for the next 5 days', 161, 'done'];
  const change = 'doctor says eye drops only 3 times a day now, 8am 2pm and 8pm';
  expect((await talk([...before, change])).reply).toContain('starting today at 8:00 PM');
  expect((await talk([...before, change, 'yes'])).agenda).toEqual(['eye drops @ 01-13T20:00']);
});

test.each([
  'doctor put me on amoxicillin, every day at 6pm',
  'the gp prescribed me amoxicillin, every day at 6pm',
  'my dentist has started me on amoxicillin every day at 6pm',
])('%j is named after the medicine', async (text) => {
  expect((await talk([text])).agenda).toEqual(['amoxicillin @ 01-13T18:00']);
});

test.each(['how many tablets are left?', 'how many amoxicillin have I got left to take?', "when's my last pill?"])(
  '%j is answered from the course',
  async (text) => {
    expect((await talk(['amoxicillin every day at 6pm for 5 days', text])).reply).toContain('5 more times');
  },
);

test('"the last one" counts among what was just spoken of', async () => {
  const turns = ['flight on march 20 at 1pm', 'amoxicillin every day at 6pm for 5 days', "when's the last one?"];
  expect((await talk(turns)).reply).toMatch(/^“amoxicillin”/);
});

test('two doses before another request are both answered', async () => {
  const turns = ['aspirin every day at 11am', ...RINGING, 'took the sertraline and the aspirin, remind me in 4 hours'];
  const { reply } = await talk([...turns, 'what rang?']);
  expect(reply.match(/done/g)).toHaveLength(2);
});

test('an appointment that is paid for is kept', async () => {
  expect((await talk(['blood test friday 9am', 'the blood test is paid'])).agenda).toEqual([
    'blood test @ 01-15T09:00',
  ]);
});

test('"both tablets" offers both that ring', async () => {
  const turns = ['aspirin every day at 11am', ...RINGING, 'took both tablets', 'yes'];
  expect((await talk(turns)).reply.match(/marked done/g)).toHaveLength(2);
});

test('what was done on a later day answers what still waited', async () => {
  const turns = ['flea treatment every month on the 14th', 4 * 24 * 60, 'did the flea treatment on Friday morning'];
  expect((await talk([...turns, 'yes'])).reply).toMatch(/^Recorded.*Jan 14.*Jan 15/);
});

test('a course that has ended is said to be over', async () => {
  const turns = ['amoxicillin every day at 6pm for 2 days', 33 * 60, 'done', 'how many amoxicillin doses are left?'];
  expect((await talk(turns)).reply).toBe('“amoxicillin” is over.');
});

test('the doctor’s new hour moves the repeat', async () => {
  const change = 'the doctor wants me to take ramipril at 8 in the morning from now on';
  expect((await talk(['ramipril every evening at 7', change])).reply).toContain('rings every day at 8:00 AM');
});

test('a dose that was moved is found on the day that it was taken', async () => {
  const moved = ['injection every thursday at 7pm', "move thursday's injection to Friday", 58 * 60, 'done', 24 * 60];
  expect((await talk([...moved, 'did I do the injection on Friday?'])).reply).toMatch(/marked done/);
});

test('the offer of a new hour passes over a day that was skipped', async () => {
  const turns = ['wake me at 6:20 on weekdays', 'skip the alarm tomorrow', 'change the alarm to 6:55 from now on'];
  expect((await talk(turns)).reply).toContain('starting Friday at 6:55 AM');
});

test('"took two more, same again" starts the wait afresh', async () => {
  const turns = ['just took 2 paracetamol, tell me when 4 hours are up', 241, 'took two more, same again'];
  expect((await talk(turns)).agenda).toEqual(['took 2 paracetamol @ 01-13T17:21']);
});

test('a dose that was taken on time is recorded at its hour', async () => {
  const { reply } = await talk([...RINGING, 200, 'took the 11am sertraline on time']);
  expect(reply).toMatch(/^Recorded.*11:00 AM: marked done\.$/);
});

test('an alarm that was moved is confirmed by its new hour', async () => {
  const turns = ['wake me at 6:40 on weekdays', 'tomorrow wake me at 7:15 instead', 22 * 60, "I'm up"];
  expect((await talk(turns)).reply).toContain('due today at 7:15 AM');
});
