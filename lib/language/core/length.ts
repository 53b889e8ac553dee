export type Unit =
  'second' | 'minute' | 'hour' | 'day' | 'workday' | 'week' | 'fortnight' | 'month' | 'quarter' | 'year';

/** Months and days are counted on the calendar; only `seconds` is elapsed time. */
export interface Length {
  months: number;
  days: number;
  workdays: number;
  seconds: number;
}

export const DAY_SECONDS = 86_400;

const MONTH_DAYS = 30;

export const NO_LENGTH: Length = { months: 0, days: 0, workdays: 0, seconds: 0 };

const SIZES: Record<Unit, [keyof Length, number]> = {
  second: ['seconds', 1],
  minute: ['seconds', 60],
  hour: ['seconds', 3600],
  day: ['days', 1],
  workday: ['workdays', 1],
  week: ['days', 7],
  fortnight: ['days', 14],
  month: ['months', 1],
  quarter: ['months', 3],
  year: ['months', 12],
};

/** Adds an amount of a unit. Part of a month becomes days, and part of a day becomes seconds. */
export function plus(length: Length, amount: number, unit: Unit): Length {
  const [field, size] = SIZES[unit];
  const sum = { ...length, [field]: length[field] + amount * size };
  const days = sum.days + Math.round((sum.months % 1) * MONTH_DAYS);
  const seconds = Math.round(sum.seconds + (days % 1) * DAY_SECONDS);
  return { months: Math.trunc(sum.months), days: Math.trunc(days), workdays: Math.ceil(sum.workdays), seconds };
}

export function negated({ months, days, workdays, seconds }: Length): Length {
  return { months: 0 - months, days: 0 - days, workdays: 0 - workdays, seconds: 0 - seconds };
}

export function isElapsed(length: Length): boolean {
  return length.months === 0 && length.days === 0 && length.workdays === 0;
}

/** Undefined for a length that is a fixed number of seconds or days. */
export function ifOnCalendar(length: Length): Length | undefined {
  return length.months > 0 || length.workdays > 0 ? length : undefined;
}

/** For a countdown or an amount to add, where there is no calendar to count on. */
export function secondsOf({ months, days, workdays, seconds }: Length): number {
  return (months * MONTH_DAYS + days + workdays) * DAY_SECONDS + seconds;
}

const LONGEST_SECONDS = 200 * 365 * DAY_SECONDS;

const MOST_WORKDAYS = 2600;

export function isAbsurd(length: Length): boolean {
  const seconds = Math.abs(secondsOf(length));
  return !(seconds >= 1 && seconds <= LONGEST_SECONDS && Math.abs(length.workdays) <= MOST_WORKDAYS);
}

export interface Term {
  amount: number;
  unit: Unit;
}

/** In "roast 3 hours and potatoes 1" the bare number counts in the unit before it, as in "make it 6". */
export function unitAfter(seconds = 60): number {
  if (seconds > 3600 && seconds % 3600 === 0) return 3600;
  return seconds < 60 ? 1 : 60;
}
