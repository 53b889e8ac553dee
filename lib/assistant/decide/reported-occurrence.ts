/** Which occurrence of a repeat "at 7", "this morning" or no time at all is about. */

import { type LogEntry, logOf, openOccurrencesOf } from '@/lib/engine/items/log';
import type { DoneReport, ReportedTime } from '@/lib/language/core/done-report';
import type { Timer } from '@/lib/store/rows';
import type { TimeContext } from '@/lib/time/context';
import { DAY_MS, HOUR_MS } from '@/lib/time/durations';
import { startOfDayMs } from '@/lib/time/wall-clock';
import type { Period } from '@/lib/time/when';

/** A dose is given up to this long before its time, and after it. */
const EARLY_MS = 2 * HOUR_MS;
const LATE_MS = 5 * HOUR_MS;
/** A time of day with no am or pm is the latest such, if that was this recent. */
const RECENT_MS = 4 * HOUR_MS;

export interface Due {
  timer: Timer;
  entry: LogEntry;
  /** When the words say that it was done. */
  atMs?: number;
}

export interface Reported {
  /** With several, the user is asked which. */
  due: Due[];
  isSure: boolean;
}

function isIn({ fromMs, untilMs }: Period, { entry }: Due): boolean {
  return [entry.dueAtMs, entry.putOffToMs ?? entry.dueAtMs].some((atMs) => atMs >= fromMs && atMs < untilMs);
}

function isUnsettled({ entry: { state } }: Due): boolean {
  return state === 'waiting' || state === 'missed' || state === 'ahead';
}

/** Of each timer, the occurrence that is nearest to the moment, if it is near at all. */
function nearTo(atMs: number, all: Due[]): Due[] {
  const distance = ({ entry }: Due): number => Math.abs((entry.putOffToMs ?? entry.dueAtMs) - atMs);
  const near = all.filter(
    ({ entry: { dueAtMs, putOffToMs = dueAtMs } }) => atMs >= dueAtMs - EARLY_MS && atMs <= putOffToMs + LATE_MS,
  );
  return [...Map.groupBy(near, ({ timer }) => timer.id).values()].flatMap((own) =>
    own.toSorted((a, b) => distance(a) - distance(b)).slice(0, 1),
  );
}

function atClock({ day, momentsMs }: ReportedTime, all: Due[], nowMs: number): Reported {
  const readings = momentsMs.map((atMs) => nearTo(atMs, all).map((due) => ({ ...due, atMs })));
  const [latest = []] = readings;
  const due = latest.length > 0 && nowMs - (momentsMs[0] ?? 0) < RECENT_MS ? latest : readings.flat();
  const unsettled = due.filter(isUnsettled);
  if (due.length > 0) return { due: unsettled.length > 0 ? unsettled : due, isSure: true };
  const [atMs] = momentsMs;
  const before = all.filter((it) => isIn(day, it) && it.entry.dueAtMs <= (atMs ?? 0));
  const thatDay = before.length > 0 ? before : all.filter((it) => isIn(day, it));
  return { due: thatDay.map((it) => ({ ...it, atMs })), isSure: before.length === 1 };
}

function inPart({ day, part }: ReportedTime, all: Due[], nowMs: number): Reported {
  const thatDay = all.filter((it) => isIn(day, it));
  const named = part ? all.filter((it) => isIn(part, it)) : thatDay;
  const isDue = ({ entry }: Due): boolean => entry.dueAtMs <= nowMs + EARLY_MS;
  const pool = named.length > 0 ? named : thatDay;
  const due = pool.some(isDue) ? pool.filter(isDue) : pool;
  // The hour is not known, so a part of the day that is over is taken to mean "on time".
  const isOnTime = named.length > 0 && (part ?? day).untilMs <= nowMs;
  return {
    due: due.map((it) => (isOnTime && isUnsettled(it) ? { ...it, atMs: it.entry.dueAtMs } : it)),
    isSure: named.some(isDue),
  };
}

/** On a day when it was not due, the words can only be about what still waited from before. */
function doneLate({ day, part, momentsMs }: ReportedTime, all: Due[], nowMs: number): Reported {
  const waiting = all.filter(({ entry }) => entry.state === 'waiting' && entry.dueAtMs < day.fromMs);
  const { fromMs, untilMs } = part ?? day;
  const atMs = momentsMs[0] ?? (untilMs <= nowMs ? (fromMs + untilMs) / 2 : undefined);
  return { due: waiting.map((it) => ({ ...it, atMs })), isSure: false };
}

/** With no time said: what waits, else the one nearest to now, else today's. */
function unstated(all: Due[], today: Period, nowMs: number): Reported {
  const isSnoozed = ({ entry }: Due): boolean => entry.state === 'ahead' && entry.dueAtMs <= nowMs;
  const soon = nearTo(nowMs, all).filter(({ entry }) => entry.state === 'ahead');
  const waiting = all.filter((it) => it.entry.state === 'waiting' || isSnoozed(it));
  if (waiting.length > 0) return { due: [...new Set([...waiting, ...soon])], isSure: true };
  const near = nearTo(nowMs, all);
  if (near.length > 0) return { due: near, isSure: false };
  const todays = all.filter((it) => isIn(today, it));
  const latest = todays.filter(({ entry }) => entry.dueAtMs <= nowMs).slice(-1);
  const next = all.filter(({ entry }) => entry.state === 'ahead').slice(0, 1);
  return { due: latest.length > 0 ? latest : next, isSure: false };
}

export async function occurrencesReported(
  { time }: DoneReport,
  timers: Timer[],
  context: TimeContext,
): Promise<Reported> {
  const { nowMs, zone } = context;
  const today = { fromMs: startOfDayMs(nowMs, zone), untilMs: startOfDayMs(nowMs, zone, 1) };
  const { fromMs, untilMs } = time?.day ?? today;
  const logs = await Promise.all(
    timers.map(async (timer) => {
      // What waits may be from long ago, or moved here from another day, and the next may be far off.
      const openMs = await openOccurrencesOf(timer);
      const ownMs = time ? openMs.filter((atMs) => atMs < fromMs) : openMs;
      const around = { fromMs: Math.min(fromMs, ...ownMs) - DAY_MS, untilMs: Math.max(untilMs, ...ownMs) + DAY_MS };
      return (await logOf(timer, around, context)).map((entry) => ({ timer, entry }));
    }),
  );
  const all = logs.flat().sort((a, b) => a.entry.dueAtMs - b.entry.dueAtMs);
  if (!time) return unstated(all, today, nowMs);
  const thatDay = time.momentsMs.length > 0 ? atClock(time, all, nowMs) : inPart(time, all, nowMs);
  return thatDay.due.length > 0 ? thatDay : doneLate(time, all, nowMs);
}
