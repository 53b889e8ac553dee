import { describe, expect, test } from 'vitest';
import { play } from '../../conversations/play';
import { newWorld } from '../support/world';
import { talk } from './talk';

const DENTIST = 'dentist march 25 3pm';

describe('a part of the day beside a date', () => {
  const leads = [
    ['the night before', '19T20:00'],
    ['the evening before', '19T18:00'],
    ['the eve of', '19T18:00'],
    ['the morning after', '21T09:00'],
    ['the morning of', '20T09:00'],
    ['the day of', '20T09:00'],
    ['3 days in advance of', '17T09:00'],
  ];
  test.each(leads)('is on the right day: %s', async (lead, moment) => {
    for (const text of [`remind me ${lead} march 20 to pack`, `pack ${lead} 20 march`])
      expect((await talk([text])).agenda).toEqual([`pack @ 03-${moment}`]);
  });

  test.each([
    [['flight friday 6am, remind me the night before']],
    [['flight friday 6am remind me the night before']],
    [['the flight is on friday at 6am, remind me the night before too']],
    [['flight friday 6am', 'remind me the night before']],
  ])('is a warning of the item, which rings as well: %j', async (turns) => {
    const { reply, agenda } = await talk(turns);
    expect(reply).toContain('on Friday at 6:00 AM');
    expect(agenda).toEqual([expect.stringMatching(/flight @ 01-14T20:00$/)]);
  });
});

describe('“later” and “the next day”', () => {
  test.each([
    ['and an hour later remind me to call mum', 'call mum @ 03-25T16:00'],
    ['then pick up the kids 2 hours later', 'pick up the kids @ 03-25T17:00'],
    ['remind me that evening to take ibuprofen', 'take ibuprofen @ 03-25T18:00'],
    ['remind me to leave half an hour earlier', 'leave @ 03-25T14:30'],
  ])('count from what was just set: %s', async (text, item) => {
    expect((await talk([DENTIST, text])).agenda).toContain(item);
  });

  test('ask first when nothing ties them on', async () => {
    const { reply, agenda } = await talk([DENTIST, 'remind me to eat an hour later']);
    expect(reply).toMatch(/can be read in two ways.*Mar 25 at 4:00 PM/);
    expect(agenda).toHaveLength(1);
  });

  test('count from now once a dose has been answered', async () => {
    const { reply } = await talk(['pill every day at 10am', 40, 'done', 'remind me to eat an hour later']);
    expect(reply).toContain('today at 11:00 AM');
  });
});

test('“before it” goes back to what the last item was counted from, and asks', async () => {
  const turns = ['flight friday 11am', 'check in 24 hours before the flight', 'and leave 3 hours before it'];
  expect((await talk(turns)).agenda).toHaveLength(2);
  expect((await talk([...turns, 'yes'])).agenda).toContain('leave @ 01-15T08:00');
});

test.each([
  ['move the dentist to the next day', '03-26T15:00'],
  ['move the dentist to the next day at 10', '03-26T10:00'],
  ['reschedule the dentist for the following week', '04-01T15:00'],
  ['move the dentist to the following monday', '03-29T15:00'],
  ['they bumped the dentist to the following thursday', '04-01T15:00'],
  ['move the dentist to the night before', '03-24T20:00'],
  ['move the dentist to the day before', '03-24T15:00'],
  ['push the dentist back a month', '04-25T15:00'],
  ['push the dentist back 2 business days', '03-29T15:00'],
])('a move counts from the item’s own day, on the calendar: %s', async (text, moment) => {
  expect((await talk([DENTIST, text])).agenda).toEqual([`dentist @ ${moment}`]);
});

test.each([
  ['skip the pill for 2 days from thursday', 'today at 9:00 PM; on Saturday'],
  ['no pill thursday or friday', 'today at 9:00 PM; on Saturday'],
  ['cancel the pill for the next two nights', 'Next: on Friday'],
])('only the days that were named are left out: %s', async (text, next) => {
  expect((await talk(['pill every day at 9pm', text, 'when is the pill?'])).reply).toContain(next);
});

test.each([
  ['set a reminder for 18h30', 'Reminder @ 01-13T18:30'],
  ['remind me to call Bo tomorrow on my lunch break', 'call Bo @ 01-14T12:00'],
  ['remind me to call Bo tomorrow during lunch', 'call Bo @ 01-14T12:00'],
  ['remind me tomorrow to book the after school club', 'book the after school club @ 01-14T09:00'],
  ['my flight is Friday at 11:35am, UA 1542', 'my flight, UA 1542 @ 01-15T11:35'],
])('the hour is read, and leaves a clean title: %s', async (text, item) => {
  expect((await talk([text])).agenda).toEqual([item]);
});

