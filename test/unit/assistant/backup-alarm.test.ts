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
