import type { Cursor } from '@/lib/language/core/cursor';
import { contains } from '@/lib/language/core/search';
import {
  type DayRange,
  namesTimeOfDay,
  type Surroundings,
  type TimeParts,
  UNREADABLE,
} from '@/lib/language/core/time-parts';
import type { TimeContext } from '@/lib/time/context';
import { isAtBoundary } from '../words/boundary';
import { MONTH, MONTHS, WEEKDAY } from '../words/calendar-names';
import { NUMBER_WORD } from '../words/numbers';
import { readClockFace } from './clock-face';
import { dayOf, type OneDay, readOneDay } from './one-day';
import { readYear } from './year';

const LINK = '-|to|through to?|until|up (to|until)';
const TIME_OR_REPEAT = `DIGITS|${NUMBER_WORD}|noon|morning|mornings|afternoon|afternoons|evening|evenings|night|nights|every
  |each|weekly|only|alarm`;
const MOST_WEEKS = 53;
const FROM_MONDAY_TO_THURSDAY = 4;

/** In "10-14 March 2028" the first day shares what only the last one says. */
function withSharedMonth(first: TimeParts, last: TimeParts): TimeParts {
  if (!first.monthDays || !last.month) return first;
  const month = first.month ?? (dayOf(first) <= dayOf(last) ? last.month : last.month - 1 || 12);
  const year = first.year ?? (last.year && last.year - Number(month > last.month));
  return { ...first, month, ...(year && { year }) };
}

/** A bare number is a day only beside a date, and in order with it: "mar 15-19", but not "mar 15 - 7". */
function areDays(first: OneDay, last: OneDay): boolean {
  if (!first.isBare && !last.isBare) return true;
  const other = first.isBare ? last : first;
  return !other.isBare && dayOf(first.parts) > 0 && dayOf(first.parts) < dayOf(last.parts);
}

function readEnds(cursor: Cursor, context: TimeContext): DayRange | null {
  const isBetween = cursor.take('between');
  const isLed = isBetween || cursor.take('from') || cursor.follows('from');
  const first = readOneDay(cursor, context);
  const isJoined = cursor.token?.glued || cursor.sees('to|through');
  if (!first || !cursor.take(isBetween ? `and|${LINK}` : LINK)) return null;
  const last = readOneDay(cursor, context);
  if (!last || !areDays(first, last) || (first.isBare && !isLed && !isJoined)) return null;
  // "3rd to 5th grade", "mar 3 to 5 people"
  const link = cursor.tokens[cursor.at - 2];
  const isOpenEnded =
    last.parts.monthDays && !last.parts.month && !(first.parts.month && (link?.glued || link?.word === 'through'));
  if (isOpenEnded && !isAtBoundary(cursor) && !cursor.peek(readClockFace) && !(isLed && first.parts.month)) return null;
  cursor.take('inclusive');
  const year = first.parts.month && !last.parts.month ? readYear(cursor) : null;
  const month = dayOf(last.parts) > dayOf(first.parts) ? first.parts.month : undefined;
  return {
    first: { ...withSharedMonth(first.parts, last.parts), ...(year && { year }) },
    last: { ...(month && { month }), ...last.parts },
  };
}

/** "the week of the 8th", "w/c 8 March" */
function readWeekOf(cursor: Cursor, context: TimeContext): DayRange | null {
  if (!cursor.take('the? (week|wk) (of|commencing|beginning|starting)|w / c')) return null;
  const day = readOneDay(cursor, context);
  return day && !day.isBare ? { weekOf: day.parts } : null;
}

/** "in week 14", "KW 11". In "week 3 reading" it is a week of a course. */
function readWeekNumber(cursor: Cursor): DayRange | null {
  const isLed = cursor.follows('in|during|on|by|of|except|not') || cursor.at === 0;
  const isCalendars = cursor.take('kw|cw|(calendar|iso) week');
  if (cursor.follows('next|this|last|a|per|every|each|other') || !(isCalendars || cursor.take('week|wk'))) return null;
  const weekNumber = Number(cursor.takeShaped(/^\d\d?$/)?.[0]);
  if (!(weekNumber >= 1 && weekNumber <= MOST_WEEKS)) return null;
  const year = readYear(cursor);
  const isMeant = isCalendars || (isAtBoundary(cursor) && (isLed || weekNumber > 12));
  return isMeant ? { weekOf: { weekNumber, ...(year && { year }) } } : null;
}

