/** After a change of zone, repeats follow the user by themselves. One-off reminders move only if asked. */
import { db } from '@/lib/store/database';
import { getMeta, setMeta } from '@/lib/store/meta';
import type { Timer } from '@/lib/store/rows';
import type { Present } from '@/lib/store/settings';
import { isZone, sameZone } from '@/lib/time/wall-clock';
import { keepClockTime, sameClockTime } from './clock-time';
import { editTimers } from './repository';
import { orEndSeries } from './set-aside';

const ITEMS_NAMED = 3;

export async function followZone(present: Present): Promise<void> {
  const { zone, nowMs } = present;
  const lastZone = await getMeta('lastZone');
  if (lastZone === zone) return;
  await setMeta('lastZone', zone);
  if (lastZone === undefined) return;

  const elsewhere = await placedElsewhere(zone);
  const repeatIds = elsewhere.filter((timer) => timer.repeat).map(({ id }) => id);
  await editTimers(repeatIds, nowMs, (state) => {
    orEndSeries(state, present, () => keepClockTime(state, present));
    state.timer.revision++;
  });
  if (sameZone(lastZone, zone)) return;
  const movable = elsewhere.filter((timer) => isMovable(timer, present));
  const fromZone = movable[0]?.wallZone;
  const soonestIds = movable
    .toSorted((a, b) => (a.listing?.mainAtMs ?? 0) - (b.listing?.mainAtMs ?? 0))
    .slice(0, ITEMS_NAMED)
    .map(({ id }) => id);
  await setMeta('travel', fromZone ? { fromZone, toZone: zone, count: movable.length, soonestIds } : undefined);
}

/** The one-off reminders that could ring at the same clock time here. */
export async function movableIds(present: Present): Promise<string[]> {
  return (await placedElsewhere(present.zone)).filter((timer) => isMovable(timer, present)).map(({ id }) => id);
}

async function placedElsewhere(zone: string): Promise<Timer[]> {
  const before = await db.timers.where('listing.wallZone').below(zone).toArray();
  return [...before, ...(await db.timers.where('listing.wallZone').above(zone).toArray())];
}

/** Not if it is due already, if nothing would change, or if its clock time has passed here. */
function isMovable({ repeat, listing, wallZone }: Timer, { zone, nowMs }: Present): boolean {
  if (repeat || !listing || !wallZone || !isZone(wallZone) || listing.mainAtMs <= nowMs) return false;
  const localMs = sameClockTime(listing.mainAtMs, wallZone, zone);
  return localMs !== listing.mainAtMs && localMs > nowMs;
}
