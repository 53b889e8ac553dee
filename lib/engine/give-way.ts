/** Long work in the background keeps clear of pings, with which it would share the queue, the disk and the processor. */

import { db } from '@/lib/store/database';
import { LONGEST_WAIT_MS } from './device';
import type { Engine } from './engine';

export async function nextPingWithin(spanMs: number, nowMs: number): Promise<number | undefined> {
  const near = db.pings.where('wakeAtMs').between(nowMs, nowMs + spanMs);
  return (await near.first())?.wakeAtMs;
}

/** If a ping is about to ring, waits until it has. */
export async function giveWayToPing({ device, settled }: Engine): Promise<void> {
  const atMs = await nextPingWithin(LONGEST_WAIT_MS, device.clock.nowMs());
  if (atMs === undefined) return;
  await device.wake.until(atMs);
  await settled();
}