const NTHS = { 'first|1 st': 1, 'second|2 nd': 2, 'third|3 rd': 3, 'fourth|4 th': 4, 'last|final': -1 };

/** "the last weekend in April", "first week of June". Each is counted by its first day. */
function readPartOfMonth(cursor: Cursor): DayRange | null {
  cursor.take('the');
  const nth = cursor.pick(NTHS);
  const weekday = nth && cursor.pick({ weekend: 6, 'full? week': 1 });
  if (!nth || !weekday || !cursor.take('of|in')) return null;
  const month = cursor.lookUp(MONTHS);
  const ahead = month ? null : cursor.pick({ 'next month': 1, '(this|the) month': 0 });
  if (!month && ahead === null) return null;
  const year = readYear(cursor);
  const within: TimeParts = month
    ? { month, ...(year && { year }) }
    : ahead
      ? { period: { unit: 'month', ahead } }
      : {};
  return { first: { ...within, monthDays: [{ pick: 'weekday', weekday, nth }] }, last: { weekdays: [7] } };
}

/** "mar 15-19", "from the 8th to the 12th", "wed thru fri", "the week of the 8th". `daysOfRange` places it. */
export function readDayRange(cursor: Cursor, context: TimeContext): DayRange | null {
  return (
    cursor.read(() => readWeekOf(cursor, context)) ??
    cursor.read(readWeekNumber) ??
    cursor.read(readPartOfMonth) ??
    cursor.read(() => readEnds(cursor, context))
  );
}

/** "Mon-fri" and "tue to thu at 7" come round every week, unlike "(away) wed thru fri" and "next mon-fri". */
function isRoutine(range: DayRange, cursor: Cursor, { soFar }: Surroundings): boolean {
  if ('weekOf' in range) return false;
  const [from, to] = [range.first, range.last].map((end) => (end.monthDays || end.which ? 0 : end.weekdays?.[0]));
  if (!from || !to) return false;
  if (((to - from + 7) % 7) + 1 >= FROM_MONDAY_TO_THURSDAY) return true;
  if (soFar.repeats) return soFar.every?.unit !== 'day' && !soFar.timesADay;
  return namesTimeOfDay(soFar) || contains(cursor.tokens, TIME_OR_REPEAT);
}

/** A repeat's start and end are read one by one where each may have a time of its own. */
function isForLimits(range: DayRange, cursor: Cursor, { isLimit, lead, soFar }: Surroundings): boolean {
  if ('weekOf' in range || range.first.monthDays?.[0]?.pick === 'weekday') return false;
  if (isLimit) return !soFar.clocks;
  return lead === 'from' && soFar.everySeconds !== undefined && cursor.sees('at|DIGITS (am|pm)');
}

export const WEEKDAY_UNTIL_DATE = `(${WEEKDAY}) (until|through) (${WEEKDAY})? (the|end|DIGITS|${MONTH})`;

/** In "every saturday until November 1" and "monthly on the 5th until June 30", the second day ends the repeat. */
function isRepeatedDay(cursor: Cursor, { lead, soFar }: Surroundings): boolean {
  if (lead === 'on' && soFar.every?.unit === 'month') return cursor.sees('the? _ (st|nd|rd|th)? until');
  return cursor.follows('every|each|other|alternate') && cursor.sees(WEEKDAY_UNTIL_DATE);
}

export function dayRange(cursor: Cursor, surroundings: Surroundings): TimeParts | null {
  const isPointedAt = cursor.sees('this|from? _ until');
  const range =
    surroundings.lead === 'at' || isRepeatedDay(cursor, surroundings)
      ? null
      : readDayRange(cursor, surroundings.context);
  if (!range || isForLimits(range, cursor, surroundings)) return null;
  if ((!isPointedAt || cursor.sees('every|each|weekly')) && isRoutine(range, cursor, surroundings)) return null;
  return Object.values(range).some((end) => end.isUnreadable) ? UNREADABLE : { range };
}
