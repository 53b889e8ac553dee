/** Imports of several parts, with what may come between two of them. */
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { db } from '@/lib/store/database';
import { finishImport } from '@/lib/tools/import-queue';
import { DAY, MINUTE, newWorld, START, type World } from '../support/world';
import { calendar, event } from './calendars';

const COUNT = 110;
const events = (uid: string) =>
  Array.from({ length: COUNT }, (_, index) => event(`UID:${uid}${index} | DTSTART:20280101T100000Z`));

let world: World;
beforeEach(async () => {
  world = await newWorld();
  vi.spyOn(console, 'error').mockImplementation(() => {});
});
afterEach(() => vi.restoreAllMocks());

const importing = (text = calendar(...events('a'))) => world.call('import_data', { name: 'file', text });
const total = async () => (await world.call('check_timers', {})).total;
const leftovers = async () => (await db.meta.toCollection().keys()).filter((key) => /import|backlog/.test(`${key}`));

/** Does something as the nth timer from now is written. */
function atTimer(nth: number, act: () => void) {
  const { put } = IDBObjectStore.prototype;
  let written = 0;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if (this.name === 'timers' && ++written === nth) act();
    return put.apply(this, args);
  });
}

function fillDisk() {
  throw new DOMException('No space', 'QuotaExceededError');
}

test('a ping that falls due meanwhile rings before the rest is stored', async () => {
  await world.set('pill', MINUTE);
  atTimer(1, () => (world.device.nowMs += MINUTE));
  let rungByTheEnd: string[] = [];
  const { add } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(function (...args) {
    if (this.name === 'undo') rungByTheEnd = world.titlesShown;
    return add.apply(this, args);
  });
  expect(await importing()).toMatchObject({ added: COUNT });
  expect(rungByTheEnd).toEqual(['pill']);
});

test('it is one step to undo, and leaves the steps before it', async () => {
  await world.set('pill', MINUTE);
  await importing();
  expect(await db.undo.toArray()).toMatchObject([{ label: 'setting “pill”' }, { label: `importing ${COUNT} items` }]);
  await world.call('undo', {});
  expect(await total()).toBe(1);
  expect(await leftovers()).toEqual([]);
});

test('two at once are both stored whole', async () => {
  const results = await Promise.all([importing(), importing(calendar(...events('b')))]);
  expect(results).toMatchObject([{ added: COUNT }, { added: COUNT }]);
  expect(await total()).toBe(2 * COUNT);
});

test('a killed worker leaves nothing of it, or a wake-up that stores the rest', async () => {
  const totals = new Set();
  for (let step = 0, wasKilled = true; wasKilled; step += 5) {
    world = await newWorld();
    wasKilled = await Promise.race([world.device.killAtStep(step).then(() => true), importing().then(() => false)]);
    if ((await db.timers.count()) > 0) expect(world.device.plan.isWatching).toBe(true);
    await world.startWorker();
    await finishImport(world.engine);
    totals.add(await total());
    expect(await leftovers()).toEqual([]);
  }
  expect([...totals]).toEqual([0, COUNT]);
});

test('a disk that is full at its first part changes nothing', async () => {
  atTimer(1, fillDisk);
  await expect(importing()).rejects.toThrow('nothing was set or changed: the disk is full');
  expect([await total(), await leftovers()]).toEqual([0, []]);
});

test('a disk that fills later says so, and the rest follows once there is room', async () => {
  atTimer(COUNT, fillDisk);
  await expect(importing()).rejects.toThrow(/stopped part-way: the disk is full.*the rest follows/);
  await finishImport(world.engine);
  expect(await total()).toBe(COUNT);
  expect(world.titlesShown).toEqual(['Your import is complete']);
});

test('a backup from another zone is restored whole: its run with its timer, and its repeats on the local clock', async () => {
  await importing();
  await world.say('pill every day at 10am');
  await world.say('dentist friday at 3pm');
  await world.call('start_run', { title: 'Tea', text: '1. Steep for 4 minutes.\n2. Pour.' });
  const { text } = await world.call('export_data', { format: 'json' });

  world = await newWorld(START, 'America/Chicago');
  expect(await importing(text)).toMatchObject({ added: COUNT + 4, skipped: 0 });
  expect(await world.agenda()).toContain('pill @ 01-13T10:00');
  expect(await db.meta.get('travel')).toMatchObject({ fromZone: 'America/New_York', count: 1 });
  expect(await importing(text)).toMatchObject({ added: 0, updated: 0, skipped: COUNT + 4 });
  await world.pass(DAY);
  expect(world.titlesShown).toHaveLength(2);
});
