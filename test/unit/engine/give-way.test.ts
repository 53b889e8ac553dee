import { expect, test } from 'vitest';
import { giveWayToPing } from '@/lib/engine/give-way';
import { newWorld } from '../support/world';

test.each([
  [300, 300],
  [5000, 0],
])('with a ping %i ms ahead, background work waits %i ms', async (aheadMs, waitedMs) => {
  const world = await newWorld();
  const startMs = world.device.nowMs;
  await world.call('create_timer', { title: 'tea', pings: [{ at: new Date(startMs + aheadMs).toISOString() }] });
  await giveWayToPing(world.engine);
  expect(world.device.nowMs - startMs).toBe(waitedMs);
});
