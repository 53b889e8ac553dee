/** "Did I take my pill?" The answer is what was recorded, with its day and time, and never a bare yes or no. */

import type { Change } from '@/lib/engine/items/change';
import { findTimers } from '@/lib/engine/items/find';
import { doneIn, isDone, type LogEntry, logOf } from '@/lib/engine/items/log';
import { isNamed } from '@/lib/engine/items/match';
import { distinct, recentTimers, timersById } from '@/lib/engine/items/queries';
import type { Outcome } from '@/lib/features/outcome';
import type { Request, Target } from '@/lib/language/core/reading';
import { wallOf } from '@/lib/language/core/resolve/wall-day';
import { chatWordingOf, grammarOf } from '@/lib/language/index';
import type { RecordCommand } from '@/lib/store/command';
import type { Timer } from '@/lib/store/rows';
import type { Present } from '@/lib/store/settings';
import type { Turn } from '@/lib/store/turn';
import { DAY_MS } from '@/lib/time/durations';
import { startOfDayMs } from '@/lib/time/wall-clock';
import type { Period } from '@/lib/time/when';
import { outcomeOf } from './confirm';

const TIMERS_SEARCHED = 500;
const TIMERS_REPORTED = 3;
/** Where all of someone's are asked for. */
const MOST_REPORTED = 20;
const DAYS_SEARCHED = 400;
const DONE_LISTED = 30;
const OCCURRENCES_REPORTED = 6;

export async function wasDone(
  { target, asksForLast }: Request & { type: 'was-done' },
  last: Turn | undefined,
  present: Present,
): Promise<Outcome> {
  const { lookups } = chatWordingOf(present);
  const { name } = target;
  // The day and the time say which occurrence is meant, not which timer.
  const byName = { ...target, period: null, clockMinutes: [] };
  const found = name
    ? await findTimers(byName, present, await recentTimers(TIMERS_SEARCHED))
    : { timers: await timersMeantByIt(target.all && !target.pointsBack ? undefined : last), isNear: false };
  const latestFirst = found.timers.sort((a, b) => b.updatedAtMs - a.updatedAtMs);
  // "Did dad take it?" is about what was just spoken of, else about what he takes again and again.
  const spokenOf = latestFirst.filter(({ id }) => last?.timerIds.includes(id));
  const likeliest = target.pointsBack ? [target.all ? [] : spokenOf, latestFirst.filter(({ repeat }) => repeat)] : [];
  const timers = (likeliest.find(({ length }) => length > 0) ?? latestFirst).slice(
    0,
    target.all ? MOST_REPORTED : TIMERS_REPORTED,
  );
  if (timers.length === 0)
    return { reply: name ? lookups.nothingFound(byName) : chatWordingOf(present).record.whichReminder };

  const lines: string[] = [];
  for (const timer of timers) {
    const earlier = asksForLast ? await lastDoneLine(timer, present) : [];
    lines.push(...new Set([...earlier, ...(await recordLines(timer, target, present))]));
  }
  // "Take my pill" names a reminder that is only called "pill".
  const { tellsOf } = grammarOf(present).dialogue;
  const isDoubtful =
    found.isNear && !timers.every(({ title }) => isNamed({ title: name ?? '' }, title) || tellsOf(name ?? '', title));
  return {
    reply: [...(isDoubtful ? [`${lookups.nothingFound(byName)} ${lookups.theClosest}`] : []), ...lines].join('\n'),
    timers,
  };
}

/** With nothing spoken of, "it" is one of the repeats that have rung, the latest first. */
async function timersMeantByIt(last: Turn | undefined): Promise<Timer[]> {
  if (last?.timerIds.length) return timersById(last.timerIds);
  const rung = (await recentTimers(TIMERS_SEARCHED)).filter(({ repeat, lastRangAtMs }) => repeat && lastRangAtMs);
  return rung.sort((a, b) => (b.lastRangAtMs ?? 0) - (a.lastRangAtMs ?? 0));
}

