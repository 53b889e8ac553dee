import { expect, test } from 'vitest';
import { talk } from './talk';

const replyTo = async (...turns) => (await talk(turns)).reply;

test.each([
  ['pill twice a day at 8', 'every day at 8:00 AM and 8:00 PM'],
  ['pill twice a day at 7pm', 'every day at 7:00 AM and 7:00 PM'],
  ['pill twice a day for 7 days, first dose tonight at 8', '8:00 AM and 8:00 PM until Jan 20'],
  ['pill twice a day for 7 days starting tomorrow morning', '9:00 AM and 8:00 PM until Jan 20'],
  ['pill three times a day starting at 7am', '7:00 AM, 1:30 PM and 8:00 PM'],
  ['pill three times a day, first one at 2pm', '9:00 AM, 2:00 PM and 8:00 PM'],
  ['drops 4 times a day between 8am and 8pm', '8:00 AM, 12:00 PM, 4:00 PM and 8:00 PM'],
  ['pill 3 times a day after breakfast, lunch and dinner', '10:00 AM, 1:00 PM and 7:00 PM'],
  ['test sugar before each meal and at bedtime every day', '8:30 AM, 11:30 AM, 5:30 PM and 8:00 PM'],
])('no dose goes missing where fewer hours are named: %s', async (text, times) => {
  expect(await replyTo(text)).toContain(times);
});

test.each([
  'pill three times a day at 8 and 2',
  'pill twice a day at 8, 2 and 8',
  'pill twice a day in the morning',
  'pill every 8 hours at 8am and 1pm',
  'drops 4 times a day for a week, then twice a day for a week, starting at 8am',
  'I have 20 pills left and take 2 a day, remind me before I run out',
  'second dose two weeks after the first',
])('hours that do not add up set nothing: %s', async (text) => {
  expect((await talk([text])).agenda).toEqual([]);
});

test.each([
  ['pill three times a day, first one at 2pm', 'pill @ 01-13T14:00'],
  ['pill every 12 hours, 8am and 8pm', 'pill @ 01-13T20:00'],
  ['pill at 9 for the next three nights', 'pill @ 01-13T21:00'],
  ['check the baby every 2 hours overnight', 'check the baby @ 01-13T22:00'],
  ['lenses every 2 weeks, changed them yesterday', 'lenses @ 01-26T09:00'],
  ['take 3 tablets a day for a week', 'take 3 tablets a day @ 01-14T09:00'],
])('the first ring of: %s', async (text, first) => {
  expect((await talk([text])).agenda).toEqual([first]);
});

test.each([
  ['thyroid pill every morning at 6:45, half an hour before breakfast', 'half an hour before breakfast', '6:45 AM'],
  ['iron at 11 every day, an hour before lunch', 'an hour before lunch', '11:00 AM'],
  ['take iron an hour before lunch every day at 11', 'an hour before lunch', '11:00 AM'],
  ['insulin at 5:45 every day 15 minutes before dinner', '15 minutes before dinner', '5:45 PM'],
  ['omeprazole at 7 every day, 30 minutes before food', '30 minutes before food', '7:00 AM'],
  ['walk at 1:30 daily, after lunch', 'after lunch', '1:30 PM'],
  ['eye drops at 9pm every night, 5 minutes after the other drops', 'after the other drops', '9:00 PM'],
])('beside its own hour, a meal only says how to take it: %s', async (text, note, hour) => {
  const { reply, agenda } = await talk([text]);
  expect(reply).toContain(`${note}” rings every day at ${hour}.`);
  expect(agenda).toHaveLength(1);
});

test('a meal that is far from the hour, or has a task of its own, is another time', async () => {
  expect(await replyTo('pills every day at 8am and before bed')).toMatch(/8:00 AM.*7:30 PM/);
  const { agenda } = await talk(['call Bo at 3, walk the dog after dinner']);
  expect(agenda).toEqual(['call Bo @ 01-13T15:00', 'walk the dog @ 01-13T19:00']);
});

const TWICE = ['metformin every day at 8am and 8pm', 10];

test.each([
  ['delete the 8pm metformin', 'every day at 8:00 AM.'],
  ['I don’t need the 8am metformin any more', 'every day at 8:00 PM.'],
  ['I only take metformin in the morning now', 'every day at 8:00 AM.'],
  ['metformin once a day at 8pm from now on', 'every day at 8:00 PM.'],
  ['metformin should only be at 7:30am every day', 'every day at 7:30 AM.'],
  ['add a 2pm dose to metformin', '8:00 AM, 2:00 PM and 8:00 PM'],
])('a dose is dropped or added for good only after a question: %s', async (text, rule) => {
  expect(await replyTo(...TWICE, text)).toMatch(/^Nothing changed yet/);
  expect(await replyTo(...TWICE, text, 'yes')).toContain(rule);
});

test.each(['no, only at 6:45', 'not 8:30'])('an hour that was just set by mistake goes at once: %s', async (text) => {
  expect(await replyTo('pill every day at 6:45am and 8:30am', text)).toContain('every day at 6:45 AM.');
});

test('deleting one hour by its clock never deletes the whole medicine', async () => {
  expect((await talk([...TWICE, 'buy milk at 3', 'delete the 8pm dose'])).agenda).toContain('metformin @ 01-14T08:00');
});

test('a new hour with no am or pm stays in the half of the day that the doses are in', async () => {
  const reply = await replyTo('pill every day at 6:45am and 8:30am', 10, 'change the pill to every day at 6:45');
  expect(reply).toContain('every day at 6:45 AM.');
});

test.each(['move both metformin doses an hour later', 'metformin an hour later every day'])(
  'every dose can be shifted at once: %s',
  async (text) => {
    expect(await replyTo(...TWICE, text)).toContain('every day at 9:00 AM and 9:00 PM');
  },
);

test('a course’s new length counts from its first dose, and puts off no dose', async () => {
  const course = ['pill at 7am, 3pm and 11pm for 7 days', 2 * 24 * 60, 'done', 'change the pill to 10 days'];
  expect(await replyTo(...course)).toMatch(/^Nothing changed yet/);
  expect(await replyTo(...course, 'yes')).toContain('until Jan 23');
  expect(await replyTo(...TWICE, 'change metformin to 10 days')).toContain('nothing changed yet');
});

test('moving a whole day leaves the doses of a medicine that the other day has too', async () => {
  const set = ['pill every 8 hours starting at 2pm', 'call mum Sunday at 5pm', 10];
  expect(await replyTo(...set, 'move everything on Sunday to Monday')).toMatch(/call mum.*Monday.*left “pill”/);
});
