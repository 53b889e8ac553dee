/** Dates. The day comes before the month. */

import type { Cursor } from '@/lib/language/core/cursor';
import { type DateFields, partsOfDate } from '@/lib/language/core/date-fields';
import { type TimeParts, UNREADABLE } from '@/lib/language/core/time-parts';
import { isDigits } from '@/lib/language/core/tokens';
import { dateInFigures, monthOf } from './chrono';
import { readNumber, readOrdinal } from './lengths';
import type { Lexicon } from './lexicon';
import type { Place } from './place';
import { anyOf } from './table';

const YEAR = /^(19|2[01])\d\d$/;
const LAST_DAY = { pick: 'day', nth: -1 } as const;

function takeMonth(cursor: Cursor, lexicon: Lexicon): number | null {
  const month = monthOf(cursor.token, lexicon);
  if (month === null) return null;
  cursor.at++;
  if (cursor.sees('. _') && (cursor.previous?.word.length ?? 0) <= 4) cursor.at++;
  return month;
}

function takeSeparator(cursor: Cursor, { words }: Lexicon): boolean {
  return cursor.take(`/|-|${words.dateOf}`);
}

export function readYear(cursor: Cursor, lexicon: Lexicon): number | undefined {
  const year = cursor.read(() => {
    takeSeparator(cursor, lexicon);
    return cursor.takeShaped(YEAR);
  });
  return year ? Number(year[0]) : undefined;
}

function readDay(cursor: Cursor, lexicon: Lexicon): number | null {
  const day = readOrdinal(cursor, lexicon) ?? readNumber(cursor, lexicon);
  return day !== null && day >= 1 && day < 100 ? day : null;
}

/** "27.11.", "3/5/27" */
export function readDateInFigures(cursor: Cursor, { lexicon, lead, soFar }: Place): TimeParts | null {
  const { word } = cursor;
  const { oclock, hourMark, counted } = lexicon.words;
  const [, first, mark, , year] = cursor.takeShaped(/^(\d{1,4})([./-])(\d\d?)(?:\2(\d{1,4}))?$/) ?? [];
  if (!first || lead === 'at' || cursor.sees(`${oclock}|${hourMark}|${counted}|${anyOf(lexicon.tables.units)}`))
    return null;
  const hasClosingDot = mark === '.' && !year && cursor.token?.glued === true && cursor.take('.');
  // "1/2" is a dose, and "10.30" an hour.
  const isFraction =
    /^[1-3]\/[2-4]$/.test(word) && !cursor.isDone && !cursor.sees(`${anyOf(lexicon.tables.leads)}|DIGITS`);
  const isSure = year !== undefined || lead === 'on';
  if (!isSure && (mark === '.' ? !hasClosingDot || (cursor.isDone && soFar.daysAhead !== undefined) : isFraction))
    return null;
  const date = dateInFigures(word, lexicon);
  const isInOrder = first.length === 4 || date?.day === Number(first);
  if (date && isInOrder) return partsOfDate(date);
  return isSure || (hasClosingDot && !cursor.isDone) ? UNREADABLE : null;
}

function readDayFirst(cursor: Cursor, { lexicon, lead }: Place): DateFields | null {
  const { words } = lexicon;
  const day = readDay(cursor, lexicon);
  if (day === null) return null;
  const isOrdinal =
    !isDigits(cursor.previous) && cursor.follows(`${words.ordinalMark}|${anyOf(lexicon.tables.ordinals)}`);
  const earlyYear = readYear(cursor, lexicon);
  const isSeparated = takeSeparator(cursor, lexicon);
  // "27. 11.", "17 del 11"
  const inFigures = (): number | null =>
    cursor.read(() => {
      const month = isOrdinal
        ? readOrdinal(cursor, lexicon)
        : isSeparated && (lead === 'on' || lead === 'in')
          ? readNumber(cursor, lexicon)
          : null;
      const isOther = cursor.sees(`${words.oclock}|${words.hourMark}|${anyOf(lexicon.tables.units)}`);
      return month && month > 0 && month <= 12 && !isOther ? month : null;
    });
  const month = takeMonth(cursor, lexicon) ?? inFigures();
  return month === null ? null : { day, month, year: earlyYear ?? readYear(cursor, lexicon) };
}

