import type { TimeContext } from '@/lib/time/context';
import type { Period } from '@/lib/time/when';
import { isElapsed } from '../length';
import { namesDay, type TimeParts } from '../time-parts';
import { daysOfPeriod } from './period-days';
import { daysOfRange, type FirstAndLast, ringingDays } from './range';
import { addDays, momentOf, wallOf } from './wall-day';

export const HOURS_OF_DAY_PART = {
  dateAlone: [0, 24],
  morning: [0, 12],
  noon: [11, 14],
  afternoon: [12, 18],
  endOfDay: [0, 24],
  evening: [17, 24],
  night: [17, 28],
} as const;

export function firstAndLastDay(parts: TimeParts, today: number, context: TimeContext): FirstAndLast | null {
  if (parts.range && !parts.weekdays) return daysOfRange(parts.range, today, context);
  if (parts.period && !parts.weekdays && !parts.monthDays) return daysOfPeriod(parts.period, today);
  const readings = (parts.weekdays ?? [null]).map((weekday) => (weekday ? { ...parts, weekdays: [weekday] } : parts));
  const days = readings.flatMap((reading) => {
    const candidates = ringingDays(reading, today, context);
    const isWholeMonth = parts.month !== undefined && !parts.monthDays;
    const endOf = (day: number): number => (isWholeMonth ? daysOfPeriod({ unit: 'month', ahead: 0 }, day)[1] : day);
    const day = candidates.find((it) => endOf(it) >= today) ?? candidates[0];
    return day === undefined ? [] : [day, endOf(day)];
  });
  return days.length > 0 ? [Math.min(...days), Math.max(...days)] : null;
}

/** The stretch of time that the words cover: "tomorrow", "this week", "friday morning", "the next 2 hours". */
export function resolvePeriod(parts: TimeParts, context: TimeContext): Period | null {
  const { nowMs, zone } = context;
  const today = wallOf(nowMs, zone).day;
  const ahead = parts.lasting ?? (parts.offset && isElapsed(parts.offset) ? parts.offset : null);
  if (ahead) {
    const otherMs = isElapsed(ahead)
      ? nowMs + ahead.seconds * 1000
      : momentOf(addDays(today, ahead, context) + 1, 0, zone);
    return { fromMs: Math.min(nowMs, otherMs), untilMs: Math.max(nowMs, otherMs + 1) };
  }
  const days = namesDay(parts) && !parts.isUnreadable ? firstAndLastDay(parts, today, context) : null;
  if (!days) return null;
  const [fromHour, untilHour] = HOURS_OF_DAY_PART[parts.dayParts?.[0]?.name ?? 'dateAlone'];
  return { fromMs: momentOf(days[0], fromHour * 60, zone), untilMs: momentOf(days[1], untilHour * 60, zone) };
}
