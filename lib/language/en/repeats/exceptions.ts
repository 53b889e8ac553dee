import type { Cursor } from '@/lib/language/core/cursor';
import { groupsOf } from '@/lib/language/core/groups';
import type { Surroundings, TimeParts } from '@/lib/language/core/time-parts';
import { ANY_HOLIDAY } from '@/lib/language/core/time-parts';
import type { TimeContext } from '@/lib/time/context';
import { readDayList } from '../moments/day-list';
import { readDayRange, WEEKDAY_UNTIL_DATE } from '../moments/day-range';
import { namedDay } from '../moments/named-day';
import { numericDate } from '../moments/numeric-date';
import { readOneDay } from '../moments/one-day';
import { period } from '../moments/period';
import { relativeDay } from '../moments/relative-day';
import { kindOfDay, WEEKEND, weekday } from '../moments/weekday';
import { writtenDate } from '../moments/written-date';
import { isAtBoundary } from '../words/boundary';
import { MONTHS, WEEKDAY } from '../words/calendar-names';
import { skipUnreadable } from './limits';

const EXCEPT = `(except|excluding|(but|and)? skip|skipping|(but|just|though) not|but|not|other than|apart from|bar|minus|none)
  for?`;

/** "the 16th", "tuesday the 16th", "this thursday". A weekday alone is every such day. */
function readOneDate(cursor: Cursor, context: TimeContext): TimeParts | null {
  const isThis = cursor.sees('this');
  const day = readOneDay(cursor, context);
  if (!day || day.isBare) return null;
  if (isThis && day.parts.weekdays && !day.parts.monthDays) return { ...day.parts, which: 'coming' };
  return day.parts.monthDays && (day.parts.month || isAtBoundary(cursor)) ? day.parts : null;
}

function readException(cursor: Cursor, surroundings: Surroundings): TimeParts | null {
  const { context } = surroundings;
  // "Except sunday, from the 10th to the 20th" says when it runs.
  if (cursor.follows(',') && cursor.sees('from')) return null;
  cursor.take('on|in|at|during');
  if (cursor.take('(public|bank|federal|national)? holidays')) return { holiday: ANY_HOLIDAY };
  if (cursor.take('the? weekend')) return { weekdays: WEEKEND };
  // "Except fri to sun" is every week.
  const range = cursor.sees(`(${WEEKDAY}) _ (${WEEKDAY})|${WEEKDAY_UNTIL_DATE}`) ? null : readDayRange(cursor, context);
  if (range) return { range };
  const listed = cursor.read(() => readDayList(cursor, context));
  const dates = listed ? { listed } : cursor.read(() => readOneDate(cursor, context));
  if (dates) return dates;
  for (const form of [writtenDate, namedDay, weekday, kindOfDay, relativeDay, numericDate, period]) {
    const parts = cursor.read(() => form(cursor, { ...surroundings, lead: 'on', soFar: {} }));
    if (parts) return parts;
  }
  const month = cursor.lookUp(MONTHS);
  return month === null ? null : { month };
}

/** "except sundays", "but not on holidays or in August" */
export function exceptions(cursor: Cursor, surroundings: Surroundings): TimeParts | null {
  const isPlain = cursor.sees('except|excluding');
  if (!surroundings.soFar.repeats || !cursor.take(EXCEPT)) return null;
  const except = cursor
    .readList(() => readException(cursor, surroundings), ',? (and|or|nor) not?|,')
    ?.flatMap(groupsOf);
  if (!except) return isPlain ? skipUnreadable(cursor) : null;
  return except.find((it) => it.isUnreadable) ?? { except };
}
