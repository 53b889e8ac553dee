import { expect, test } from 'vitest';
import { newWorld } from '../support/world';

const selecting = (selection) => ({ page: { url: 'https://grants.example/', title: 'Grants', selection } });

test('“2 days before” counts from the selection’s one date, and not from the item last spoken of', async () => {
  const world = await newWorld('2027-01-05T18:00:00-05:00');
  await world.say('dentist Friday 3pm');
  expect(await world.say('apply 2 days before', selecting('They must arrive by 20 January.'))).toContain('Jan 18');
  expect(await world.say('apply 2 days before', selecting('Opens 10 January. Closes 20 January.'))).toContain('When');
});
