/** When something is said to have happened. Such words look back, where all others look ahead. */

import type { TimeContext } from '@/lib/time/context';
import { weekdayOf } from '@/lib/time/day-number';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '@/lib/time/durations';
import type { Period } from '@/lib/time/when';
import type { ReportedTime } from '../done-report';
import { isElapsed } from '../length';
import { namesDay, type TimeParts } from '../time-parts';
import { readingsOf } from './hours';
import { resolvePeriod } from './period';
import { momentOf, wallOf } from './wall-day';

/** "At 7", said at three minutes to. */
const ROUNDING_MS = 10 * MINUTE_MS;
const NIGHT_ENDS_MINUTES = 6 * 60;

function isSmallHours({ nowMs, zone }: TimeContext): boolean {
  return wallOf(nowMs, zone).minutes < NIGHT_ENDS_MINUTES;
}

/** A weekday here is today, or the one just gone. So is "tonight", after midnight. */
export function pastPeriod(parts: TimeParts | undefined, context: TimeContext): Period | null {
  if (!parts) return null;
  const isTonight = parts.daysAhead === 0 && parts.dayParts?.some(({ name }) => name === 'night' || name === 'evening');
  if (isTonight && isSmallHours(context)) return resolvePeriod({ ...parts, daysAhead: -1 }, context);
  const isToday = !parts.which && parts.weekdays?.join() === String(weekdayOf(wallOf(context.nowMs, context.zone).day));
  const isGone = parts.weekdays && !parts.period && !parts.monthDays && !isToday;
  const period = resolvePeriod(isGone ? { ...parts, which: 'last' } : parts, context);
  // So is a date with no year.
  if (!period || period.fromMs <= context.nowMs || parts.year || !(parts.monthDays || parts.month)) return period;
  const backMs = (parts.month ? 365 : 31) * DAY_MS;
  return resolvePeriod(parts, { ...context, nowMs: context.nowMs - backMs + DAY_MS });
}

function momentsOf(parts: TimeParts, day: number, context: TimeContext): number[] {
  const { nowMs, zone } = context;
  const [clock] = parts.clocks ?? [];
  if (!clock) return [];
  const readings = readingsOf(clock, parts.dayParts?.[0]);
  const onDay = (it: number): number[] =>
    readings
      .map((minutes) => momentOf(it, minutes, zone))
      .filter((atMs) => atMs <= nowMs + ROUNDING_MS)
      .sort((a, b) => b - a);
  const moments = onDay(day);
  // Past midnight, "at 11" was the evening before.
  return (moments.length === 0 && isSmallHours(context) && !namesDay(parts) ? onDay(day - 1) : moments).map((atMs) =>
    Math.min(atMs, nowMs),
  );
}

/** Undefined if the time is still to come, or cannot be placed. */
export function pastTime(parts: TimeParts, context: TimeContext): ReportedTime | undefined {
  const { nowMs, zone } = context;
  const dayOf = (atMs: number): Period => {
    const { day } = wallOf(atMs, zone);
    return { fromMs: momentOf(day, 0, zone), untilMs: momentOf(day + 1, 0, zone) };
  };
  if (parts.offset && isElapsed(parts.offset)) {
    const atMs = nowMs + parts.offset.seconds * SECOND_MS;
    return atMs > nowMs ? undefined : { day: dayOf(atMs), momentsMs: [atMs] };
  }
  const named = pastPeriod(namesDay(parts) ? parts : { ...parts, daysAhead: 0 }, context);
  if (!named || parts.repeats || parts.period) return undefined;
  const momentsMs = momentsOf(parts, wallOf(named.fromMs, zone).day, context);
  const day = dayOf(momentsMs[0] ?? named.fromMs);
  if (day.fromMs > nowMs || (parts.clocks && momentsMs.length === 0)) return undefined;
  return { day, part: parts.dayParts && named, momentsMs };
}
