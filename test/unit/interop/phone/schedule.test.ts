import { expect, test } from 'vitest';
import { db } from '@/lib/store/database';
import { getMeta } from '@/lib/store/meta';
import { approved, TEA } from '../../api/clients/support';
import { idOf } from '../../support/items';
import { DAY, HOUR, MINUTE, newWorld, SECOND } from '../../support/world';
import { reopen, run, TOPIC_URL, tell, worldWithPhone } from './support';

test('nothing is requested while the phone is off', async () => {
  const world = await newWorld();
  world.isConnected = true;
  await world.set('bins', MINUTE);
  await run(world, 3 * MINUTE);
  expect(world.device.requests).toEqual([]);
});

test('a normal ping follows after two minutes, a critical one at once, and none beyond three days', async () => {
  const { world, phone } = await worldWithPhone();
  await world.set('bins', HOUR);
  await world.set('flight', 2 * HOUR, { priority: 'critical' });
  await world.set('dentist', 4 * DAY);
  await world.settle();
  expect(phone.waiting()).toEqual(['bins @ 01-13T10:22:00', 'flight @ 01-13T11:20:00']);
  expect(phone.scheduled().map(({ priority }) => priority)).toEqual([4, 5]);

  await reopen(world, 30 * HOUR);
  expect(phone.rung()).toHaveLength(2);
  expect(phone.waiting()).toEqual(['dentist @ 01-17T09:22:00']);
});

test('a repeat’s later occurrences and warnings are sent, and not again as they get rows', async () => {
  const { world, server, phone } = await worldWithPhone({ afterMinutes: 0 });
  await tell(world, 'pill every day at 10am');
  await world.call('edit_timer', { id: await idOf(world, 'pill'), addWarnings: [{ seconds: 600 }] });
  await world.settle();
  const days = ['13', '14', '15'];
  expect(phone.waiting()).toEqual(days.flatMap((day) => [`pill @ 01-${day}T09:50:00`, `pill @ 01-${day}T10:00:00`]));
  expect(phone.scheduled()[4].message).toMatch(/^Coming up today at 10:00/);

  const before = server.messagesToday;
  await run(world, 45 * MINUTE);
  expect(phone.rung()).toHaveLength(2);
  expect(server.messagesToday - before).toBe(2);
  expect(phone.waiting().at(-1)).toBe('pill @ 01-16T10:00:00');
});

test('the server follows a renaming, a move, a pause, a deletion and an undo', async () => {
  const { world, phone } = await worldWithPhone();
  const id = await world.set('bins', HOUR);
  const after = async (name, input) => {
    await world.call(name, input);
    await world.settle();
    return phone.waiting();
  };
  expect(await after('edit_timer', { id, title: 'glass' })).toEqual(['glass @ 01-13T10:22:00']);
  expect(await after('edit_timer', { id, when: world.in(2 * HOUR) })).toEqual(['glass @ 01-13T11:22:00']);
  expect(await after('pause_timer', { id })).toEqual([]);
  expect(await after('resume_timer', { id })).toHaveLength(1);
  expect(await after('complete_timers', { ids: [id] })).toEqual([]);
  expect(await after('undo', {})).toHaveLength(1);
  expect(await after('cancel_timer', { id })).toEqual([]);
});

test('an answer on the computer keeps the phone quiet, and a snooze there moves its ring', async () => {
  const { world, phone } = await worldWithPhone();
  const [done, snoozed] = [await world.set('bins', MINUTE), await world.set('call', MINUTE)];
  await run(world, 2 * MINUTE);
  const commands = [
    { type: 'done', id: done },
    { type: 'snooze', id: snoozed, until: { inSeconds: 600 } },
  ];
  await world.call('apply_commands', { commands });
  await run(world, 20 * MINUTE);
  expect(phone.rung()).toEqual(['call @ 01-13T09:34:00']);
});

