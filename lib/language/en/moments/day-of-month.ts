import type { Cursor } from '@/lib/language/core/cursor';
import { contains, startsWith } from '@/lib/language/core/search';
import { type Surroundings, type TimeParts, UNREADABLE } from '@/lib/language/core/time-parts';
import type { DayOfMonth } from '@/lib/time/recurrence-rule';
import { WORKDAY } from '../durations/units';
import { isAtBoundary } from '../words/boundary';
import { MONTHS, WEEKDAYS } from '../words/calendar-names';
import { BETWEEN_NUMBERS, readOrdinal } from '../words/numbers';
import { isPossessive } from '../words/tokens';
import { readClockFace } from './clock-face';

const OF_A_MONTH = `(morning|afternoon|evening|night)? (of|in)? (the|this|next|last|every|each|a) _? (month|months
  |quarter|year)|monthly`;
const ORDINAL_ENDING = 'st|nd|rd|th';
const MOST = { day: 31, workday: 23, weekday: 5 };

function readNth(cursor: Cursor): number | null {
  cursor.take('the');
  if (cursor.take('last|final')) return -1;
  if (cursor.take('penultimate')) return -2;
  const nth = readOrdinal(cursor);
  return nth !== null && cursor.take('to? last') ? -nth : nth;
}

/** "the 1st and 15th", "last day", "first and third friday", "15th workday" */
function readDays(cursor: Cursor): DayOfMonth[] | null {
  const nths = cursor.readList(readNth, BETWEEN_NUMBERS);
  // "the 5th 8th 12th"
  if (nths && cursor.follows(ORDINAL_ENDING) && cursor.sees(`DIGITS (${ORDINAL_ENDING})`))
    nths.push(...(cursor.readList(readNth, BETWEEN_NUMBERS, 'optional') ?? []));
  if (!nths) return null;
  if (cursor.take(`${WORKDAY}|weekday`)) return nths.map((nth) => ({ pick: 'workday', nth }));
  const weekday = cursor.lookUp(WEEKDAYS);
  if (weekday !== null) return nths.map((nth) => ({ pick: 'weekday', weekday, nth }));
  const saysDay = cursor.take('day|days');
  return saysDay || nths[0] > 0 || cursor.sees('of') ? nths.map((nth) => ({ pick: 'day', nth })) : null;
}

function seesMonth(cursor: Cursor): boolean {
  return cursor.sees(OF_A_MONTH) || (cursor.sees('of|in') && MONTHS.has(cursor.tokens[cursor.at + 1]?.word ?? ''));
}

/** "Pay the bill 25th" does, unlike "Bo's 25th" or "tomorrow meet on west 25th". */
function endsInDate(cursor: Cursor): boolean {
  const owner = cursor.tokens[cursor.at - 3];
  if (!cursor.isDone || !cursor.follows(ORDINAL_ENDING) || !owner || isPossessive(owner)) return false;
  const namesOtherDay =
    contains(cursor.tokens, 'today|tonight|tomorrow|next|this') || cursor.tokens.some(({ word }) => WEEKDAYS.has(word));
  return !namesOtherDay && !startsWith([owner], 'my|his|her|our|their|your|came|finished|and');
}

/** "On the 15th" is a date with no more said, unlike "the 3rd floor" or "the first day of school". */
function standsAsDate(cursor: Cursor, { lead, soFar, expectsTime }: Surroundings, hasArticle: boolean): boolean {
  if (cursor.follows('day|days|last|final')) return false;
  if (endsInDate(cursor) || (lead === 'of' && soFar.dayParts)) return true;
  const isLed = Boolean(hasArticle || lead || soFar.weekdays || soFar.period || expectsTime);
  const opensText = lead === 'on' && cursor.at <= 4 && cursor.follows(ORDINAL_ENDING);
  return isLed && (opensText || isAtBoundary(cursor) || cursor.peek(readClockFace) !== null);
}

/** "on the 15th", "the last workday of the month", "(every) 3rd friday" */
export function dayOfMonth(cursor: Cursor, surroundings: Surroundings): TimeParts | null {
  // The middle of a list has already been tried from the list's start.
  if (
    cursor.follows(',') &&
    /^(st|nd|rd|th)$/.test(cursor.tokens[cursor.at - 2]?.word ?? '') &&
    !surroundings.soFar.repeats
  )
    return null;
  const hasArticle = cursor.sees('the');
  const monthDays = cursor.readList(readDays, ',? and|,')?.flat();
  if (!monthDays) return null;
  const { repeats, every } = surroundings.soFar;
  const isMonthly = repeats && every?.unit !== 'week';
  const isDate = monthDays.every((day) => day.pick === 'day') && standsAsDate(cursor, surroundings, hasArticle);
  // "The second and fourth Wednesday" comes round every month, unless one month is named.
  const isRoutine =
    monthDays.every((day) => day.pick === 'weekday') &&
    (monthDays.length > 1 ||
      (surroundings.lead !== 'on' && cursor.sees('of the month')) ||
      (cursor.previous?.word.endsWith('days') && !isPossessive(cursor.previous))) &&
    (seesMonth(cursor)
      ? cursor.sees('(of|in) the month')
      : isAtBoundary(cursor) || cursor.peek(readClockFace) !== null);
  if (!isMonthly && !isDate && !isRoutine && !seesMonth(cursor)) return null;
  if (monthDays.some((day) => day.nth === 0 || Math.abs(day.nth) > MOST[day.pick])) return UNREADABLE;
  cursor.take('(of|in) the month');
  return isRoutine ? { monthDays, repeats: true } : { monthDays };
}
