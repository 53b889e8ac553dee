import { describe, expect, test } from 'vitest';
import { talk } from './talk';

describe('a time that counts from a timer', () => {
  test.each([
    [
      ['flight friday 6pm', 'taxi 3 hours before that'],
      ['taxi @ 01-15T15:00', 'flight @ 01-15T18:00'],
    ],
    [
      ['flight to Oslo friday 6pm', 'leave 3 hours before the flight'],
      ['leave 3 hours before the flight @ 01-15T15:00', 'flight to Oslo @ 01-15T18:00'],
    ],
    [
      ['flight friday 6pm', 'remind me to pack the day before'],
      ['pack @ 01-14T18:00', 'flight @ 01-15T18:00'],
    ],
    [
      ['flight friday 6am', 'pack the night before'],
      ['pack @ 01-14T20:00', 'flight @ 01-15T06:00'],
    ],
    [
      ['flight friday', 'remind me to call Bo the morning after the flight'],
      ['flight @ 01-15T09:00', 'call Bo the morning after the flight @ 01-16T09:00'],
    ],
    [
      ['exam next friday', 'revise 2 days before the exam'],
      ['revise 2 days before the exam @ 01-20T09:00', 'exam @ 01-22T09:00'],
    ],
    [
      ['flight friday 6pm', 'ring home 2 hours after the flight'],
      ['flight @ 01-15T18:00', 'ring home 2 hours after the flight @ 01-15T20:00'],
    ],
  ])('is placed: %j', async (turns, agenda) => {
    expect((await talk(turns)).agenda).toEqual(agenda);
  });

  test.each([
    [['flight friday', 'taxi 3 hours before the flight'], 'When should'],
    [['urgent: flight friday', 'taxi 3 hours before the flight'], 'When should'],
    [['book flight friday 6pm', 'taxi 3 hours before the flight'], 'When should'],
    [['flight friday 6pm', 'flight sunday 6pm', 'taxi 3 hours before the flight'], 'When should'],
    [['flight friday 6pm', 'cancel it', 'taxi 3 hours before that'], 'When should'],
    [['flight at 11am', 'taxi 3 hours before the flight'], 'When should'],
    [['gym every day at 6pm', 'eat 2 hours before the gym'], 'When should'],
    [['call mum 2 hours after the flight lands'], 'When should'],
    [['remind me 2 hours before my flight on friday'], 'When should'],
  ])('is asked about: %j', async (turns, reply) => {
    expect((await talk(turns)).reply).toContain(reply);
  });
});
