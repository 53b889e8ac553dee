/**
 * A long change is written down whole, as chores, in the transaction that decides it. The engine then carries them out,
 * a transaction each, with a pass between them and before any other write. A new worker does what a killed one left.
 */

import { db } from '@/lib/store/database';
import type { Chore, UndoEntry } from '@/lib/store/undo';
import { cancel } from './answer';
import { timersById } from './queries';
import { draftEdits, saveUserEdits } from './repository';
import { takeBackSlice } from './reverse';
import { slicesOf } from './slices';
import { isOpenToDo } from './undated';
import { recordSliced, reversalOf } from './undo';

/**
 * Deletes many timers, as one change to undo. Resolves to the id of that change.
 * @param subscription Whose meetings they are. Those that are over then stay, as history.
 */
export async function cancelInSlices(
  ids: string[],
  label: string,
  subscription?: UndoEntry['holder'],
): Promise<number> {
  const undoId = await recordSliced(label, ids, subscription);
  const isWithdrawn = subscription !== undefined;
  await db.chores.bulkAdd(slicesOf(ids).map((some): Chore => ({ does: 'cancel', ids: some, undoId, isWithdrawn })));
  return undoId;
}

export async function hasChores(): Promise<boolean> {
  return (await db.chores.limit(1).primaryKeys()).length > 0;
}

/** Resolves to the ids of the timers that it changed. */
export async function doNextChore(nowMs: number): Promise<string[]> {
  const chore = await takeNextChore();
  if (!chore) return [];
  return chore.does === 'cancel' ? cancelSlice(chore, nowMs) : takeBackSlice(chore.sliceId, nowMs);
}

export async function takeNextChore(): Promise<Chore | undefined> {
  const [chore] = await db.chores.limit(1).toArray();
  if (chore) await db.chores.delete(chore.id);
  return chore;
}

async function cancelSlice({ ids, undoId, isWithdrawn }: Chore & { does: 'cancel' }, nowMs: number): Promise<string[]> {
  const wanted = (await timersById(ids))
    .filter((timer) => (isWithdrawn ? timer.listing || isOpenToDo(timer) : timer.deletedAtMs === undefined))
    .map(({ id }) => id);
  const edits = await draftEdits(wanted);
  for (const { after } of edits) {
    if (isWithdrawn) after.timer.source &&= { ...after.timer.source, isWithdrawn };
    cancel(after, nowMs);
    after.timer.revision++;
  }
  await saveUserEdits(edits, nowMs);
  await db.undoSlices.add({ undoId, timers: edits.map(reversalOf) });
  return wanted;
}
