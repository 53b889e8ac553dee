import { describe, expect, test } from 'vitest';
import { talk } from './talk';

/** Forms that are each read well alone, where a word of one could be taken for a word of the next. Today is 13 January. */
describe('a time beside other words', () => {
  test.each([
    ['dentist at 3 march 12', 'dentist @ 03-12T15:00'],
    ['dentist at 3 april second', 'dentist @ 04-02T15:00'],
    ['dentist 12 march 6.30', 'dentist @ 03-12T18:30'],
    ['dentist friday week 3pm', 'dentist @ 01-22T15:00'],
    ['dentist at 3 day after tomorrow', 'dentist @ 01-15T15:00'],
    ['call Bo in .5 hours', 'call Bo @ 01-13T09:50'],
    ['set an alarm for an hour and 15 from now', 'Alarm @ 01-13T10:35'],
    ['alarm for 6h30 tomorrow', 'Alarm @ 01-14T06:30'],
  ])('%s', async (text, line) => {
    expect((await talk([text])).agenda).toEqual([line]);
  });

  test.each([
    ['move it to 18h30', 'dentist @ 01-28T18:30'],
    ['no, a week on friday', 'dentist @ 01-22T15:00'],
  ])('%s', async (text, line) => {
    expect((await talk(['dentist 28 january at 3pm', text])).agenda).toEqual([line]);
  });
});

describe('a repeat beside its end', () => {
  test.each([
    ['pill every day at 7pm until 20 january', 'every day at 7:00 PM until Jan 20.'],
    ['pill every day at 8am until 15 april 2027', 'every day at 8:00 AM until Apr 15.'],
    ['pill every other friday until march 20 at 7pm', 'every other Friday at 7:00 PM until Mar 20.'],
    ['pill every tuesday until friday 9 april at 7pm', 'every Tuesday at 7:00 PM until Apr 9.'],
    ['pill at 7pm every day except sunday until march 20', 'until Mar 20'],
    [
      'rent at 7pm every month on the 5th till the end of june',
      'on the 5th at 7:00 PM until Jun 30. Next: on Fri, Feb 5',
    ],
    ['every day at 8 and 8 take 2 pills', 'every day at 8:00 AM and 8:00 PM'],
    ['pill, morning and evening, every day', 'every day at 9:00 AM and 6:00 PM'],
    ['remind me every 8 hours to take the pill from 2pm', 'I didn’t use “from 2pm”'],
    ['pill at 7:30 weekdays', 'every weekday at 7:30 AM'],
    ['pill at 7 weekdays from march 10', 'every weekday at 7:00 AM. Next: on Wed, Mar 10'],
    ['every weekday at 7pm take 2 pills from march 10', 'I didn’t use “from march 10”'],
  ])('%s', async (text, reply) => {
    expect((await talk([text])).reply).toContain(reply);
  });
});
