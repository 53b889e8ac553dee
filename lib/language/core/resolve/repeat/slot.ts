import type { DayPart, TimeParts } from '@/lib/language/core/time-parts';
import { ascending } from '@/lib/time/ascending';
import { calendarDateOf, type DayNumber, weekdayOf } from '@/lib/time/day-number';
import { DAY_MINUTES } from '@/lib/time/durations';
import type { DayOfMonth, DayPattern, Slot } from '@/lib/time/recurrence-rule';
import { hoursOf, minutesOfDayPart, windowMinutes } from '../hours';
import { listedHours } from '../listed-hours';
import type { Situation } from '../resolved';
import { wallOf, withinDay } from '../wall-day';
import { madeUpTo, spread } from './times-a-day';

const DAY_PART_WINDOWS = { morning: [9, 12], afternoon: [12, 17], evening: [18, 22], night: [20, 24] };

/** What the words leave out comes from the first day: "every month" on the 13th is every 13th. */
function dayPattern(parts: TimeParts, start: DayNumber): DayPattern | null {
  const { every, weekdays, month, holiday } = parts;
  const interval = every?.amount ?? 1;
  const first = calendarDateOf(start);
  if (holiday !== undefined) return interval === 1 ? { every: 'holiday', name: holiday } : null;

  const ofWeekdays =
    every?.unit === 'month' ? weekdays?.map((weekday) => ({ pick: 'weekday', weekday, nth: 1 }) as const) : null;
  const days: DayOfMonth[] = parts.monthDays ?? ofWeekdays ?? [{ pick: 'day', nth: month ? 1 : first.day }];
  if (every?.unit === 'year' || (month !== undefined && !every && (parts.monthDays || !weekdays))) {
    return { every: 'year', interval, dates: days.map((day) => ({ month: month ?? first.month, day })) };
  }
  if (every?.unit === 'month' || (parts.monthDays && !every)) return { every: 'month', interval, days };
  if (every?.unit === 'week' || (weekdays && interval === 1)) {
    return { every: 'week', interval, weekdays: weekdays ?? [weekdayOf(start)] };
  }
  return weekdays ? null : { every: every?.unit === 'workday' ? 'workday' : 'day', interval };
}

function namedTimes(parts: TimeParts, { context, leaning }: Situation): number[] {
  const { dayParts = [] } = parts;
  const clocks = parts.clocks ?? parts.window?.slice(0, 1);
  if (!clocks) return dayParts.map((dayPart) => minutesOfDayPart(dayPart, context));
  const dayPartOf = (index: number): DayPart | undefined => (dayParts.length > 1 ? dayParts[index] : dayParts[0]);
  return listedHours(clocks, dayParts).map((clock, index) => hoursOf(clock, dayPartOf(index), leaning).likeliest);
}

/** None if the words contradict themselves. */
export function listedTimes(parts: TimeParts, situation: Situation): number[] {
  const { context, currentMs } = situation;
  const { timesADay, window, clocks, dayParts } = parts;
  const named = namedTimes(parts, situation);
  if (timesADay && window && !clocks) {
    const { from, to } = windowMinutes(window);
    return spread(timesADay, from, from + withinDay(to - from));
  }
  // "Twice a day in the morning" does not mean the evening as well.
  if (timesADay && dayParts && !clocks && named.length !== timesADay) return [];
  if (timesADay) return madeUpTo(timesADay, named, context);
  if (named.length > 0) return named;
  return [currentMs === undefined ? context.dayTimes.dateAlone : wallOf(currentMs, context.zone).minutes];
}

function windowTimes(parts: TimeParts, everySeconds: number, { leaning }: Situation): Slot['times'] | null {
  if (everySeconds % 60 !== 0 || everySeconds >= DAY_MINUTES * 60) return null;
  const hours = Object.entries(DAY_PART_WINDOWS).find(([name]) => name === parts.dayParts?.[0]?.name)?.[1] ?? [0, 24];
  const [fromHour = 0, toHour = 24] = hours;
  const wholeHours = { from: fromHour * 60, to: Math.min(toHour * 60, DAY_MINUTES - 1) };
  const { from, to } = parts.window ? windowMinutes(parts.window, leaning === 'pm' ? null : leaning) : wholeHours;
  return { everyMinutes: everySeconds / 60, from: from + (parts.minutePastHour ?? 0), to };
}

export function shiftedSlot(days: DayPattern, times: Slot['times'], shiftDays: number): Slot {
  if (shiftDays === 0) return { days, times };
  if (days.every !== 'week' || days.interval > 1) return { days, times, shiftDays };
  // "Every Saturday" is plainer than "1 day after every Friday".
  const weekdays = days.weekdays.map((weekday) => ((weekday + (shiftDays % 7) + 6) % 7) + 1);
  return { days: { ...days, weekdays: ascending(weekdays) }, times };
}

function plainSlots(parts: TimeParts, start: DayNumber, situation: Situation): Slot[] | null {
  const days = dayPattern(parts, start);
  const { shift } = parts;
  if (!days || parts.nearest || shift?.months || shift?.workdays) return null;

  if (parts.everySeconds) {
    const times = windowTimes(parts, parts.everySeconds, situation);
    return times && [shiftedSlot(days, times, shift?.days ?? 0)];
  }

  // Midnight on Friday is the first minute of Saturday. For a daily rule that changes nothing.
  const isDaily = days.every === 'day' && days.interval === 1;
  const timesByShift = new Map<number, number[]>();
  for (const said of listedTimes(parts, situation)) {
    const minutes = said + Math.round((shift?.seconds ?? 0) / 60);
    const shiftDays = isDaily ? 0 : Math.floor(minutes / DAY_MINUTES) + (shift?.days ?? 0);
    timesByShift.set(shiftDays, [...(timesByShift.get(shiftDays) ?? []), withinDay(minutes)]);
  }
  return [...timesByShift].map(([shiftDays, times]) => shiftedSlot(days, ascending([...new Set(times)]), shiftDays));
}

/** Null if the parts describe no days that a rule can hold. */
export function slotsOf(parts: TimeParts, start: DayNumber, situation: Situation): Slot[] | null {
  const { rota, shift, toWorkday } = parts;
  if (shift && Math.abs(shift.workdays) === 1) {
    // The workday before the 20th is the 19th, or the last workday before that.
    const oneDay = { ...shift, days: shift.workdays, workdays: 0 };
    return slotsOf({ ...parts, shift: oneDay, toWorkday: shift.workdays < 0 ? 'before' : 'after' }, start, situation);
  }
  if (!rota)
    return plainSlots(parts, start, situation)?.map((slot) => (toWorkday ? { ...slot, toWorkday } : slot)) ?? null;
  const slots = plainSlots({ ...parts, every: { amount: rota.daysOn + rota.daysOff, unit: 'day' } }, start, situation);
  const onDay = (later: number): Slot[] =>
    (slots ?? []).map(({ days, times, shiftDays = 0 }) => shiftedSlot(days, times, shiftDays + later));
  return slots && Array.from({ length: rota.daysOn }, (_, later) => onDay(later)).flat();
}
