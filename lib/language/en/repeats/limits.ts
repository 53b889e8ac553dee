import type { Cursor } from '@/lib/language/core/cursor';
import { isAbsurd, isElapsed, NO_LENGTH, plus } from '@/lib/language/core/length';
import { contains } from '@/lib/language/core/search';
import {
  namesDay,
  namesTimeOfDay,
  type Surroundings,
  type TimeParts,
  UNREADABLE,
} from '@/lib/language/core/time-parts';
import { readLength } from '../durations/length';
import { readUnit } from '../durations/units';
import { gatherParts } from '../moments/gather';
import { MOMENT_FORMS } from '../moments/recognisers';
import { isAtBoundary } from '../words/boundary';
import { MONTH, MONTHS, WEEKDAYS } from '../words/calendar-names';
import { readWholeNumber } from '../words/numbers';
import { COUNTED_RINGS, readTimes } from './frequency';

const MOST_TIMES = 1000;
const A_RING = 'one|day|time|dose|session|class|lesson|payment|reading|visit|shot';
export const FIRST_RING = `(with|and)? the? (first|next) (${A_RING}) (is|being|will be|due)?|(start|begin) (it|them)?`;
export const LAST_RING = `the? (last|final) (${A_RING}) (is|being|will be|due)?`;
const NO_END = 'until (cancelled|canceled|further notice|i (cancel|stop|say so) it?)|forever|indefinitely';

function readBound(cursor: Cursor, surroundings: Surroundings): TimeParts | null {
  if (cursor.sees(`in (${MONTH})`)) cursor.take('in');
  const month = cursor.peek((it) => (it.lookUp(MONTHS) !== null && isAtBoundary(it) && !it.sees(', _') ? true : null));
  if (month) return { month: cursor.lookUp(MONTHS) ?? undefined };
  return gatherParts(cursor, MOMENT_FORMS, { context: surroundings.context, expectsTime: true, isLimit: true });
}

/** Takes the words of a limit that could not be read, so that the user sees which. */
export function skipUnreadable(cursor: Cursor): TimeParts {
  for (let count = 0; count < 5 && !cursor.isDone && (count === 0 || !isAtBoundary(cursor)); count++) cursor.at++;
  return UNREADABLE;
}

/** "(at 8) from monday on", "(at 8) from tomorrow" */
export function onwards(cursor: Cursor, surroundings: Surroundings): TimeParts | null {
  const { lead, soFar } = surroundings;
  const bound = lead === 'from' && (soFar.repeats || canGoOn(soFar)) ? readBound(cursor, surroundings) : null;
  // In a move, "(to 9) from tomorrow" must not take the place of the item's own repeat.
  const needsNoOn =
    bound && !soFar.repeats && contains(cursor.tokens.slice(1), 'at DIGITS') && !contains(cursor.tokens, 'to DIGITS');
  const isSaid = cursor.take('onward|onwards') || ((cursor.take('on') || needsNoOn) && cursor.isDone);
  return bound && isSaid && !namesTimeOfDay(bound) ? { repeats: true, starting: bound } : null;
}

/** "starting next monday", "from 1 March" */
export function starting(cursor: Cursor, surroundings: Surroundings): TimeParts | null {
  const { lead, soFar } = surroundings;
  const isSaid =
    cursor.take('(starting|beginning|starts|commencing|effective) from?|as of') ||
    (soFar.repeats && cursor.take(FIRST_RING));
  if (!isSaid && !(lead === 'from' && soFar.repeats)) return null;
  if (cursor.take('right? now on?')) return { starting: {} };
  const bound = readBound(cursor, surroundings);
  if (!bound) return isSaid && soFar.repeats ? skipUnreadable(cursor) : null;
  if (bound.isUnreadable) return UNREADABLE;
  if (bound.clocks && bound.range && 'last' in bound.range && soFar.everySeconds)
    return { starting: bound, until: { range: bound.range } };
  // The first of several doses a day is one of them, and none comes before it.
  if (soFar.timesADay && !soFar.clocks && !soFar.dayParts && namesTimeOfDay(bound) && !bound.range)
    return { starting: namesDay(bound) ? bound : { ...bound, daysAhead: 0 }, ...(bound.clocks && hoursIn(bound)) };
  // "Every day starting tomorrow at 8" gives the time of every day.
  if (soFar.clocks || soFar.everySeconds) return { starting: bound };
  const { clocks, dayParts, zone, ...day } = bound;
  const isSpan = clocks && day.range && 'last' in day.range;
  return { ...(isSpan ? day : { starting: day }), ...hoursIn(bound) };
}