function readMonthFirst(cursor: Cursor, { lexicon }: Place): DateFields | null {
  const { oclock, hourMark } = lexicon.words;
  const month = cursor.sees(`_ .? (/|-)? (DIGITS|${anyOf(lexicon.tables.numbers)})`)
    ? takeMonth(cursor, lexicon)
    : null;
  if (month === null) return null;
  const earlyYear = readYear(cursor, lexicon);
  cursor.take('/|-');
  const day = readDay(cursor, lexicon);
  if (day === null || day > 31 || cursor.sees(`${oclock}|${hourMark}|${anyOf(lexicon.tables.units)}`)) return null;
  return { day, month, year: earlyYear ?? readYear(cursor, lexicon) };
}

/** "28. Oktober", "veintidós de febrero de 2027", "Sep-23" */
export function readDateWithMonth(cursor: Cursor, place: Place): TimeParts | null {
  cursor.take(place.lexicon.words.dayWord);
  const date = cursor.read(() => readDayFirst(cursor, place)) ?? cursor.read(() => readMonthFirst(cursor, place));
  return date && partsOfDate(date);
}

/** "vom 10. bis 20. März", "du 28 février au 3 mars" */
export function readDateRange(cursor: Cursor, place: Place): TimeParts | null {
  const { lexicon } = place;
  if (!cursor.take(lexicon.words.fromDay)) return null;
  const whole = cursor.read(() => readDayFirst(cursor, place));
  const day = whole?.day ?? readDay(cursor, lexicon);
  const last = day && cursor.take(`${lexicon.words.to}|${lexicon.words.until}`) ? readDayFirst(cursor, place) : null;
  if (!day || !last?.month) return null;
  const month = day <= last.day ? last.month : last.month - 1 || 12;
  return { starting: partsOfDate(whole ?? { day, month }), until: partsOfDate(last) };
}

/** "am 5.", "el día 18", "le 23", and the "25" of "martes 25". */
export function readDayOfMonth(cursor: Cursor, { lexicon, lead, soFar }: Place): TimeParts | null {
  const { words, tables } = lexicon;
  const hasDayWord = cursor.take(words.dayWord);
  const isInFigures = isDigits(cursor.token);
  const ordinal = readOrdinal(cursor, lexicon);
  const nth = ordinal ?? readNumber(cursor, lexicon);
  if (nth === null || nth === 0 || nth > 31) return null;
  const isCalledADay = cursor.take(words.dayWord);
  const isOfMonth = cursor.take(words.ofTheMonth) || cursor.sees(`(${words.of})? (${words.every})|${words.and}`);
  if (cursor.sees(`${words.oclock}|${words.hourMark}|${words.counted}|${anyOf(tables.dayParts)}`)) return null;
  if (!isOfMonth && (cursor.sees(anyOf(tables.units)) || (!ordinal && cursor.sees(words.things)))) return null;
  const followsWeekday =
    soFar.weekdays?.length === 1 && !soFar.repeats && (ordinal !== null || lexicon.datesFollowWeekdays);
  // "Le premier train" and "un café" name no day.
  const isNumbered = isInFigures || (ordinal === null ? nth > 1 : cursor.isDone || cursor.sees(anyOf(tables.leads)));
  const isLed = lead === 'on' || hasDayWord || followsWeekday || (soFar.monthDays !== undefined && lead === null);
  const isDay = (isLed && (isNumbered || isOfMonth)) || (ordinal !== null && isCalledADay && isOfMonth);
  return isDay ? { monthDays: [{ pick: 'day', nth }] } : null;
}

/** "im März", "fin mars" */
export function readMonth(cursor: Cursor, { lexicon, lead }: Place): TimeParts | null {
  const isEnd = cursor.take(lexicon.words.endOf);
  const isInFull = cursor.word.length > 3 || cursor.word === 'mai';
  const month = (isEnd || lead === 'in') && isInFull ? takeMonth(cursor, lexicon) : null;
  if (month === null) return null;
  const year = readYear(cursor, lexicon);
  return { month, ...(year && { year }), ...(isEnd && { monthDays: [LAST_DAY] }) };
}
