/** Dates with a month's name. chrono-node reads them; this file keeps from it the words that only look like one. */
import { wholeDate } from '@/lib/language/core/chrono';
import type { Cursor } from '@/lib/language/core/cursor';
import { type DateFields, partsOfDate } from '@/lib/language/core/date-fields';
import type { TimeParts } from '@/lib/language/core/time-parts';
import { MONTH_NAME_DATES } from '../chrono';
import { readUnit } from '../durations/units';
import { isAtBoundary } from '../words/boundary';
import { MONTHS } from '../words/calendar-names';
import { readOrdinal, readWholeNumber } from '../words/numbers';
import { readYear } from './year';

const NOT_A_DAY_AFTER = 'am|pm|oclock|times|%';
const CURRENCY_SIGN = /^\p{Sc}$/u;

function readMonthName(cursor: Cursor): string | null {
  const { word } = cursor;
  if (cursor.lookUp(MONTHS) === null) return null;
  const isShortened = word.length <= 4 || /^\d/.test(cursor.tokens[cursor.at + 1]?.word ?? '');
  if (isShortened && cursor.sees('. _')) cursor.take('.');
  return word;
}

/** In digits, since chrono-node knows only some numbers in words. */
function readNumber(cursor: Cursor): string | null {
  const number = readOrdinal(cursor) ?? readWholeNumber(cursor);
  return number === null || cursor.sees(NOT_A_DAY_AFTER) ? null : String(number);
}

/** The links are left out, since chrono-node lacks some: "3. March", "the third day of March". */
function readDayThenMonth(cursor: Cursor): string | null {
  if (CURRENCY_SIGN.test(cursor.previous?.word ?? '')) return null;
  // "At 3 March 12" is on the 12th.
  if (cursor.follows('at') && cursor.peek(readHourThenDate)) return null;
  cursor.take('the');
  const day = readNumber(cursor);
  if (day === null) return null;
  const isLinked = cursor.take('day? of|-|/|.');
  const month = readMonthName(cursor);
  // "one may ask"
  const isVerb = month === 'may' && !isLinked && !isAtBoundary(cursor) && !/^\d/.test(cursor.word);
  return month && !isVerb ? `${day} ${month}` : null;
}

function readHourThenDate(cursor: Cursor): string | null {
  const date = cursor.take('DIGITS') ? readMonthThenDay(cursor) : null;
  return date && wholeDate(MONTH_NAME_DATES, date) && !/\d{4}$/.test(date) ? date : null;
}

function readMonthThenDay(cursor: Cursor): string | null {
  const month = readMonthName(cursor);
  if (!month) return null;
  cursor.take('the|-|/');
  const [dayAndYear] = cursor.takeShaped(/^\d\d?\/\d{4}$/) ?? [];
  if (dayAndYear) return `${month} ${dayAndYear}`;
  const day = readNumber(cursor);
  // "march 20 minutes"
  return day === null || cursor.peek(readUnit) ? null : `${month} ${day}`;
}

/** Joined on to the month by a mark, a number is a short year: "23-Sep-28" and "23SEP28", but not "12 Sep-28 Oct". */
function readShortYear(cursor: Cursor): string | null {
  const isJoined =
    cursor.token?.glued && MONTHS.has(cursor.previous?.word ?? '') && (cursor.take('-|/') || cursor.previous?.glued);
  const year = isJoined ? cursor.takeShaped(/^\d\d$/)?.[0] : null;
  return year && !MONTHS.has(cursor.word) && !cursor.sees('st|nd|rd|th') ? `-${year}` : null;
}

/** Only what is surely a year. chrono-node would also take the hours of "3 March 10" and "3 March 1500". */
function readTrailingYear(cursor: Cursor): string | null {
  const year = readYear(cursor) ?? (cursor.take(",? ('|’)") ? cursor.takeShaped(/^\d\d$/)?.[0] : null);
  return year ? ` ${year}` : null;
}

/** Takes words for as long as chrono-node reads them all as one date. */
function readDate(cursor: Cursor): DateFields | null {
  let text = cursor.read(readDayThenMonth) ?? cursor.read(readMonthThenDay);
  let date = text === null ? null : wholeDate(MONTH_NAME_DATES, text);
  if (!date) return null;
  for (const readMore of [readShortYear, readTrailingYear]) {
    const start = cursor.at;
    const more = readMore(cursor);
    const longerDate = more === null ? null : wholeDate(MONTH_NAME_DATES, `${text}${more}`);
    if (longerDate) {
      text = `${text}${more}`;
      date = longerDate;
    } else cursor.at = start;
  }
  return date;
}

/** "3 March", "March the third, 2028", "Oct/2" */
export function writtenDate(cursor: Cursor): TimeParts | null {
  cursor.take('next|this coming?');
  const leadingYear = cursor.takeShaped(/^(19|20)\d\d$/)?.[0];
  if (leadingYear) cursor.take('-|/|,');
  const date = readDate(cursor);
  return date && partsOfDate({ ...date, year: leadingYear ? Number(leadingYear) : date.year });
}
