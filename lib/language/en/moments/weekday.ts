import type { Cursor } from '@/lib/language/core/cursor';
import { NO_LENGTH, plus } from '@/lib/language/core/length';
import { atDayPart, isEmpty, type Surroundings, type TimeParts } from '@/lib/language/core/time-parts';
import { ascending } from '@/lib/time/ascending';
import type { Weekday } from '@/lib/time/recurrence-rule';
import { isAtBoundary } from '../words/boundary';
import { MONTHS, WEEKDAYS } from '../words/calendar-names';
import { readWholeNumber } from '../words/numbers';
import { isPossessive } from '../words/tokens';
import { readClockFace } from './clock-face';

export const WORKING_WEEK = [1, 2, 3, 4, 5];
export const WEEKEND = [6, 7];
const EVES_OF_WORKING_WEEK = [1, 2, 3, 4, 7];

const WHICH = {
  '(this|the)? (next|following)': 'next',
  '(this|the)? (last|past|previous)': 'last',
  '(this|the)? (coming|upcoming)': 'coming',
  this: 'this',
} as const;

/** Short forms that are also ordinary words. */
const AMBIGUOUS = 'sun|sat|wed|weds|mon';

export function weekdaysFrom(first: Weekday, last: Weekday): Weekday[] {
  return Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, index) => ((first + index - 1) % 7) + 1);
}

function readDays(cursor: Cursor): Weekday[] | null {
  const first = cursor.lookUp(WEEKDAYS);
  if (first === null) return null;
  const last = cursor.read(() => (cursor.take('through|to|-') ? cursor.lookUp(WEEKDAYS) : null));
  return weekdaysFrom(first, last ?? first);
}

/** "Sat" and "sun" are days in "sat 10am", but not in "sun cream". */
function standsAsDay(cursor: Cursor): boolean {
  const opensTime = MONTHS.has(cursor.word) || /^\d/.test(cursor.word) || cursor.peek(readClockFace) !== null;
  return opensTime || isAtBoundary(cursor) || cursor.sees('night|the|am|pm|lunchtime');
}

/** The British "(tuesday) week", unlike "(monday) week planning". */
function readWeekOn(cursor: Cursor): true | null {
  return cursor.take('week') &&
    (isAtBoundary(cursor) || cursor.sees('DIGITS (am|pm)') || /^\d\d?:/.test(cursor.word)) &&
    !cursor.sees('after|before|starting')
    ? true
    : null;
}

/** "friday", "next fri", "mondays and thursdays", "monday to friday" */
export function weekday(cursor: Cursor, { lead, soFar }: Surroundings): TimeParts | null {
  const isAfterNext = cursor.take('next next');
  const which = cursor.pick(WHICH);
  if (!which && (lead || cursor.sees('the _ after next'))) cursor.take('the|a');
  const isAmbiguous = !which && !isAfterNext && cursor.sees(AMBIGUOUS);
  if (isAmbiguous && cursor.follows('the|a|some')) return null;
  const runs = cursor.readList(readDays, ',? and on?|,|/|+', 'optional');
  if (!runs) return null;
  const weekdays = ascending([...new Set(runs.flat())]);
  const needsProof = isAmbiguous && weekdays.length === 1 && lead !== 'on' && isEmpty(soFar);
  if (needsProof && !standsAsDay(cursor)) return null;

  const lastWord = cursor.previous?.word ?? '';
  const isPlural = lastWord.endsWith('days') && !isPossessive(cursor.previous);
  // "Mon wed fri" and "tue/thu" are how a routine is written, while "tue/wed" is either day.
  const parting = cursor.tokens[cursor.at - 2]?.word ?? '';
  const isSlashedApart = parting === '/' && (weekdays.at(-1) ?? 0) - (weekdays[0] ?? 0) > 1;
  const isRoutine = !which && (isSlashedApart || (runs.length > 2 && !['and', ','].includes(parting)));
  const parts: TimeParts =
    isPlural || isRoutine || runs.some((run) => run.length > 1) ? { weekdays, repeats: true } : { weekdays };
  if (!lastWord.includes('day')) cursor.take('.');
  if (isAfterNext || cursor.take('after next')) return { ...parts, period: { unit: 'week', ahead: 2 } };
  if (!which && cursor.read(readWeekOn)) return { ...parts, which: 'coming', shift: plus(NO_LENGTH, 1, 'week') };
  return which && which !== 'this' ? { ...parts, which } : parts;
}

/** "on weekdays", "at weekends" */
export function kindOfDay(cursor: Cursor, { soFar }: Surroundings): TimeParts | null {
  // "3 weekdays" counts them, unlike "at 3 weekdays".
  if (cursor.follows('what|which|many') || (cursor.follows('DIGITS') && !soFar.clocks)) return null;
  const weekdays = cursor.pick({
    'the? (weekdays|week days|weeknights|workdays|work days)|weekday': WORKING_WEEK,
    'the? weekends|weekend days': WEEKEND,
  });
  return weekdays && !isPossessive(cursor.previous) ? { weekdays, repeats: true } : null;
}

const SCHOOL_TIMES: Record<string, TimeParts> = {
  'school (day|days)|schoolday|schooldays': { weekdays: WORKING_WEEK },
  'school (morning|mornings)': { weekdays: WORKING_WEEK, ...atDayPart('morning') },
  'school (night|nights)': { weekdays: EVES_OF_WORKING_WEEK, ...atDayPart('night') },
};

/** "on school days", "(every) school night" */
export function schoolDays(cursor: Cursor, { lead, soFar }: Surroundings): TimeParts | null {
  const opensText = cursor.at === 0;
  const parts = cursor.pick(SCHOOL_TIMES);
  if (!parts || !(soFar.repeats || cursor.previous?.word.endsWith('s'))) return null;
  return opensText || lead || !isEmpty(soFar) || standsAsDay(cursor) ? { ...parts, repeats: true } : null;
}

/** "two fridays from now" */
export function countedWeekday(cursor: Cursor, { lead }: Surroundings): TimeParts | null {
  const count = readWholeNumber(cursor);
  const day = count && count <= 52 ? cursor.lookUp(WEEKDAYS) : null;
  if (!count || day === null) return null;
  const isCounted = cursor.take('from (now|today)|later|time') || (lead === 'in' && isAtBoundary(cursor));
  if (!isCounted) return null;
  return { weekdays: [day], which: 'coming', shift: plus(NO_LENGTH, count - 1, 'week') };
}
