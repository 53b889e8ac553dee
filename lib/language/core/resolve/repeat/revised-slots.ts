/** The days and times of a calendar repeat, changed in one respect. Each is null if that could mean two things. */

import { namesDay, namesTimeOfDay, type TimeParts } from '@/lib/language/core/time-parts';
import { ascending } from '@/lib/time/ascending';
import type { ClockMinutes } from '@/lib/time/context';
import type { DayNumber } from '@/lib/time/day-number';
import type { DayPattern, Slot, Weekday } from '@/lib/time/recurrence-rule';
import { HALF_DAY, hoursOf } from '../hours';
import { resolveMoment } from '../moment';
import type { Situation } from '../resolved';
import { momentOf, wallOf, withinDay } from '../wall-day';
import { listedTimes, slotsOf } from './slot';

/** Of several times a day, a new one replaces the one that it is this close to. */
export const NEAR_MINUTES = 180;
const WHOLE_WEEK = [1, 2, 3, 4, 5, 6, 7];

/** The time of day that the words give to a ring at `old`: from 7 PM, "8" is 8 PM. */
function inPlaceOf(old: ClockMinutes, { clocks, dayParts }: TimeParts, { context }: Situation): ClockMinutes {
  const currentMs = momentOf(wallOf(context.nowMs, context.zone).day + 1, old, context.zone);
  const moment = resolveMoment({ clocks, dayParts }, { context, leaning: null, currentMs });
  return moment ? wallOf(moment.when.atMs, context.zone).minutes : old;
}

function revisedTimes(old: number[], parts: TimeParts, which: TimeParts | undefined, at: Situation): number[] | null {
  if ((parts.clocks ?? parts.dayParts ?? []).length > 1 || parts.timesADay)
    return listedTimes(parts, at).map(withinDay);
  // Of several a day, "only in the morning" gives none a new hour.
  if (old.length > 1 && !parts.clocks && !(which && namesTimeOfDay(which))) return null;
  const isMeant = (time: number): boolean =>
    which && namesTimeOfDay(which)
      ? Math.abs(inPlaceOf(time, which, at) - time) <= (which.clocks ? 0 : NEAR_MINUTES)
      : old.length === 1 || Math.abs(inPlaceOf(time, parts, at) - time) <= NEAR_MINUTES;
  const [meant, another] = old.filter(isMeant);
  if (meant === undefined || another !== undefined) return null;
  return old.map((time) => (time === meant ? inPlaceOf(time, parts, at) : time));
}

function revisedDays(old: DayPattern, parts: TimeParts, start: DayNumber, at: Situation): DayPattern | null {
  const { every, weekdays, monthDays, month } = parts;
  // "Every other week" keeps the days of the week.
  if (every?.unit === old.every && !namesDay(parts)) return { ...old, interval: every.amount };
  if (every) return slotsOf({ every, weekdays, monthDays, month }, start, at)?.[0]?.days ?? null;
  if (monthDays || month) {
    if (old.every === 'month' && monthDays && !month) return { ...old, days: monthDays };
    const [date, another] = old.every === 'year' ? old.dates : [];
    if (old.every !== 'year' || !date || another) return null;
    return { ...old, dates: [{ month: month ?? date.month, day: monthDays?.[0] ?? date.day }] };
  }
  if (!weekdays) return old;
  const isOneForOne = old.every === 'week' && old.weekdays.length === weekdays.length;
  if (!isOneForOne && !parts.repeats) return null;
  return { every: 'week', interval: old.every === 'week' ? old.interval : 1, weekdays };
}

/** "Friday, not thursday" keeps the other days of the week. */
function withSwappedDays(old: DayPattern, parts: TimeParts, which: TimeParts | undefined): TimeParts {
  if (old.every !== 'week' || !parts.weekdays || !which?.weekdays) return parts;
  const kept = old.weekdays.filter((weekday) => !which.weekdays?.includes(weekday));
  return { ...parts, repeats: true, weekdays: ascending([...new Set([...kept, ...parts.weekdays])]) };
}

export function revisedSlot(
  slot: Slot,
  parts: TimeParts,
  which: TimeParts | undefined,
  start: DayNumber,
  situation: Situation,
): Slot | null {
  const days = revisedDays(slot.days, withSwappedDays(slot.days, parts, which), start, situation);
  if (!days || (slot.shiftDays && days !== slot.days)) return null;
  if (!namesTimeOfDay(parts) && !parts.timesADay) return { ...slot, days };
  const times = Array.isArray(slot.times) && !parts.window ? revisedTimes(slot.times, parts, which, situation) : null;
  return times && { ...slot, days, times: ascending([...new Set(times)]) };
}

/** One more time of day, or more days of the week. */
export function widenedSlot(slot: Slot, { clocks, dayParts, weekdays }: TimeParts): Slot | null {
  const { days, times } = slot;
  if (weekdays && !clocks && !dayParts && days.every === 'week')
    return { ...slot, days: { ...days, weekdays: ascending([...new Set([...days.weekdays, ...weekdays])]) } };
  if (weekdays || !clocks || !Array.isArray(times)) return null;
  const added = clocks.map((clock) => {
    const { likeliest, other } = hoursOf(clock, dayParts?.[0], null);
    return withinDay(other !== null && times.includes(likeliest) ? likeliest + HALF_DAY : likeliest);
  });
  return { ...slot, times: ascending([...new Set([...times, ...added])]) };
}

/** The slot cut in two, with another time of day on those weekdays. */
export function variedSlots(slot: Slot, weekdays: Weekday[], parts: TimeParts, situation: Situation): Slot[] | null {
  const { days, times } = slot;
  const isDaily = days.every === 'day' && days.interval === 1;
  if ((days.every !== 'week' && !isDaily) || !Array.isArray(times) || slot.shiftDays) return null;
  const week = days.every === 'week' ? days : ({ every: 'week', interval: 1, weekdays: WHOLE_WEEK } as const);
  const varied = week.weekdays.filter((weekday) => weekdays.includes(weekday));
  const others = week.weekdays.filter((weekday) => !weekdays.includes(weekday));
  if (varied.length === 0) return [slot];
  const newTimes = revisedTimes(times, parts, undefined, situation);
  if (!newTimes) return null;
  const changed: Slot = { days: { ...week, weekdays: varied }, times: ascending(newTimes) };
  return others.length > 0 ? [{ days: { ...week, weekdays: others }, times }, changed] : [changed];
}
