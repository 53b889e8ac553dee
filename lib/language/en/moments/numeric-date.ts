import { wholeDate } from '@/lib/language/core/chrono';
import { Cursor } from '@/lib/language/core/cursor';
import { partsOfDate } from '@/lib/language/core/date-fields';
import { isEmpty, type Surroundings, type TimeParts, UNREADABLE } from '@/lib/language/core/time-parts';
import { habitsOf } from '@/lib/time/locale-habits';
import { DAY_FIRST_DATES, MONTH_FIRST_DATES } from '../chrono';
import { readUnit } from '../durations/units';
import { isAtBoundary } from '../words/boundary';
import { seesNumber } from '../words/numbers';
import { readClockFace } from './clock-face';

/** What looks like a date, and so is reported if chrono-node can make none of it. */
const YEAR_FIRST = /^\d{4}([-/.])\d{1,2}\1\d{1,2}$/;
const YEAR_LAST = /^\d{1,2}([-/.])\d{1,2}\1(\d{2}|\d{4})$/;
const NO_YEAR = /^\d{1,2}\/\d{1,2}$/;
const COMPACT = /^(20\d\d)(0[1-9]|1[0-2])([0-3]\d)$/;

function standsAlone(cursor: Cursor): boolean {
  return isAtBoundary(cursor) || cursor.peek(readClockFace) !== null;
}

/** Whether the "1/2" just read counts something, as in "1/2 tablet", unless the words before make it a date. */
export function followsFraction(cursor: Cursor): boolean {
  const word = cursor.previous?.word ?? '';
  // No fraction is written "22/01".
  if (!NO_YEAR.test(word) || word.includes('/0')) return false;
  return cursor.follows('24/7') || !standsAlone(cursor) || cursor.peek(readUnit) !== null;
}

/** The "3/4" of "3/4 and 1/2 inch pipe". */
function isAmongFractions({ tokens, at }: Cursor): boolean {
  const isFraction = (index: number): boolean => /^(1\/[2348]|2\/3|3\/[48])$/.test(tokens[index]?.word ?? '');
  return (
    isFraction(at) && tokens.some((_, index) => isFraction(index) && followsFraction(new Cursor(tokens, index + 1)))
  );
}

/** "On 2.5 mg" is a dose, and "on 7.30 pm" and "9.15-10am" are times. */
function endsDate(cursor: Cursor): boolean {
  const opensRange = /^(\d|1[0-2])\.(00|1[3-9]|[2-5]\d)$/.test(cursor.word) && cursor.sees('_ (-|to) DIGITS');
  return !opensRange && cursor.take('_') && isAtBoundary(cursor);
}

/** "4/5", "25.12.2027", "2027-03-14" */
export function numericDate(cursor: Cursor, { context, lead, soFar }: Surroundings): TimeParts | null {
  cursor.take('next|the');
  if (!seesNumber(cursor) || (lead === null && isAmongFractions(cursor))) return null;
  const spelt = cursor.word.replace(COMPACT, '$1-$2-$3');
  // "Friday 7.6" cannot be a time, unlike "Friday 7.30".
  // Nor is "15.01." before a time, with its closing dot.
  const isDotted =
    lead === 'on' || (cursor.sees('_ .') && /^\d\d?:/.test(cursor.tokens[cursor.at + 2]?.word ?? ''))
      ? /^\d\d?\.\d\d?$/.test(spelt)
      : soFar.weekdays && /^\d\d?\.\d$/.test(spelt);
  const written = isDotted && cursor.peek(endsDate) ? spelt.replace('.', '/') : spelt;
  const isYearFirst = YEAR_FIRST.test(written);
  if (!isYearFirst && !YEAR_LAST.test(written) && !NO_YEAR.test(written)) return null;
  cursor.at++;

  const isLed = lead === 'on' || lead === 'by' || !isEmpty(soFar);
  if (followsFraction(cursor) && !(lead === 'on' || (isLed && standsAlone(cursor)))) return null;

  const monthFirst = wholeDate(MONTH_FIRST_DATES, written);
  const dayFirst = wholeDate(DAY_FIRST_DATES, written);
  const date = habitsOf(context.locale).dayFirst ? dayFirst : monthFirst;
  if (!date || date.day < 1) return isLed || isYearFirst ? UNREADABLE : null;
  return monthFirst?.month === dayFirst?.month ? partsOfDate(date) : { ...partsOfDate(date), isSwappable: true };
}
