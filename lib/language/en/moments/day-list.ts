import type { Cursor } from '@/lib/language/core/cursor';
import { type Surroundings, type TimeParts, UNREADABLE } from '@/lib/language/core/time-parts';
import type { TimeContext } from '@/lib/time/context';
import { isAtBoundary } from '../words/boundary';
import { MONTHS } from '../words/calendar-names';
import { DOTTED_TIME, readClockFace } from './clock-face';
import { dayOf, type OneDay, readOneDay } from './one-day';

const SEPARATOR = ',? and (on|again on?)?|,|+|/|;';
const THEN_THE_TIME = ',? (all|both|each)? (at|@) DIGITS';

interface ListedDay extends OneDay {
  end: number;
  followsAnd: boolean;
}

function readItem(cursor: Cursor, context: TimeContext): ListedDay | null {
  const followsAnd = cursor.follows('and');
  // The "6.30" of "12 March 6.30" is its time.
  if (cursor.at > 0 && DOTTED_TIME.test(cursor.word) && !cursor.follows('and|on|,')) return null;
  const day = readOneDay(cursor, context);
  return day && (day.parts.monthDays || day.parts.isUnreadable) ? { ...day, followsAnd, end: cursor.at } : null;
}

/** Each day takes the month before it in "mar 3, 10", and the month after it in "3, 10 march". */
function withMonths(days: OneDay[]): TimeParts[] {
  const isMonthFirst = days[0]?.parts.month !== undefined;
  return days.map(({ parts }, index) => {
    const neighbours = isMonthFirst ? days.slice(0, index + 1).reverse() : days.slice(index);
    const { month, year } = neighbours.find((it) => it.parts.month)?.parts ?? {};
    return { ...parts, month, ...(year && { year }) };
  });
}

/** Bare numbers could be hours or amounts, so they have to rise, and to look like a list. */
function areDates(days: ListedDay[], cursor: Cursor): boolean {
  const dates = withMonths(days);
  const rises = (date: TimeParts, index: number): boolean => {
    const earlier = dates[index - 1];
    return !earlier || earlier.month !== date.month || dayOf(earlier) < dayOf(date) || date.year !== earlier.year;
  };
  if (!dates.every(({ month }) => month) || !dates.every(rises)) return false;
  const endsInName = [1, 2].some((back) => MONTHS.has(cursor.tokens[cursor.at - back]?.word ?? ''));
  const isTimed = cursor.sees(THEN_THE_TIME);
  if (!endsInName && !isTimed && !isAtBoundary(cursor) && !cursor.peek(readClockFace)) return false;
  const isPlain = days.length > 2 || days.some((day) => day.followsAnd) || (isTimed && !days[0]?.isBare);
  return isPlain || !days.some((day) => day.isBare);
}

/** "mar 3, 10 and 17", "3, 10 and 17 March", "3/4 3/18 4/1" */
export function readDayList(cursor: Cursor, context: TimeContext): TimeParts[] | null {
  const days = cursor.readList(() => readItem(cursor, context), SEPARATOR, 'optional') ?? [];
  for (let count = days.length; count > 1; count--) {
    const some = days.slice(0, count);
    cursor.at = some.at(-1)?.end ?? cursor.at;
    if (some.some(({ parts }) => parts.isUnreadable))
      return some.some(({ parts }) => parts.month) ? [UNREADABLE] : null;
    if (areDates(some, cursor)) return withMonths(some);
  }
  return null;
}

export function dayList(cursor: Cursor, { context, lead, isLimit, soFar }: Surroundings): TimeParts | null {
  const listed = isLimit || lead === 'at' ? null : readDayList(cursor, context);
  if (!listed) return null;
  // In "friday, march 5 and march 12" the weekday is only the first date's.
  return soFar.weekdays && !soFar.repeats
    ? { listed: listed.map((day, index) => (index ? { weekdays: undefined, ...day } : day)) }
    : { listed };
}
