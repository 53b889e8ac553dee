/** Changes to more timers than fit in a slice, with what may come between two slices. */
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { dropOldSlice, TIMERS_IN_A_SLICE } from '@/lib/engine/items/slices';
import { forgetChangesTo } from '@/lib/engine/items/undo';
import { db } from '@/lib/store/database';
import { calendar, event } from '../../interop/calendars';
import { MINUTE, newWorld, type World } from '../../support/world';

const COUNT = 2 * TIMERS_IN_A_SLICE + 10;

let world: World;
let ids: string[];
beforeEach(async () => {
  world = await newWorld();
  vi.spyOn(console, 'error').mockImplementation(() => {});
  await world.set('pill', MINUTE);
  const events = Array.from({ length: COUNT }, (_, index) => event(`UID:${index} | DTSTART:20280101T100000Z`));
  await world.call('import_data', { name: 'file', text: calendar(...events) });
  ids = await db.timers.orderBy('source.uid').primaryKeys();
});
afterEach(() => vi.restoreAllMocks());

const total = async () => (await world.call('check_timers', {})).total;

/** Does something as each timer is written, given its number from 1. */
function onWrite(act: (nth: number) => void) {
  const { put } = IDBObjectStore.prototype;
  let written = 0;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if (this.name === 'timers' && args[0].title !== 'pill') act(++written);
    return put.apply(this, args);
  });
}

test.each([
  ['undoing an import', () => world.call('undo', { id: ids.at(-1) })],
  ['undoing it in the chat', () => world.call('say', { text: 'undo' })],
  ['deleting them all in the chat', () => world.call('say', { text: 'cancel everything except the pill' })],
  ['deleting them all', () => world.call('cancel_timers', { ids })],
  ['deleting a selection', () => world.call('apply_commands', { commands: ids.map((id) => ({ type: 'cancel', id })) })],
])('a ping that falls due while %s rings after one slice', async (_, change) => {
  let writtenUnrung = 0;
  onWrite((nth) => {
    if (nth === 1) world.device.nowMs += MINUTE;
    if (world.titlesShown.length === 0) writtenUnrung = nth;
  });
  expect((await change()).changed ?? ids).toHaveLength(COUNT);
  expect(writtenUnrung).toBe(TIMERS_IN_A_SLICE);
  expect(world.titlesShown).toEqual(['pill']);
  expect(await total()).toBe(1);
});

test('deleting many is one change to undo, and a write that follows it sees all of it', async () => {
  let following: Promise<number> | undefined;
  onWrite(() => {
    following ??= world.engine.write(() => db.timers.orderBy('binnedAtMs').count());
  });
  await world.call('cancel_timers', { ids });
  expect(await following).toBe(COUNT);
  expect(await world.say('undo')).toContain(`${COUNT} items`);
  expect(await total()).toBe(COUNT + 1);
});

test('the chat says what it deleted, and takes that back', async () => {
  expect(await world.say('cancel everything')).toContain(`and ${COUNT - 5} more`);
  expect(await total()).toBe(0);
  await world.say('undo');
  expect(await total()).toBe(COUNT + 1);
});

test('unsubscribing from a large calendar gives way to a ping too, and can be undone', async () => {
  const meetings = Array.from({ length: COUNT }, (_, index) => event(`UID:m${index} | DTSTART:20270120T100000Z`));
  world.device.serve = () => new Response(calendar(...meetings));
  const { id } = await world.call('subscribe_calendar', { url: 'https://calendar.example/work.ics' });
  await world.call('run_schedule', { id });
  let writtenUnrung = 0;
  onWrite((nth) => {
    if (nth === 1) world.device.nowMs += MINUTE;
    if (world.titlesShown.length === 0) writtenUnrung = nth;
  });
  await world.call('delete_schedule', { id });
  expect([writtenUnrung, await total()]).toEqual([TIMERS_IN_A_SLICE, COUNT + 1]);
  await world.call('undo', {});
  expect(await total()).toBe(2 * COUNT + 1);
  expect((await world.call('list_schedules', {})).schedules).toHaveLength(1);
});

test('one unknown id among many deletes none', async () => {
  await expect(world.call('cancel_timers', { ids: [...ids, 'nobody'] })).rejects.toThrow('nobody');
  expect(await total()).toBe(COUNT + 1);
});

test('what a full disk cut off is finished by the next worker, and can be undone whole', async () => {
  const full = onWrite((nth) => {
    if (nth > TIMERS_IN_A_SLICE) throw new DOMException('No space', 'QuotaExceededError');
  });
  await expect(world.call('cancel_timers', { ids })).rejects.toThrow('the rest follows');
  expect(await total()).toBe(COUNT + 1 - TIMERS_IN_A_SLICE);
  full.mockRestore();
  await world.startWorker();
  expect(await total()).toBe(1);
  expect((await world.call('undo', {})).changed).toHaveLength(COUNT);
});

test('slices go once their change cannot be undone, and at once if one of their timers is erased', async () => {
  expect(await dropOldSlice()).toBe(false);
  await world.call('cancel_timers', { ids });
  await forgetChangesTo(ids.slice(-1));
  expect(await db.undoSlices.count()).toBe(0);

  await world.call('apply_commands', { commands: ids.map((id) => ({ type: 'restore', id })) });
  await world.call('cancel_timers', { ids });
  for (let change = 0; change < 20; change++) await world.set('later', MINUTE);
  while (await dropOldSlice());
  expect(await db.undoSlices.count()).toBe(0);
});
