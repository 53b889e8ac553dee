/** What an earlier copy of a calendar set, and the file in hand no longer has. */
import { bySoonest } from '@/lib/engine/items/queries';
import { isOpenToDo } from '@/lib/engine/items/undated';
import { db } from '@/lib/store/database';
import type { Timer } from '@/lib/store/rows';
import { toIso } from '@/lib/time/wall-clock';
import type { Entry, Holdings, Part, Preview } from './job';
import { partsOfEntries } from './parts';

const NAMED_AT_MOST = 100;

export async function missingFrom(holdings: Holdings | undefined): Promise<Timer[]> {
  if (!holdings) return [];
  const uids = new Set(holdings.uids);
  const earlier = await db.timers.where('source.calendar').anyOf(holdings.calendars).toArray();
  return earlier
    .filter(({ source }) => source && !source.subscription && !uids.has(source.uid))
    .filter((timer) => timer.listing?.pendingCount || isOpenToDo(timer))
    .sort(bySoonest);
}

export function namesOf(timers: Timer[], zone: string): Preview['missing'] {
  const first = timers
    .slice(0, NAMED_AT_MOST)
    .map(({ title, list, listing }) => ({ title, list: list ?? null, at: listing && toIso(listing.mainAtMs, zone) }));
  return timers.length > 0 ? { total: timers.length, first } : undefined;
}

/** As if the file had cancelled them, so that they go in the same step to undo. */
export function partsCancelling(timers: Timer[]): Part[] {
  return partsOfEntries(
    timers.flatMap(({ source }): Entry[] =>
      source ? [{ source: { ...source, fingerprint: '' }, isCancelled: true }] : [],
    ),
  );
}
