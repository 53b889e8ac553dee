/** Turns sync on and off. What was here before goes into the outbox in pieces, so that no ping waits for it. */

import { giveWayToPing } from '@/lib/engine/give-way';
import { ownChanges } from '@/lib/engine/items/outbox';
import { draftEdits } from '@/lib/engine/items/repository';
import { isShared, recordChangesOf, sharedItemOf } from '@/lib/engine/items/shared-fields';
import type { TimerState } from '@/lib/engine/items/state';
import { db } from '@/lib/store/database';
import { setMeta } from '@/lib/store/meta';
import { decidedAtMs, occurrenceRange } from '@/lib/store/occurrence';
import type { Fields } from '@/lib/store/shared-item';
import type { Collection, Sync } from '@/lib/store/sync';
import { PAST_OCCURRENCES_KEPT } from './fields';
import { isOpenItem } from './missing';
import type { Session } from './session';

const AT_ONCE = 100;
/** Behind whatever the user does meanwhile. */
const JOINING_DUE_MS = 1;

/** The items stay, here and on the server. */
export async function stopSync(): Promise<void> {
  await Promise.all([setMeta('sync', undefined), db.syncStates.clear(), db.outbox.clear()]);
}

export async function startSync(collection: Collection, skewMs: number): Promise<void> {
  await stopSync();
  await setMeta('sync', {
    ...collection,
    skewMs,
    deviceId: crypto.randomUUID().slice(0, 8),
    joinAfterId: '',
    unreadable: [],
  });
}

async function wholeItem(state: TimerState, sync: Sync): Promise<Fields> {
  const { timer } = state;
  const fields = ownChanges(sharedItemOf(state), timer.edit.atMs, sync);
  if (!timer.repeat) return fields;
  const records = db.occurrences.where('id').between(...occurrenceRange(timer.id));
  for (const record of await records.reverse().limit(PAST_OCCURRENCES_KEPT).toArray()) {
    const atMs = decidedAtMs(record);
    if (atMs > 0) Object.assign(fields, ownChanges(recordChangesOf(timer, undefined, record), atMs, sync));
  }
  return fields;
}

export async function joinItems(session: Session): Promise<void> {
  while (session.sync.joinAfterId !== undefined) {
    const afterId = session.sync.joinAfterId;
    await giveWayToPing(session.engine);
    await session.write(async () => {
      const timers = await db.timers.where('id').above(afterId).limit(AT_ONCE).toArray();
      const open = timers.filter((timer) => isShared(timer) && isOpenItem(timer));
      for (const { after } of await draftEdits(open.map(({ id }) => id))) {
        const timerId = after.timer.id;
        const row = await db.outbox.get(timerId);
        const changes = { ...(await wholeItem(after, session.sync)), ...row?.changes };
        await db.outbox.put({ timerId, version: 0, dueAtMs: JOINING_DUE_MS, ...row, changes });
      }
      await session.update({ joinAfterId: timers.at(AT_ONCE - 1)?.id });
    });
  }
}