function hoursIn({ clocks, dayParts, zone }: TimeParts): TimeParts {
  return { ...(clocks && { clocks }), ...(dayParts && { dayParts }), ...(zone && { zone }) };
}

/** Several weekdays, or a time with no day, can only go on by repeating. */
function canGoOn(soFar: TimeParts): boolean {
  return (soFar.weekdays?.length ?? 0) > 1 || (soFar.clocks !== undefined && !namesDay(soFar));
}

/** "(mon and thu at 6) until April", "(at 8pm) through friday" */
function untilDay(cursor: Cursor, surroundings: Surroundings): TimeParts | null {
  const bound = canGoOn(surroundings.soFar) && cursor.take('until|through') ? readBound(cursor, surroundings) : null;
  return bound && namesDay(bound) && !namesTimeOfDay(bound) ? { repeats: true, until: bound } : null;
}

/** "until friday", "ending 3 August", "(from monday) to friday" */
export function until(cursor: Cursor, surroundings: Surroundings): TimeParts | null {
  const { soFar } = surroundings;
  if (!soFar.repeats) return untilDay(cursor, surroundings);
  if (cursor.take(NO_END)) return { repeats: true };
  const isSaid = cursor.take(
    `and? (up? until|through|ending|ends|up to (and including)?|(stop|stopping) (after|on|at)|${LAST_RING})`,
  );
  if (!isSaid && !(soFar.starting && cursor.take('to|-'))) return null;
  const bound = readBound(cursor, surroundings);
  cursor.take('inclusive|included');
  if (!bound) return isSaid ? skipUnreadable(cursor) : null;
  if (bound.isUnreadable) return UNREADABLE;
  const { clocks, ...day } = bound;
  const isLent = clocks && namesDay(day) && !soFar.clocks && !soFar.everySeconds;
  return isLent ? { until: day, clocks } : { until: bound };
}

/** "for 3 weeks", "for the next hour". "At 8 for the next 5 days" repeats without an "every". */
export function lasting(cursor: Cursor, { lead, soFar }: Surroundings): TimeParts | null {
  const saysRepeat =
    cursor.take('and? (repeat|repeating) it? for') ||
    (soFar.repeats && cursor.take('(just|only) for?')) ||
    (soFar.repeats && cursor.take('x|×'));
  // "For the next week" is a length, but "for next week" is that week.
  const mayOmitAmount = cursor.sees(soFar.repeats ? 'the next' : 'the next hour');
  const isNext = cursor.take(lead === 'for' || saysRepeat ? 'the? next' : 'over the next');
  const isCourse =
    soFar.repeats ||
    (soFar.weekdays?.length ?? 0) > 1 ||
    (!namesDay(soFar) && ((soFar.clocks ?? soFar.dayParts)?.length ?? 0) > 1);
  if (!saysRepeat && !isNext && !(lead === 'for' && isCourse)) return null;
  const unit = mayOmitAmount ? readUnit(cursor) : null;
  const length = unit ? plus(NO_LENGTH, 1, unit) : readLength(cursor);
  if (!length) return null;
  if (isAbsurd(length)) return UNREADABLE;
  return isElapsed(length) ? { lasting: length } : { lasting: length, repeats: true };
}

/** "the next 6 saturdays", "six mondays in a row" */
export function nextWeekdays(cursor: Cursor): TimeParts | null {
  const isNext = cursor.take('the? (next|coming|following)');
  const times =
    isNext || cursor.sees('_ (straight|consecutive)|_ _ (in a row|running)') ? readWholeNumber(cursor) : null;
  cursor.take('straight|consecutive');
  const weekday = times && times <= MOST_TIMES ? cursor.lookUp(WEEKDAYS) : null;
  cursor.take('in a row|running');
  return times && weekday ? { repeats: true, weekdays: [weekday], count: times } : null;
}

/** "(every day) 5 times", "x5", "for 10 doses" */
export function count(cursor: Cursor, { soFar }: Surroundings): TimeParts | null {
  if (!soFar.repeats) return null;
  cursor.take('and? (stop|stopping|ending) after|a total of|max|up to|only|just');
  const times = cursor.take('x|×') ? readWholeNumber(cursor) : readTimes(cursor);
  cursor.take(`(${COUNTED_RINGS})? (in? total|in all|max|left|remaining|to go)?`);
  if (times === null || !isAtBoundary(cursor)) return null;
  return times >= 1 && times <= MOST_TIMES ? { count: times } : UNREADABLE;
}
