import type { TimeContext } from '@/lib/time/context';
import { calendarDateOf, type DayNumber, daysOfMonth, mondayOf, weekdayOf } from '@/lib/time/day-number';
import type { When } from '@/lib/time/when';
import type { NewTime } from '../revision';
import { namesDay, namesTimeOfDay, type TimeParts } from '../time-parts';
import { clockAt, partsOfDay } from './counted';
import { resolvePhrase } from './phrase';
import { wallOf } from './wall-day';

function onDay(day: DayNumber): TimeParts {
  return { ...partsOfDay(day), weekdays: undefined };
}

/** "The 31st" is the one nearest to the day that is being changed. */
function nearestNth(nth: number, own: DayNumber, today: DayNumber): DayNumber | undefined {
  const { year, month } = calendarDateOf(own);
  const days = [0, 1, -1].flatMap((step) => daysOfMonth(year, month + step)[nth - 1] ?? []);
  return days.filter((day) => day >= today).sort((a, b) => Math.abs(a - own) - Math.abs(b - own))[0];
}

/** What the item's own day adds to a date that is only partly said. */
function borrowedDate({ parts, isCorrection, isPutOff }: NewTime, own: DayNumber, today: DayNumber): TimeParts {
  const { month, monthDays, weekdays, period, which } = parts;
  const [monthDay, otherDay] = monthDays ?? [];
  const [weekday, otherWeekday] = weekdays ?? [];
  if (parts.repeats || otherDay || otherWeekday) return {};
  if (month && !monthDay) return { monthDays: onDay(own).monthDays };
  if (monthDay?.pick === 'day' && !month && !period && !weekday) {
    const day = nearestNth(monthDay.nth, own, today);
    return day === undefined ? {} : onDay(day);
  }
  if (isPutOff && weekday && !which && !period && !monthDay && own > today)
    return onDay(own + ((weekday - weekdayOf(own) + 7) % 7));
  if (!isCorrection || monthDay || parts.shift) return {};
  if (period?.unit === 'week' && !weekday) return { weekdays: [own - mondayOf(own) + 1] };
  return weekday && !which && !period && own - today >= 7 ? onDay(mondayOf(own) + weekday - 1) : {};
}

/** The moment at `currentMs`, changed in what the words say and in nothing else. */
export function revisedMoment(change: NewTime, currentMs: number, here: TimeContext): When | null {
  const { parts } = change;
  // "That's Eastern" keeps what the clock shows, and changes whose clock it is.
  const isZoneAlone = !namesDay(parts) && !namesTimeOfDay(parts) && !parts.repeats;
  const context = { ...here, zone: (isZoneAlone ? undefined : parts.zone) ?? here.zone };
  const own = wallOf(currentMs, context.zone);
  const borrowed: TimeParts = isZoneAlone
    ? { ...onDay(own.day), clocks: [clockAt(own.minutes)] }
    : borrowedDate(change, own.day, wallOf(context.nowMs, context.zone).day);
  const [only, another] = resolvePhrase([{ ...parts, ...borrowed }], { context, leaning: null, currentMs });
  return only && !another ? only.when : null;
}
