import { describe, expect, test } from 'vitest';
import { talk } from './talk';

describe('a time alone while something rings', () => {
  test.each([
    [['pill at 10', 41, 'in 15'], ['pill @ 01-13T10:16']],
    [['pill at 10', 41, 'remind me at 5'], ['pill @ 01-13T17:00']],
    [['pill at 10', 41, 'tomorrow'], ['pill @ 01-14T09:00']],
    [['pill at 10', 41, 'what time is it', 'in an hour'], ['pill @ 01-13T11:01']],
    [['pill at 10', 41, 'not yet, give me 20 mins'], ['pill @ 01-13T10:21']],
    [['tea 4 min', 4, 'in 15'], ['tea @ 01-13T09:39']],
    [
      ['pill at 10', 'call bank at 10', 41, 'in 15', 'the pill'],
      ['call bank @ 01-13T10:00', 'pill @ 01-13T10:16'],
    ],
  ])('snoozes it: %j', async (turns, agenda) => {
    expect((await talk(turns)).agenda).toEqual(agenda);
  });

  test.each([
    [['pill at 10', 'call bank at 10', 41, 'in 15']],
    [['pill at 10', 71, 'in 15']],
    [['pill at 10', 41, '10 minutes']],
    [['pill at 10', 41, 'call Bo in 15']],
    [['pill at 10', 41, 'in 15?']],
    [['pill at 10', 41, 'wake me at 5']],
    [['pill at 10', 41, 'dentist friday 3pm', 'in 15']],
    [['pill at 9:22', 'dentist friday 3pm', 3, '4pm']],
    [['tea 4 min', 4, 'remind me tomorrow at 9']],
  ])('leaves it alone: %j', async (turns) => {
    const before = await talk(turns.slice(0, -1));
    expect((await talk(turns)).agenda).toEqual(expect.arrayContaining(before.agenda));
  });
});

describe('words after a timer was set', () => {
  test.each([
    [['dentist friday 3pm', '4pm'], ['dentist @ 01-15T16:00']],
    [['dentist friday 3pm', 'tomorrow'], ['dentist @ 01-14T15:00']],
    [['dentist friday', 'at 5'], ['dentist @ 01-15T17:00']],
    [['call Bo at 3pm', "that's london time"], ['call Bo @ 01-13T10:00']],
    [['gym at 6', 'i meant in the morning'], ['gym @ 01-14T06:00']],
    [['gym tomorrow at 6pm', 'no, in the morning'], ['gym @ 01-14T09:00']],
    [['pill every day at 8am', 'sorry I meant 8pm'], ['pill @ 01-13T20:00']],
    [['pill every day at 8am starting friday', '8pm'], ['pill @ 01-15T20:00']],
    [['remind me at 5', 'buy milk'], ['buy milk @ 01-13T17:00']],
    [['remind me', 'to call the vet', 'at 5'], ['call the vet @ 01-13T17:00']],
    [
      ['alarm 7am', 'and 7:15'],
      ['Alarm @ 01-14T07:00', 'Alarm @ 01-14T07:15'],
    ],
    [
      ['pill at 8am', 'and at 6'],
      ['pill @ 01-14T08:00', 'pill @ 01-14T18:00'],
    ],
    [
      ['pill at 8pm', 'and tomorrow'],
      ['pill @ 01-13T20:00', 'pill @ 01-14T20:00'],
    ],
    [
      ['pill every day at 8am', 'also friday at 3'],
      ['pill @ 01-14T08:00', 'pill @ 01-15T15:00'],
    ],
    [['pill every day at 8am starting monday', 'and 8pm'], ['pill @ 01-18T08:00']],
    [['pill every other day at 8am starting friday', 'and 8pm'], ['pill @ 01-15T08:00']],
    [['pill every day at 8am starting jan 25', 'make it urgent', 'except sundays'], ['pill @ 01-25T08:00']],
    [['pill every 8 hours', 'starting at 2pm'], ['pill @ 01-13T14:00']],
  ])('correct it, name it or add another: %j', async (turns, agenda) => {
    expect((await talk(turns)).agenda).toEqual(agenda);
  });

  test.each([
    [['pill at 8pm', 'every day'], 'every day at 8:00 PM.'],
    [['pill every day at 8am', 'and 8pm', 'and 2pm'], 'every day at 8:00 AM, 2:00 PM and 8:00 PM.'],
    [['pill every day at 8pm', 'and at 8'], 'every day at 8:00 AM and 8:00 PM.'],
    [['pill every day at 8am until friday', 'and 8pm'], 'every day at 8:00 AM and 8:00 PM until Jan 15.'],
    [['pill every day at 8am tokyo time', 'and 8pm'], 'every day at 8:00 AM and 8:00 PM Tokyo time.'],
    [['pill every day at 8am', 'except sundays'], 'every day at 8:00 AM, except Sundays.'],
    [['pill every day at 8am', 'for 10 days'], 'every day at 8:00 AM until Jan 23.'],
    [['pill every 8 hours', 'for 5 days'], 'every 8 hours until Jan 18.'],
  ])('add to its repeat: %j', async (turns, reply) => {
    expect((await talk(turns)).reply).toContain(reply);
  });

  test.each([
    [['dentist friday 3pm', 'in 15']],
    [['dentist friday 3pm', 'tomorrow?']],
    [['dentist friday 3pm', 'see you tomorrow']],
    [['dentist friday 3pm', 'remind me tomorrow']],
    [['dentist friday 3pm', 6, '4pm']],
    [['dentist friday 3pm', 'what time is it', '4pm']],
    [['dentist at 5', 'buy milk']],
    [['pill every day at 8am', 'friday at 3pm']],
    [['pill every day at 8am', 'starting at 9']],
    [['pill every day at 8am', 'skip tomorrow', 'and 8pm']],
    [['pill every day at 8am', 'pause it', 'until monday']],
    [['pill every day at 10', 41, 'done', 'every monday at 5']],
    [['pill every day at 9:22', 3, 'done', 'every monday at 5']],
  ])('leave it alone: %j', async (turns) => {
    const before = await talk(turns.slice(0, -1));
    expect((await talk(turns)).agenda).toEqual(expect.arrayContaining(before.agenda));
  });

  test.each([
    [
      ['pill every day at 8am', 'skip tomorrow', 'and friday'],
      ['pill @ 01-15T08:00', 'Reminder @ 01-15T09:00'],
    ],
    [['pill every day at 8am', 6, 'except sundays'], ['pill @ 01-14T08:00']],
  ])('set no dose on a day that is ruled out: %j', async (turns, agenda) => {
    expect((await talk(turns)).agenda).toEqual(agenda);
  });
});
