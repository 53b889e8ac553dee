import { expect, test } from 'vitest';
import { talk } from './talk';

test.each([
  ['and a backup alarm at 7:45', 'on Saturday at 7:45 AM'],
  ['and a backup at 7:45', 'on Saturday at 7:45 AM'],
  ['and another alarm at 7:15', 'on Saturday at 7:15 AM'],
  ['set a second alarm for 8', 'on Saturday at 8:00 AM'],
  ['and an alarm at 3pm', 'today at 3:00 PM'],
  ['and an alarm at 7:45pm', 'today at 7:45 PM'],
  ['and another alarm tomorrow at 7:45', 'tomorrow at 7:45 AM'],
  ['check the backup at 7:45', 'today at 7:45 PM'],
])('only a further alarm close to the first is for its morning: %s', async (text, rings) => {
  expect((await talk(['wake me at 7:30 on saturday', text])).reply).toContain(`rings ${rings}`);
});

test.each([
  ['set a backup alarm 10 minutes later', 'on Saturday at 7:40 AM'],
  ['and one 5 minutes earlier', 'on Saturday at 7:25 AM'],
  ['another alarm 15 minutes after that', 'on Saturday at 7:45 AM'],
  ['alarm at 7:45', 'on Saturday at 7:45 AM'],
])('a further alarm counts from the first, which stays: %s', async (text, rings) => {
  const { reply, agenda } = await talk(['wake me at 7:30 on saturday', text]);
  expect(reply).toContain(`rings ${rings}`);
  expect(agenda).toContain('Wake-up alarm @ 01-16T07:30');
});

test.each(['and a backup alarm at 7:45', 'set a backup alarm 15 minutes later'])(
  'a backup repeats with the first alarm: %s',
  async (text) => {
    expect((await talk(['wake me at 7:30 every weekday', text])).reply).toContain('every weekday at 7:45 AM');
  },
);
