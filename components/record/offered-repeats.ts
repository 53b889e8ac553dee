import { distinct, recentTimers, timersById } from '@/lib/engine/items/queries';
import { db } from '@/lib/store/database';
import type { Timer } from '@/lib/store/rows';
import { hasGrid } from './record-link';

/** Any other is reached from its row. */
const REPEATS_OFFERED = 30;
const TIMERS_SEARCHED = 500;

/** The one that is asked for, and those that rang last, by name. */
export async function offeredRepeats(id: string): Promise<Timer[]> {
  const open = await db.timers.orderBy('listing.rangAtMs').reverse().filter(hasGrid).limit(REPEATS_OFFERED).toArray();
  // A finished course has no listing, and its record is what a doctor asks for.
  const recent = (await recentTimers(TIMERS_SEARCHED)).filter((timer) => hasGrid(timer) && timer.lastRangAtMs);
  const rung = distinct([...open, ...recent])
    .sort((a, b) => (b.lastRangAtMs ?? 0) - (a.lastRangAtMs ?? 0))
    .slice(0, REPEATS_OFFERED);
  const asked = (await timersById([id])).filter(hasGrid);
  return distinct([...asked, ...rung]).sort((a, b) => a.title.localeCompare(b.title));
}
