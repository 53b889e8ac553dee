/** A course that goes on for some days more, or fewer. Its doses stay where they are. */

import type { TimeContext } from '@/lib/time/context';
import { DAY_MS, SECOND_MS } from '@/lib/time/durations';
import { latestOccurrence, occurrencesAfter } from '@/lib/time/recurrence';
import type { Recurrence } from '@/lib/time/recurrence-rule';
import { placeInZone } from '@/lib/time/wall-clock';
import type { When } from '@/lib/time/when';
import { wallOf } from '../wall-day';
import { endingAt } from './rule';

/** Undefined unless it is a course: a repeat with an end. */
export function endOfCourse(repeat: Recurrence | undefined, { zone }: TimeContext, daysMore = 0): number | undefined {
  if (repeat?.type === 'interval') return repeat.untilMs && repeat.untilMs + daysMore * DAY_MS;
  if (repeat?.type !== 'calendar' || !repeat.until) return undefined;
  return placeInZone(Temporal.PlainDateTime.from(repeat.until).add({ days: daysMore }), repeat.zone ?? zone);
}

/** From its first dose to its last. Three a day from Monday noon to the next Monday's morning are seven days. */
export function daysOfCourse(repeat: Recurrence, setAtMs: number, context: TimeContext): number | undefined {
  const endMs = endOfCourse(repeat, context);
  const [firstMs] = occurrencesAfter(repeat, setAtMs, context, 1);
  if (endMs === undefined || firstMs === undefined) return undefined;
  const [first, last] = [firstMs, latestOccurrence(repeat, endMs, context) ?? endMs].map((atMs) =>
    wallOf(atMs, context.zone),
  );
  return first && last && last.day - first.day + Number(last.minutes >= first.minutes);
}

/** A new interval with no start of its own counts from the last dose, and not from when it was typed. */
function fromLastDose(old: Recurrence | undefined, to: When, context: TimeContext): When {
  const { repeat } = to;
  if (old?.type !== 'interval' || repeat?.type !== 'interval') return to;
  const gapMs = repeat.everySeconds * SECOND_MS;
  const lastMs = latestOccurrence(old, context.nowMs, context);
  const atMs = lastMs !== null && repeat.firstAtMs === context.nowMs + gapMs ? lastMs + gapMs : 0;
  return atMs > context.nowMs ? { ...to, atMs, repeat: { ...repeat, firstAtMs: atMs } } : to;
}

/** A course that is given a new rhythm still ends when it did, unless the words give it another end. */
function withEndOf(old: Recurrence | undefined, to: When, context: TimeContext): When {
  const endMs = endOfCourse(old, context);
  const { repeat } = to;
  if (endMs === undefined || endMs < to.atMs || endOfCourse(repeat, context) !== undefined) return to;
  return repeat?.type === 'calendar' || repeat?.type === 'interval'
    ? { ...to, repeat: endingAt(repeat, endMs, context.zone) }
    : to;
}

/** A new rule that takes over from an old one. */
export function inPlaceOf(old: Recurrence | undefined, to: When, context: TimeContext): When {
  return withEndOf(old, fromLastDose(old, to, context), context);
}

/** Null if it is no course, or would have nothing left to ring. */
export function lengthened(old: Recurrence | undefined, days: number, context: TimeContext): When | null {
  const endMs = endOfCourse(old, context, days);
  if (endMs === undefined || (old?.type !== 'calendar' && old?.type !== 'interval')) return null;
  const longer = endingAt(old, endMs, context.zone);
  const [atMs] = occurrencesAfter(longer, context.nowMs, context, 1);
  if (atMs === undefined) return null;
  const repeat = endingAt(old, latestOccurrence(longer, endMs, context) ?? endMs, context.zone);
  return { atMs, basis: old.type === 'calendar' ? 'clock' : 'elapsed', repeat };
}
