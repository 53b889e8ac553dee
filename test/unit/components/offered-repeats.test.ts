import { expect, test } from 'vitest';
import { offeredRepeats } from '@/components/record/offered-repeats';
import { HOUR, newWorld } from '../support/world';

test('the record still offers a course that is finished', async () => {
  const world = await newWorld();
  const { id } = await world.call('add_item', { title: 'antibiotic', when: 'every day at 2pm for 2 days' });
  await world.call('add_item', { title: 'not rung yet', when: 'every monday at 9am' });
  await world.pass(48 * HOUR);
  await world.call('complete_timers', { ids: [id] });
  expect(await world.agenda()).toHaveLength(1);
  expect(await offeredRepeats('')).toMatchObject([{ title: 'antibiotic' }]);
});