test('the phone waits for focus, and follows when that ends early', async () => {
  const { world, phone } = await worldWithPhone();
  await world.set('stretch', 5 * MINUTE);
  await world.set('pill', 5 * MINUTE, { deferMaxSeconds: 20 });
  await world.call('set_focus', { until: world.in(3 * HOUR) });
  await world.settle();
  expect(phone.waiting()).toEqual(['pill @ 01-13T09:27:00', 'stretch @ 01-13T12:22:00']);

  await run(world, 80 * MINUTE);
  await world.call('set_focus', { until: null });
  await run(world, 5 * MINUTE);
  expect(phone.rung()).toEqual(['pill @ 01-13T09:27:00', 'stretch @ 01-13T10:42:00']);
});

test('what quiet hours hold rings the phone once, as they end', async () => {
  const { world, phone } = await worldWithPhone();
  await world.call('update_settings', { quietHours: { from: 22 * 60, to: 7 * 60 } });
  await tell(world, 'drink water every 3 hours');
  expect(phone.waiting().slice(3, 6)).toEqual(
    ['01-13T21:22:00', '01-14T07:02:00', '01-14T09:22:00'].map((at) => `drink water @ ${at}`),
  );
});

test('a ping that is due in seconds is sent, never early, and one that would have expired is not', async () => {
  const { world, server, phone } = await worldWithPhone();
  await world.set('eggs', 3 * SECOND, { priority: 'critical' });
  await world.set('bus', HOUR, { expiresAt: world.in(HOUR + MINUTE) });
  await world.settle();
  expect(phone.waiting()).toEqual(['eggs @ 01-13T09:20:10']);
  expect(server.refusals).toEqual([]);
});

test.each([-10 * MINUTE, 10 * MINUTE])(
  'with the server’s clock %i ms ahead, the phone keeps the computer’s time',
  async (aheadMs) => {
    const { world, phone } = await worldWithPhone({}, (server) => Object.assign(server, { aheadMs }));
    await tell(world, 'eggs 5 min');
    await run(world, 5 * MINUTE - SECOND);
    expect(phone.got()).toEqual([]);
    await run(world, 3 * SECOND);
    expect(phone.got()).toHaveLength(1);
  },
);

test('“Reminder” alone leaves no word of the item, also of what was sent before', async () => {
  const { world, server, phone } = await worldWithPhone();
  await world.set('secret title', HOUR, { text: 'secret text' }, { url: 'https://secret.example/' });
  await world.settle();
  expect(phone.scheduled()).toMatchObject([{ title: 'secret title', click: 'https://secret.example/' }]);
  await world.call('set_phone', { url: TOPIC_URL, hideTitles: true });
  await world.call('set_phone', { url: TOPIC_URL });
  expect(phone.scheduled()).toMatchObject([{ message: 'Reminder' }]);
  expect(JSON.stringify(server.events)).not.toContain('secret');
});

test('a private window’s page and another extension’s timer are never sent', async () => {
  const { world, phone } = await worldWithPhone();
  await world.call('follow_up', { page: { url: 'https://shop.example/', isPrivate: true }, when: 'in 1 hour' });
  await (await approved(world, TEA)).set('Steep', HOUR);
  await world.settle();
  expect(await db.pings.count()).toBe(2);
  expect(phone.waiting()).toEqual([]);
});

test.each(['😀', '"', '\u0001'])(
  'the longest title and text, all of %j, fit in a message with Done',
  async (letter) => {
    const { world, phone } = await worldWithPhone();
    await world.set(letter.repeat(5000), HOUR, { text: letter.repeat(5000) });
    await world.settle();
    expect(phone.scheduled()[0].actions[0].label).toBe('Done');
  },
);

test('a quiet minute costs one request, and a pass that changes nothing none', async () => {
  const { world, server } = await worldWithPhone();
  await tell(world, 'pill every day at 8am');
  await run(world, MINUTE);
  server.requests = [];
  await world.call('add_item', { title: 'stamps' });
  await run(world, 3 * MINUTE);
  expect(server.requests).toHaveLength(3);
  expect((await getMeta('phoneLog')).coveredUntilMs).toBe(world.device.nowMs + 3 * DAY - MINUTE);
});
