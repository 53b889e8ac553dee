import { expect, test } from 'vitest';
import { talk } from './talk';

const TWICE = ['pill every day at 8am and 8pm', 10];

test('words that do not say which dose stays change nothing, and claim nothing', async () => {
  const { reply } = await talk([...TWICE, 'change the pill to once a day']);
  expect(reply).toMatch(/^Nothing changed yet.*8:00 AM and 8:00 PM/);
});

test.each([
  ['stop the evening pill', 'every day at 8:00 AM.'],
  ['no more morning pill', 'every day at 8:00 PM.'],
  ['stop the pill on friday', 'until Jan 15'],
  ['end the pill on friday', 'until Jan 15'],
  ['stop the pill from friday', 'until Jan 14'],
])('a dose or a course ends only after a yes: %s', async (text, rule) => {
  expect((await talk([...TWICE, text])).reply).toContain('Nothing changed yet');
  expect((await talk([...TWICE, text, 'yes'])).reply).toContain(rule);
});

test('two new hours are for every day', async () => {
  expect((await talk([...TWICE, 'change the pill to 7am and 9pm'])).reply).toContain('at 7:00 AM and 9:00 PM');
});

test.each(['doctor says keep taking amoxicillin 2 more days', 'carry on the amoxicillin for another 2 days'])(
  'a course goes on: %s',
  async (text) => {
    expect((await talk(['amoxicillin at 2pm every day until friday', 10, text])).reply).toContain('until Jan 17');
  },
);

const LATE = ['flea drops every 4 weeks starting today at 10am', 41, 'snooze until friday 10am', 2 * 24 * 60];

test.each([
  'done the flea drops, count the 4 weeks from today',
  'change the flea drops to every 4 weeks starting 12 feb at 10am',
])('a repeat is counted again from a late dose: %s', async (text) => {
  expect((await talk([...LATE, text])).reply).toContain('Fri, Feb 12 at 10:00 AM');
});

test('an order after a report is not dropped in silence', async () => {
  expect((await talk([...LATE, 'done the flea drops, and buy more of them'])).reply).toContain('buy more of them');
});

const ALARM = 'wake me at 6:20 on work days';

test('“that day” is the one that the reason names', async () => {
  const { agenda } = await talk([ALARM, 10, "I'm off on Thursday so wake me at 8:30 that day instead"]);
  expect(agenda).toEqual(['Wake-up alarm @ 01-14T08:30']);
});

test('both of two things that are called off with “or” are skipped', async () => {
  const { agenda } = await talk([ALARM, 'vitamin D every day at 9am', 10, 'no vitamin D or alarm tomorrow']);
  expect(agenda).toEqual(['Wake-up alarm @ 01-15T06:20', 'vitamin D @ 01-15T09:00']);
});

test.each(['replace the pill with drops twice a day'])(
  'an order about a stored item is not set as a task of its own: %s',
  async (text) => {
    const { reply, agenda } = await talk([...TWICE, text]);
    expect(reply).toContain('Nothing changed yet');
    expect(agenda).toHaveLength(1);
  },
);

test('a strength in its name does not turn extending a course into putting off a dose', async () => {
  const { reply } = await talk(['naproxen 250mg at 2pm every day until friday', 10, 'extend naproxen 250mg by 2 days']);
  expect(reply).toMatch(/until Jan 17.*Next: today at 2:00 PM/);
});

test('a repeat with no end cannot be extended', async () => {
  expect((await talk([...TWICE, 'extend the pill by 2 days'])).reply).toContain('nothing to extend');
});

test('the later stages of a taper are offered to follow one that is extended', async () => {
  const turns = ['prednisone at 8am, 40mg for 3 days then 20mg for 3 days', 10, 'extend prednisone 40mg by 2 days'];
  expect((await talk(turns)).reply).toMatch(/until Jan 18.*“prednisone 20mg” has not moved/);
  expect((await talk([...turns, 'yes'])).agenda).toEqual([
    'prednisone 40mg @ 01-14T08:00',
    'prednisone 20mg @ 01-19T08:00',
  ]);
});

test('of two medicines that are named, those that ring are done', async () => {
  const set = ['steroid at 10am, 40mg for 3 days then 20mg for 3 days', 'iron every day at 10am', 41];
  expect((await talk([...set, 'took the steroid and the iron'])).reply).toMatch(/^Done.*“steroid 40mg”/);
});

test('a shift “every day” is of the whole repeat', async () => {
  const { reply } = await talk(['pill every day at 8am', 10, 'move the pill half an hour later every day']);
  expect(reply).toContain('every day at 8:30 AM');
});

const COURSE = 'doxy at 7am, 1pm and 9pm until friday';

test.each([
  ['change the 1pm doxy to 2pm every day', 'at 7:00 AM, 2:00 PM and 9:00 PM until Jan 15'],
  ['move the 9pm doxy to 10pm every night', 'at 7:00 AM, 1:00 PM and 10:00 PM until Jan 15'],
  ['change the doxy to every 12 hours', 'every 12 hours until Jan 15'],
])('a new hour or rhythm keeps the other doses and the course’s end: %s', async (text, rule) => {
  expect((await talk([COURSE, 10, text])).reply).toContain(rule);
});

test('a dose that was taken does not ring again that day at its new hour', async () => {
  const { agenda } = await talk([COURSE, 225, 'took it', 10, 'change the 1pm doxy to 2pm every day']);
  expect(agenda).toEqual(['doxy @ 01-13T21:00']);
});
