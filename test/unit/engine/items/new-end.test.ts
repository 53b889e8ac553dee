import { expect, test } from 'vitest';
import { whenLabel } from '@/lib/language';
import { db } from '@/lib/store/database';
import { HOUR, newWorld } from '../../support/world';

const TWICE = 'every day at 8am and 8pm for 3 days';

test.each([
  [TWICE, 'until sunday', /8:00.AM and 8:00.PM until Jan 17$/],
  [TWICE, 'until jan 20', /8:00.AM and 8:00.PM until Jan 20$/],
  ['every day at 8pm', 'for 5 days', /8:00.PM until Jan 17$/],
  ['every 6 hours for 2 days', 'until sunday', /6 hours until Jan 17$/],
])('“%s”, edited to “%s”, keeps its next dose', async (when, end, label) => {
  const world = await newWorld();
  const { id } = await world.call('add_item', { title: 'drops', when });
  await world.pass(HOUR);
  const before = await world.agenda();
  await world.call('edit_timer', { id, when: end });
  expect(await world.agenda()).toEqual(before);
  const { repeat, listing } = await db.timers.get(id);
  expect(whenLabel({ atMs: listing.mainAtMs, basis: 'clock', repeat }, await world.engine.present())).toMatch(label);
});

test('a dose that was taken early does not come back with a new end', async () => {
  const world = await newWorld();
  const { id } = await world.call('add_item', { title: 'drops', when: TWICE });
  await world.call('complete_timers', { ids: [id] });
  await world.call('edit_timer', { id, when: 'until sunday' });
  expect(await world.agenda()).toEqual(['drops @ 01-14T08:00']);
});

test.each([
  ['9pm', '01-13T21:00'],
  ['in 2 hours', '01-13T11:20'],
  ['tomorrow 7am', '01-14T07:00'],
])('“%s” still moves the next dose', async (when, moment) => {
  const world = await newWorld();
  const { id } = await world.call('add_item', { title: 'drops', when: TWICE });
  await world.call('edit_timer', { id, when });
  expect(await world.agenda()).toEqual([`drops @ ${moment}`]);
});
