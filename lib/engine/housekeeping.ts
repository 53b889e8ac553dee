/** Empties the bin and folds old history, once a day, in pieces that each take a moment and give way to any ping. */

import { getMeta, setMeta } from '@/lib/store/meta';
import { DAY_MS, SECOND_MS } from '@/lib/time/durations';
import type { Engine } from './engine';
import { nextPingWithin } from './give-way';
import { emptyBin } from './items/bin';
import { dropOldPings, foldOldOccurrences } from './items/fold';
import { dropOldSlice } from './items/slices';

const JOBS = [dropOldSlice, emptyBin, dropOldPings, foldOldOccurrences];
const ROWS_IN_A_PIECE = 200;
/** No piece begins this close before a ping. The wake that rings it goes on with the rest. */
const CLEAR_OF_PINGS_MS = 3 * SECOND_MS;

/**
 * Called at every wake. What it erases cannot be brought back, so ages count up to a reading of the clock that has
 * stood for a day: a clock that is briefly years ahead erases nothing.
 */
export async function keepHouse(engine: Engine): Promise<void> {
  const { clock } = engine.device;
  const asOfMs = await getMeta('housekeepingAsOfMs');
  if (asOfMs !== undefined && asOfMs <= clock.nowMs()) {
    if (clock.nowMs() < asOfMs + DAY_MS) return;
    for (const job of JOBS) {
      do {
        if (await nextPingWithin(CLEAR_OF_PINGS_MS, clock.nowMs())) return;
      } while (await engine.write(() => job(asOfMs, ROWS_IN_A_PIECE)));
    }
  }
  await setMeta('housekeepingAsOfMs', clock.nowMs());
}
