import { cadence } from '@/lib/language/core/cadence';
import type { Cursor } from '@/lib/language/core/cursor';
import { secondsOf } from '@/lib/language/core/length';
import { type Surroundings, type TimeParts, UNREADABLE } from '@/lib/language/core/time-parts';
import { readLength, skipUpperBound } from '../durations/length';
import { readUnit } from '../durations/units';
import { gatherParts } from '../moments/gather';
import { MOMENT_FORMS } from '../moments/recognisers';
import { WEEKEND, WORKING_WEEK } from '../moments/weekday';
import { isAtBoundary } from '../words/boundary';
import { WEEKDAYS } from '../words/calendar-names';
import { readOrdinal, readWholeNumber } from '../words/numbers';

const EVERY = '((repeat|repeats|repeating|repeated|recurring|once) it?)? (every|each) single?';
const OTHER = 'other|alternate|alternating';
const KINDS_OF_DAY = {
  'weekday|weekdays|week (day|days)|weeknight': WORKING_WEEK,
  'weekend day?|weekends': WEEKEND,
};

/** Words that show "every …" to be about time even when it cannot be read, unlike "every door". */
const SOUNDS_LIKE_TIME = `_? _? (moon|often|while|sunrise|sunset|dawn|dusk|season|semester|term|payday|holiday|decade)
  |(now|then) and (then|again)|spring|summer|autumn|fall|winter|(few|several) _?|(odd|even) numbered? (day|days|week|weeks|date)`;

/** "(every) second" is a unit, unless a unit or a weekday follows it. */
function readNth(cursor: Cursor): number | null {
  const isSecond = cursor.sees('second');
  const nth = readOrdinal(cursor);
  return !isSecond || cursor.peek(readUnit) || WEEKDAYS.has(cursor.word) ? nth : null;
}

/** "day", "other week", "third day", "6 months", "hour" */
function readWholeUnits(cursor: Cursor): TimeParts | null {
  if (cursor.sees('second (and|,|/|+) (DIGITS|third|fourth|fifth|last)')) return null;
  const nth = cursor.read(readNth);
  const amount = nth ?? (cursor.take(`${OTHER}|couple of?`) ? 2 : (readWholeNumber(cursor) ?? 1));
  cursor.read(() => skipUpperBound(cursor, amount));
  const isKindOfDay = cursor.sees('week (day|days)') || (amount === 1 && cursor.sees('weekday|weekdays'));
  const unit = isKindOfDay ? null : readUnit(cursor);
  if (!unit || cursor.sees('before|(of an)? hour')) return null;
  // "every 15th workday" and "every first day of the month" pick a day of each month.
  if (nth !== null && (unit === 'workday' || nth === 1 || cursor.sees('of'))) return null;
  if (!cursor.take('and a half')) return cadence({ amount, unit });
  return unit === 'hour' || unit === 'minute' ? cadence({ amount: amount + 0.5, unit }) : UNREADABLE;
}

/** "45 minutes", "half hour", "1h30" */
function readElapsed(cursor: Cursor): TimeParts | null {
  const length = cursor.sees('few|several') ? null : readLength(cursor);
  const isElapsedTime = length && length.seconds > 0 && !length.months && !length.workdays && !cursor.sees('before');
  return isElapsedTime ? cadence({ amount: secondsOf(length), unit: 'second' }) : null;
}

/** "monday", "other thursday", "weekday", "3rd friday", "morning", "jan 27", "christmas" */
function readNamedDays(cursor: Cursor, surroundings: Surroundings): TimeParts | null {
  const isOther = cursor.take(OTHER);
  const weekdays = cursor.pick(KINDS_OF_DAY);
  const opening: TimeParts = weekdays ? { repeats: true, weekdays } : { repeats: true };
  const parts = gatherParts(cursor, MOMENT_FORMS, surroundings, opening) ?? opening;
  if (
    !(
      parts.weekdays ??
      parts.monthDays ??
      parts.dayParts ??
      parts.holiday ??
      parts.month ??
      parts.listed ??
      parts.clocks
    )
  )
    return null;
  const { period, ...days } = parts;
  if (days.monthDays && period?.unit === 'quarter') return { ...days, ...cadence({ amount: 1, unit: 'quarter' }) };
  if (days.monthDays && period?.unit === 'year')
    return { ...days, month: days.monthDays.some(({ nth }) => nth < 0) ? 12 : 1 };
  if (!isOther) return parts;
  if (parts.weekdays) return { ...parts, every: { amount: 2, unit: 'week' } };
  return { ...parts, every: { amount: 2, unit: parts.dayParts ? 'day' : 'month' } };
}

/** Everything that begins with "every". As in Todoist, "every!" counts from when the last was done. */
export function every(cursor: Cursor, surroundings: Surroundings): TimeParts | null {
  if (cursor.take('(odd|even) numbered? (days|weeks|dates)|every other day of the week')) return UNREADABLE;
  // On a prescription, "q8h" is every 8 hours.
  const saysEvery = cursor.take(
    cursor.sees('q DIGITS (- DIGITS)? (h|hr|hrs|hours|min|mins|minutes|d|days|wk|wks|weeks)') ? 'q' : EVERY,
  );
  if (!saysEvery && !cursor.sees('alternate|alternating')) return null;
  const fromCompletion = cursor.token?.glued && cursor.take('!');
  const parts =
    cursor.read(readElapsed) ?? cursor.read(readWholeUnits) ?? cursor.read(() => readNamedDays(cursor, surroundings));
  if (parts) return fromCompletion ? { ...parts, fromCompletion } : parts;
  // "Remind me on each" points back at dates.
  if (!saysEvery || (cursor.follows('each') && isAtBoundary(cursor) && cursor.at > 1)) return null;
  return cursor.take(SOUNDS_LIKE_TIME) || cursor.takeShaped(/^\d/) || cursor.isDone ? UNREADABLE : null;
}