test.each(['when I get home', 'after school', 'once the kids are asleep'])(
  'an hour that only the user knows is asked for, and the day is kept: %s',
  async (event) => {
    const asking = `remind me to call Bo tomorrow ${event}`;
    expect((await talk([asking])).agenda).toEqual([]);
    expect((await talk([asking, '6pm'])).agenda).toEqual(['call Bo @ 01-14T18:00']);
  },
);

test.each([
  ['de-DE', 'Zahnarzt am 25. März um 15 Uhr', 'verschieb den Zahnarzt um einen Monat', '04-25'],
  ['fr-FR', 'dentiste le 25 mars à 15h', "décale le dentiste d'un mois", '04-25'],
  ['es-ES', 'dentista el 25 de marzo a las 15:00', 'retrasa el dentista un mes', '04-25'],
  ['es-ES', 'dentista el 25 de marzo a las 15:00', 'mueve el dentista a la semana siguiente', '03-25'],
])('in %s, a move never counts from the wrong day: %s, %s', async (language, before, text, day) => {
  const { due } = await play({ kind: '', language, before: [before], text, expect: [] });
  expect(JSON.stringify(due)).toContain(`${day}T15:00`);
});

test.each([
  [['flight friday 8am', 'taxi 3 hours before the flight', 10, 'my flight has been put back to 10:30']],
  [['flight friday 8am', 'taxi 3 hours before the flight', 10, 'the flight is at 10:30 on friday', 'a change']],
  [['flight friday 8am', 'taxi 3 hours before', 10, 'my flight got delayed by 2 hours']],
])('what was counted from an item is not left behind in silence: %j', async (turns) => {
  expect((await talk(turns)).reply).toMatch(/“taxi.*” has not moved/);
});

test.each([
  ['remind me in the morning', '9 hours'],
  ["give me an hour's warning", '1 hour'],
])('a second ring that is asked for is kept: %s', async (words, lead) => {
  expect((await talk([`flight friday 6pm, ${words}`])).reply).toContain(`also rings ${lead} before`);
});

test.each([
  ['catch the 6:40pm train tonight', '01-13T18:40'],
  ['remind me about my 8am meeting on friday', '01-15T08:00'],
  ['prepare for the 3pm call tomorrow', '01-14T09:00'],
  ['send notes from the 8am call tomorrow', '01-14T09:00'],
  ['remind me tomorrow evening to pack for the 7am flight', '01-14T18:00'],
])('a usual hour never comes after the thing itself: %s', async (text, moment) => {
  expect((await talk([text])).agenda).toEqual([expect.stringContaining(moment)]);
});

test('a day that plainly says when to ring keeps its usual hour, and the earlier one is offered', async () => {
  const world = await newWorld();
  const text = 'remind me tomorrow that the plumber comes at 8';
  expect(await world.call('understand', { text })).toMatchObject({
    at: '2027-01-14T09:00:00-05:00',
    alternatives: ['2027-01-14T08:00:00-05:00'],
  });
});

test.each([
  ['antibiotics every 8 hours for a week, I took the first at 7', ['antibiotics @ 01-13T15:00']],
  ['paracetamol every 6 hours, he had some at 6:30', ['paracetamol @ 01-13T12:30']],
  ['took ibuprofen at 7, remind me every 6 hours', []],
  ['meeting 2-3 tomorrow', []],
  ['read pages 2-3 tomorrow', ['read pages 2-3 @ 01-14T09:00']],
])('an hour is used or asked about, and never passed over: %s', async (text, agenda) => {
  expect((await talk([text])).agenda).toEqual(agenda);
});

test.each([
  [['remind me to check in for the flight 24 hours before it'], 'check in for the flight'],
  [['remind me to check in', 'the day before the flight at 7am'], 'check in'],
])('a task keeps its words when it counts from an item of long ago: %j', async (turns, title) => {
  expect((await talk(['flight friday 7am', 120, ...turns])).agenda).toContain(`${title} @ 01-14T07:00`);
});

test.each([
  ['postpone the dentist to friday', '03-26'],
  ['the dentist got pushed back to monday', '03-29'],
  ['move the dentist to friday', '01-15'],
])('to put something off never makes it earlier: %s', async (text, day) => {
  expect((await talk([DENTIST, 10, text])).agenda).toEqual([`dentist @ ${day}T15:00`]);
});

test.each([
  ['march 25 4:15pm', 'the 26th at 9:30', '03-26T09:30'],
  ['march 25 4:15pm', '7', '03-25T19:00'],
  ['march 25 7pm', '9:30', '03-25T21:30'],
  ['today at 4:15pm', '9', '01-13T21:00'],
])('an item of %s that is moved to “%s” stays in a likely half of the day', async (old, words, moment) => {
  expect((await talk([`physio ${old}`, 10, `move physio to ${words}`])).agenda).toEqual([`physio @ ${moment}`]);
});
