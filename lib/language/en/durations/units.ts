import type { Cursor } from '@/lib/language/core/cursor';
import type { Unit } from '@/lib/language/core/length';

/** Without the single letters, which in prose may be metres or a plural. */
const SECOND_WORD = 'second|seconds|sec|secs';
export const MINUTE_WORD = 'minute|minutes|min|mins';
export const HOUR_WORD = 'hour|hours|hr|hrs';
export const CLOCK_UNIT_WORD = `${SECOND_WORD}|${MINUTE_WORD}|${HOUR_WORD}`;

export const SECONDS = `${SECOND_WORD}|s`;
export const MINUTES = `${MINUTE_WORD}|m|mn`;
export const HOURS = `${HOUR_WORD}|h`;
export const WORKDAY = '(business|working|work|biz) (day|days)|workday|workdays';

const UNITS: Record<string, Unit> = {
  [SECONDS]: 'second',
  [MINUTES]: 'minute',
  [HOURS]: 'hour',
  'day|days|d|calendar days': 'day',
  [`${WORKDAY}|weekday|weekdays`]: 'workday',
  'week|weeks|wk|wks|w': 'week',
  'fortnight|fortnights': 'fortnight',
  'month|months|mo|mos|mth|mths': 'month',
  'quarter|quarters': 'quarter',
  'year|years|yr|yrs|y': 'year',
};

export const ANY_UNIT = Object.keys(UNITS).join('|');

export function readUnit(cursor: Cursor): Unit | null {
  // "at 7 w/ Bo", "at 6 m-f"
  if (cursor.sees('w /|m (f|th|/ (w|t|tu|th|f))')) return null;
  // "At 7 weekdays" and "7:30 weekdays" count nothing.
  const followsHour = cursor.tokens[cursor.at - 2]?.word === 'at' || cursor.previous?.word.includes(':');
  if (followsHour && cursor.sees('weekdays|workdays|day after tomorrow')) return null;
  return cursor.sees(ANY_UNIT) ? cursor.pick(UNITS) : null;
}