async function recordLines(timer: Timer, { period, clockMinutes }: Target, present: Present): Promise<string[]> {
  const { record } = chatWordingOf(present);
  const { nowMs, zone } = present;
  const { title } = timer;
  if (timer.isUndated) return [record.toDoLine(title, timer.doneAtMs, present)];
  const today = { fromMs: startOfDayMs(nowMs, zone), untilMs: startOfDayMs(nowMs, zone, 1) };
  const due = await logOf(timer, period ?? today, present);
  const all = period && due.length === 0 ? await fromOtherDays(timer, period, present) : due;
  const atClock = all.filter(({ dueAtMs }) => clockMinutes.includes(wallOf(dueAtMs, zone).minutes));
  const entries = atClock.length > 0 ? atClock : all;
  // With nothing due yet today, the last one before it; or, if it has never been due, the first to come.
  const nearest =
    !period && entries.every(({ state }) => state === 'ahead') ? await nearestEntry(timer, today, present) : [];
  const reported = [...nearest.filter(({ dueAtMs }) => dueAtMs !== entries[0]?.dueAtMs), ...entries];
  const [first] = reported;
  if (!first) return [record.noRecord(title)];
  if (!period && timer.revision === 0 && first.state === 'ahead')
    return [record.notRungYet(title, first.dueAtMs, present)];
  const lineOf = (entry: LogEntry): string => record.line(title, entry, present);
  if (reported.length <= OCCURRENCES_REPORTED) return reported.map(lineOf);

  const counts = [...Map.groupBy(reported, ({ state }) => state)].map(([state, { length }]) => [state, length]);
  const lapses = reported.filter((entry) => !isDone(entry) && entry.state !== 'ahead');
  const latest = (lapses.length > 0 ? lapses : reported.filter(isDone).slice(-1)).slice(-OCCURRENCES_REPORTED);
  return [record.tally(title, Object.fromEntries(counts)), ...latest.map(lineOf)];
}

/** Sunday's dose may have been moved to Monday, or taken then. */
async function fromOtherDays(timer: Timer, { fromMs, untilMs }: Period, present: Present): Promise<LogEntry[]> {
  const marginMs = DAYS_SEARCHED * DAY_MS;
  const around = await logOf(timer, { fromMs: fromMs - marginMs, untilMs: untilMs + marginMs }, present);
  const isWithin = (atMs: number | undefined): boolean => atMs !== undefined && atMs >= fromMs && atMs < untilMs;
  return around.filter(({ answeredAtMs, putOffToMs }) => isWithin(answeredAtMs) || isWithin(putOffToMs));
}

async function lastDoneLine(timer: Timer, present: Present): Promise<string[]> {
  const { nowMs } = present;
  const period = { fromMs: nowMs - DAYS_SEARCHED * DAY_MS, untilMs: nowMs };
  const entry = timer.isUndated ? undefined : (await logOf(timer, period, present)).findLast(isDone);
  return entry ? [chatWordingOf(present).record.line(timer.title, entry, present)] : [];
}

async function nearestEntry(timer: Timer, today: Period, present: Present): Promise<LogEntry[]> {
  const before = await logOf(timer, { fromMs: today.fromMs - DAYS_SEARCHED * DAY_MS, untilMs: today.fromMs }, present);
  if (before.length > 0) return before.slice(-1);
  return (await logOf(timer, { fromMs: today.fromMs, untilMs: Infinity }, present)).slice(0, 1);
}

/** Says what the record now holds of each occurrence that the commands were about. */
export async function confirmRecord(commands: RecordCommand[], change: Change, present: Present): Promise<Outcome> {
  const { record } = chatWordingOf(present);
  const lines: string[] = [];
  for (const { id, occurrenceAtMs } of commands) {
    const timer = change.timers.find((it) => it.id === id);
    const [entry] = timer ? await logOf(timer, { fromMs: occurrenceAtMs, untilMs: occurrenceAtMs + 1 }, present) : [];
    if (timer && entry) lines.push(record.line(timer.title, entry, present));
  }
  return outcomeOf(change, record.recorded(lines));
}

/** "What did I get done today?" A repeat takes one line, however often it was done. */
export async function whatWasDone(period: Period, present: Present): Promise<Outcome> {
  const { record } = chatWordingOf(present);
  const done = (await doneIn(period)).filter(({ timer }) => timer.kind !== 'countdown' && timer.kind !== 'alarm');
  const byTimer = [...Map.groupBy(done, ({ timer }) => timer.id).values()];
  const lines = byTimer.slice(0, DONE_LISTED).map((own) =>
    record.doneLine(
      own[0]?.timer.title ?? '',
      own.map((it) => it.record.atMs),
      present,
    ),
  );
  return {
    reply: record.doneIn(period, lines, byTimer.length, present),
    timers: distinct(done.map(({ timer }) => timer)),
  };
}
