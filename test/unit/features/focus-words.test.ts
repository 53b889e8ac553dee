import { expect, test } from 'vitest';
import { newWorld } from '../support/world';

test('concentrating is focus, and what is left of it can be asked', async () => {
  const world = await newWorld('2027-01-05T18:00:00-05:00');
  await world.say('I need to concentrate for the next 45 minutes');
  expect(await world.say('how much focus time is left?')).toContain('Focus is on, and ends today at 6:45 PM');
});
