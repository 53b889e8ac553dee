/** The user's own word on what became of an occurrence. */

import { wordingOf } from '@/lib/language';
import type { RecordCommand } from '@/lib/store/command';
import { db } from '@/lib/store/database';
import { decidedAtMs, newOccurrence, type Occurrence, occurrenceId } from '@/lib/store/occurrence';
import type { Ping } from '@/lib/store/rows';
import type { Present } from '@/lib/store/settings';
import { latestOccurrence } from '@/lib/time/recurrence';
import { Refusal } from '../refusal';
import { takeOccurrence } from './arm';
import { closeOccurrence } from './close';
import { noteRecords } from './outbox';
import { namedMoment, openPings, type TimerState } from './state';

export interface Correction {
  before: Occurrence;
  after: Occurrence;
}

/** Closes the occurrence's pings, if it has any, and gives its entry in the record. Nothing is stored yet. */
export async function correct(state: TimerState, command: RecordCommand, present: Present): Promise<Correction> {
  const { id, occurrenceAtMs, outcome, atMs, note } = command;
  const { repeat, title, spentOccurrencesMs } = state.timer;
  const { refusals } = wordingOf(present);
  const stored = await db.occurrences.get(occurrenceId(id, occurrenceAtMs));
  const open = openPingOf(state, occurrenceAtMs);
  const isByRule = repeat && latestOccurrence(repeat, occurrenceAtMs, present) === occurrenceAtMs;
  if (!stored && !open && !isByRule) throw new Refusal('not_found', refusals.wasNotDueThen(title));
  const isAhead = occurrenceAtMs > present.nowMs;
  if ((atMs ?? 0) > present.nowMs || (isAhead && outcome === 'missed'))
    throw new Refusal('invalid_input', refusals.hasNotHappened);

  const before = stored ?? newOccurrence(id, occurrenceAtMs, 'open');
  const isUnreached = isAhead && before.outcome === 'open' && !spentOccurrencesMs?.includes(occurrenceAtMs);
  if (outcome && (open || isUnreached))
    closeOccurrence(state, open ?? takeOccurrence(state, occurrenceAtMs), outcome, present);

  const after = { ...before, note: (note ?? before.note) || undefined };
  if (outcome && outcome !== before.outcome) {
    after.outcome = outcome;
    // Of one that is put right afterwards, the true time is not known.
    after.atMs = outcome !== 'missed' && (open || isAhead) ? present.nowMs : occurrenceAtMs;
  }
  if (atMs !== undefined && after.outcome === 'done') after.atMs = atMs;
  if (after.outcome === 'done' || after.outcome === 'skipped') await moveFirstMissedPast(occurrenceAtMs, state);
  return { before, after };
}

/** What waits must not go on saying "first missed" of an occurrence that was not missed after all. */
async function moveFirstMissedPast(occurrenceAtMs: number, state: TimerState): Promise<void> {
  const ping = openPings(state).find(({ missedSinceMs }) => missedSinceMs === occurrenceAtMs);
  if (!ping) return;
  const { id } = state.timer;
  const nextMissed = await db.occurrences
    .where('id')
    .between(occurrenceId(id, occurrenceAtMs), occurrenceId(id, namedMoment(ping)), false, false)
    .filter(({ outcome }) => outcome === 'missed')
    .first();
  ping.missedSinceMs = nextMissed?.dueAtMs;
}

function openPingOf(state: TimerState, occurrenceAtMs: number): Ping | undefined {
  return openPings(state).findLast((ping) => ping.role === 'main' && namedMoment(ping) === occurrenceAtMs);
}

/** Each is stamped later than the entry that it replaces, so that it also stands on another device. */
export async function writeCorrections(records: Occurrence[], nowMs: number): Promise<void> {
  if (records.length === 0) return;
  const stored = await db.occurrences.bulkGet(records.map(({ id }) => id));
  const stamped = records.map((record, index) => ({
    ...record,
    correctedAtMs: Math.max(nowMs, decidedAtMs(stored[index] ?? record) + 1),
  }));
  await db.occurrences.bulkPut(stamped);
  await noteRecords(stamped, stored);
}
