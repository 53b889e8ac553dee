/** Reads the record: what became of a timer's occurrences, and what was done in a period. */

import { db } from '@/lib/store/database';
import { type Occurrence, occurrenceId, occurrenceRange } from '@/lib/store/occurrence';
import type { Timer } from '@/lib/store/rows';
import type { TimeContext } from '@/lib/time/context';
import { HOUR_MS } from '@/lib/time/durations';
import { occurrencesAfter } from '@/lib/time/recurrence';
import type { Period } from '@/lib/time/when';
import { upcomingMoments } from './status';

/** Done this long after its time, it counts as late. */
const LATE_MS = HOUR_MS;
/** Of the occurrences that are worked out from the rule, rather than read. */
const MOST_WORKED_OUT = 1000;
/** How far back a long gap's first entry is looked for. */
const ENTRIES_BEFORE = 50;

export interface LogEntry {
  /** The moment that the rule named. A `record` Command takes it as `occurrenceAtMs`. */
  dueAtMs: number;
  /** `waiting` has rung and has had no answer. */
  state: 'done' | 'late' | 'skipped' | 'missed' | 'waiting' | 'ahead';
  /** When it was done or skipped. */
  answeredAtMs?: number;
  /** When it rings instead, if it was snoozed or moved. */
  putOffToMs?: number;
  note?: string;
}

export function isDone({ state }: LogEntry): boolean {
  return state === 'done' || state === 'late';
}

/** The timer's occurrences in the period, past and to come, oldest first. */
export async function logOf(timer: Timer, period: Period, context: TimeContext): Promise<LogEntry[]> {
  const records = await recordsAround(timer.id, period);
  const pings = await db.pings.where('openTimerId').equals(timer.id).toArray();
  const mains = pings.filter(({ role }) => role === 'main');
  const entries = new Map<number, LogEntry>();
  const put = (entry: LogEntry): unknown => entries.set(entry.dueAtMs, entry);

  for (const dueAtMs of records.flatMap((record) => missedAfter(record, timer, period, context)))
    put({ dueAtMs, state: 'missed' });
  for (const dueAtMs of upcomingMoments(timer, context, MOST_WORKED_OUT, period.fromMs)) {
    if (!mains.some((ping) => ping.dueAtMs === dueAtMs)) put({ dueAtMs, state: 'ahead' });
  }
  for (const { occurrenceAtMs, dueAtMs, state } of mains) {
    const namedMs = occurrenceAtMs ?? dueAtMs;
    const putOffToMs = namedMs === dueAtMs ? undefined : dueAtMs;
    put({ dueAtMs: namedMs, putOffToMs, state: state === 'pending' ? 'ahead' : 'waiting' });
  }
  for (const { dueAtMs, outcome, atMs, note } of records) {
    const open = entries.get(dueAtMs);
    if (outcome === 'open') {
      if (open) put({ ...open, note });
    } else if (outcome === 'missed') put({ dueAtMs, state: outcome, note });
    else {
      const isLate = outcome === 'done' && !timer.isUndated && atMs - dueAtMs > LATE_MS;
      put({ dueAtMs, state: isLate ? 'late' : outcome, answeredAtMs: atMs, note });
    }
  }
  return [...entries.values()]
    .filter(({ dueAtMs }) => dueAtMs >= period.fromMs && dueAtMs < period.untilMs)
    .sort((a, b) => a.dueAtMs - b.dueAtMs);
}

/** The moments that the rule named for what waits or is next, however far those have been moved. */
export async function openOccurrencesOf({ id }: Timer): Promise<number[]> {
  const pings = await db.pings.where('openTimerId').equals(id).toArray();
  return pings.filter(({ role }) => role === 'main').map(({ occurrenceAtMs, dueAtMs }) => occurrenceAtMs ?? dueAtMs);
}

/** Those of the period, and a few before it. */
async function recordsAround(timerId: string, { fromMs, untilMs }: Period): Promise<Occurrence[]> {
  // Keys sort as text, which is the order of their moments only while those have thirteen digits.
  const keyAt = (atMs: number): string => occurrenceId(timerId, Math.min(Math.max(atMs, 1e12), 1e13 - 1));
  const [firstKey] = occurrenceRange(timerId);
  const [before, within] = await Promise.all([
    db.occurrences.where('id').between(firstKey, keyAt(fromMs)).reverse().limit(ENTRIES_BEFORE).toArray(),
    db.occurrences.where('id').between(keyAt(fromMs), keyAt(untilMs)).toArray(),
  ]);
  return [...before, ...within];
}

/** The occurrences that one entry stands for besides its own, after a long time with the browser closed. */
function missedAfter(record: Occurrence, { repeat }: Timer, period: Period, context: TimeContext): number[] {
  const { dueAtMs, missedUntilMs } = record;
  if (!repeat || missedUntilMs === undefined || missedUntilMs <= period.fromMs) return [];
  const moments = occurrencesAfter(repeat, Math.max(dueAtMs, period.fromMs - 1), context, MOST_WORKED_OUT);
  return moments.filter((atMs) => atMs < missedUntilMs);
}

export interface DoneThing {
  timer: Timer;
  record: Occurrence;
}

/** What was done in the period, whenever it was due, oldest first. */
export async function doneIn({ fromMs, untilMs }: Period): Promise<DoneThing[]> {
  const answered = await db.occurrences.where('[atMs+timerId]').between([fromMs, ''], [untilMs, '']).toArray();
  const records = answered.filter(({ outcome }) => outcome === 'done');
  const timers = await db.timers.bulkGet(records.map(({ timerId }) => timerId));
  return records.flatMap((record, index) => {
    const timer = timers[index];
    return timer && !timer.isTombstone ? { timer, record } : [];
  });
}
