import { expect, test } from 'vitest';
import { talk } from './talk';

const GYM = ['gym every Mon Wed Fri at 6pm', 10];

test.each([
  ['gym only on Mondays', 'every Monday at 6:00 PM'],
  ['make gym 7 on Mondays', 'every Wednesday and Friday at 6:00 PM, and every Monday at 7:00 PM'],
  ['move gym to Mondays at 7', 'rings every Monday at 7:00 PM.'],
  ['add Sundays to my gym', 'Monday, Wednesday, Friday and Sunday'],
  ['add Saturdays to gym', 'Monday, Wednesday, Friday and Saturday'],
])('a repeat’s days: %s', async (text, rule) => {
  const { reply, agenda } = await talk([...GYM, text]);
  expect(reply).toContain(rule);
  expect(agenda).toHaveLength(1);
});

test.each([
  [['alarm every weekday at 6:30am', 10, 'no alarm tomorrow, wake me at 10'], 'Wake-up alarm @ 01-14T10:00'],
  [['alarm every weekday at 6:30am', 10, 'skip Friday’s alarm and set an alarm for 8'], 'Alarm @ 01-15T08:00'],
  [['sleep in till 6:45 tomorrow'], 'sleep in @ 01-14T06:45'],
  [['bins out the night before every Friday'], 'bins out @ 01-14T20:00'],
  [['the pill at 9 tonight and tomorrow night'], 'the pill @ 01-14T21:00'],
  [['call mum Sunday at 5pm', 10, 'move everything on Sunday to Wednesday'], 'call mum @ 01-20T17:00'],
  [['call mum Sunday at 5pm', 10, 'I’ll call mum tomorrow at 6'], 'call mum @ 01-14T18:00'],
  [['todo: renew passport', 10, 'passport needs to be done by March 20'], 'renew passport @ 03-20T09:00'],
])('%j', async (turns, item) => {
  expect((await talk(turns)).agenda).toContain(item);
});

test('“all next week” is each of its days, and “weekly” keeps an item’s own day', async () => {
  expect((await talk(['alarm at 6 all next week'])).reply).toContain('every day at 6:00 AM until Jan 24');
  expect((await talk(['call mum Sunday at 5pm', 10, 'make call mum weekly'])).reply).toContain(
    'every Sunday at 5:00 PM',
  );
});

test.each([
  [
    ['note: the spare key is with Mrs Patel at number 14'],
    'the spare key is now under the pot',
    '“the spare key is under the pot”',
  ],
  [['note: the key is with Bo'], 'change the key is with Bo to key is in the shed', '“key is in the shed”'],
  [['gym friday at 6', 'note: locker code is 2864'], 'locker code is now 9911', 'locker code is 9911'],
])('a kept fact is restated in place: %j', async (turns, text, kept) => {
  expect((await talk([...turns, 10, text])).reply).toContain(kept);
});

test.each([
  [
    'tomorrow I have dentist at 9, lunch with Sam at 12:30 and pick up Ava at 3:15',
    ['I have dentist @ 01-14T09:00', 'lunch with Sam @ 01-14T12:30', 'pick up Ava @ 01-14T15:15'],
  ],
  ['Thursday: vet 10am, haircut 2, dinner 7', ['vet @ 01-14T10:00', 'haircut @ 01-14T14:00', 'dinner @ 01-14T19:00']],
  ['buy cake 2 days before the party at 3', []],
])('each booking of a day rings, and none is guessed: %s', async (text, agenda) => {
  expect((await talk([text])).agenda).toEqual(agenda);
});

test('the way to a thing is counted back from it', async () => {
  const { agenda } = await talk(['the train is at 10:12 and I need 25 minutes to get there, remind me to leave']);
  expect(agenda).toEqual([expect.stringContaining('@ 01-13T09:47')]);
});
