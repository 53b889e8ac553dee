/** Times of day: "halb drei", "las siete menos cuarto", "14h30", "midi et demi". */

import type { Cursor } from '@/lib/language/core/cursor';
import { type Clock, isEmpty, namesDay, type TimeParts, UNREADABLE } from '@/lib/language/core/time-parts';
import { isDigits, isPunctuation } from '@/lib/language/core/tokens';
import { clockInFigures } from './chrono';
import { readLength, readNumber } from './lengths';
import type { Lexicon } from './lexicon';
import type { Place } from './place';
import { anyOf, take } from './table';

/** "2h" with nothing to say that it is a time of day is more likely a length. */
const LONGEST_BARE_LENGTH_HOURS = 4;
const MINUTE_WORD = 'minute|minuten|minutes|minuto|minutos|min';

interface Face extends Clock {
  /** What shows that it is a time of day. An `hour-mark` could also end a length. */
  sign?: 'sure' | 'hour-mark' | 'figures';
}

/** "halb", "zehn nach", "fünf vor halb", "veinte para las": the minutes that they add. */
function readBeforeHour(cursor: Cursor, lexicon: Lexicon): number | null {
  const { words, tables } = lexicon;
  const counted = cursor.read(() => {
    const minutes = readNumber(cursor, lexicon);
    cursor.take(MINUTE_WORD);
    const direction = cursor.pick({ [words.minutesPast]: 1, [words.minutesTo]: -1 });
    return minutes && minutes < 30 && direction ? minutes * direction : null;
  });
  const named = take(cursor, tables.beforeHour);
  return counted === null && named === null ? null : (counted ?? 0) + (named ?? 0);
}

function readHour(cursor: Cursor, lexicon: Lexicon): Face | null {
  const named = take(cursor, lexicon.tables.namedHours);
  if (named !== null) return { hour: named, minutes: 0, isOpen: false, sign: 'sure' };
  const { word } = cursor;
  const isPadded = /^0\d/.test(word);
  if (cursor.takeShaped(/^\d\d?[:.h]\d\d(:\d\d)?$/)) {
    const { hour = 99, minutes = 0 } = clockInFigures(word, lexicon) ?? {};
    const sign = word.includes(':') ? 'sure' : word.includes('h') ? 'hour-mark' : 'figures';
    return { hour, minutes, isOpen: hour >= 1 && hour <= 12 && !isPadded, sign };
  }
  const hour = readNumber(cursor, lexicon);
  return hour === null || hour > 99 ? null : { hour, minutes: 0, isOpen: hour >= 1 && hour <= 12 && !isPadded };
}

/** "y cuarto", "moins dix", and after the word for the hour a bare "30". */
function readAfterHour(cursor: Cursor, lexicon: Lexicon, hasHourWord: boolean): number | null {
  const { words, tables } = lexicon;
  const named = take(cursor, tables.afterHour);
  if (named !== null) return named;
  const direction = cursor.pick({ [words.plusMinutes]: 1, [words.minusMinutes]: -1 });
  const isInFigures = isDigits(cursor.token);
  // "Las seis treinta"
  const isSpelt = !isInFigures && !isDigits(cursor.previous);
  const minutes = direction || hasHourWord || isSpelt ? readNumber(cursor, lexicon) : null;
  if (minutes === null || minutes > 59) return null;
  if (cursor.take(MINUTE_WORD)) return direction ? minutes * direction : null;
  // "8 et 20 heures" and "a las 9 y 21" are two hours, and "8 Uhr 2 Tabletten" has a dose.
  if (cursor.sees(`${words.oclock}|${words.hourMark}|${words.counted}|${anyOf(tables.units)}`)) return null;
  if (!direction && cursor.sees(words.things) && minutes % 15 !== 0) return null;
  if (direction) return minutes % 5 === 0 || minutes > 23 || direction < 0 ? minutes * direction : null;
  const isTwoFigures = isInFigures ? cursor.previous?.word.length === 2 : minutes >= 5;
  return isTwoFigures && (minutes % 5 === 0 || cursor.isDone) ? minutes : null;
}

function withMeridiem(cursor: Cursor, face: Face, { tables }: Lexicon): Face {
  // German "am" is "on".
  const isPreposition =
    cursor.sees(anyOf(tables.leads)) && cursor.sees('_ _') && !cursor.token?.glued && !cursor.token?.raw.includes('.');
  const isMeridiem = cursor.sees('am|pm') && !isPreposition;
  const half = isMeridiem && face.hour <= 12 ? cursor.pick({ am: 0, pm: 12 }) : null;
  return half === null ? face : { ...face, hour: (face.hour % 12) + half, isOpen: false, sign: 'sure' };
}

function readFace(cursor: Cursor, lexicon: Lexicon): Face | null {
  const { words, tables } = lexicon;
  const early = cursor.read(() => {
    const minutes = readBeforeHour(cursor, lexicon);
    const hour = minutes === null ? null : readHour(cursor, lexicon);
    return minutes !== null && hour?.minutes === 0 && !cursor.sees(anyOf(tables.units))
      ? { ...hour, minutes, sign: 'sure' as const }
      : null;
  });
  let face = early ?? readHour(cursor, lexicon);
  if (!face) return null;
  const takeHourWord = (): Face['sign'] =>
    cursor.pick({ [words.oclock]: 'sure', [words.hourMark]: 'hour-mark' } as const) ?? undefined;
  let sign = takeHourWord();
  face = withMeridiem(cursor, face, lexicon);
  const isWhole = !early && face.minutes === 0 && !/\d[:.h]\d/.test(cursor.previous?.word ?? '');
  const hasHourWord = sign !== undefined || face.sign === 'sure';
  const minutes = isWhole ? cursor.read(() => readAfterHour(cursor, lexicon, hasHourWord)) : null;
  if (minutes !== null) sign = takeHourWord() ?? sign;
  face = withMeridiem(cursor, { ...face, minutes: face.minutes + (minutes ?? 0) }, lexicon);
  return { ...face, sign: face.sign === 'sure' ? 'sure' : (sign ?? face.sign) };
}

function isTimeOfDay(
  cursor: Cursor,
  face: Face,
  isInFigures: boolean,
  { lexicon, lead, soFar, expects }: Place,
): boolean {
  const { words, tables } = lexicon;
  if (face.sign === 'sure') return lead !== 'in';
  if (
    lead === 'in' ||
    cursor.sees(`${anyOf(tables.units)}|${words.counted}|${words.times}|${words.later}|${words.lasting}`)
  )
    return false;
  // "Une heure avant le repas" is a length.
  if (
    lead === null &&
    face.sign === 'hour-mark' &&
    face.hour <= LONGEST_BARE_LENGTH_HOURS &&
    (cursor.sees(words.beforehand) || cursor.sees(words.afterAThing ?? ''))
  )
    return false;
  if (lead === 'at') return expects !== 'length' || face.sign === undefined;
  if (!face.sign && cursor.sees(words.things)) return false;
  const isBesideDay =
    namesDay(soFar) ||
    soFar.dayParts ||
    soFar.repeats ||
    cursor.sees(
      `(${anyOf(tables.leads)})? (${anyOf(tables.weekdays)}|${anyOf(tables.times)}|${anyOf(tables.dayParts)})`,
    );
  if (face.sign === 'hour-mark') {
    if (expects === 'length' || (lead === 'for' && expects !== 'time' && soFar.repeats)) return false;
    return Boolean(isBesideDay) || expects === 'time' || face.hour > LONGEST_BARE_LENGTH_HOURS;
  }
  if (face.sign === 'figures')
    return lead !== 'on' && (Boolean(isBesideDay) || expects === 'time' || face.minutes > 12 || face.minutes === 0);
  if (lead === 'on') return false;
  // A bare number is an hour before a part of the day, or where nothing follows that it could count.
  if (cursor.sees(anyOf(tables.dayParts)) || (!isInFigures && face.minutes !== 0))
    return isInFigures || face.hour > 1 || face.minutes !== 0;
  const isAtEnd = cursor.isDone || isPunctuation(cursor.token) || cursor.sees(`${words.and}|${anyOf(tables.leads)}`);
  const isAwaited =
    expects === 'time' || (!isEmpty(soFar) && !soFar.clocks && !soFar.length && !soFar.offset && lead === null);
  return isAtEnd && isAwaited && (isInFigures || face.hour > 1);
}

export function readClock(cursor: Cursor, place: Place): TimeParts | null {
  const isInFigures = isDigits(cursor.token);
  const lengthEnd = cursor.peek((ahead) => (readLength(ahead, place.lexicon) ? ahead.at : null)) ?? 0;
  const face = readFace(cursor, place.lexicon);
  // "Um eine Viertelstunde" is not "um eine".
  if (!face || (!face.sign && lengthEnd > cursor.at) || !isTimeOfDay(cursor, face, isInFigures, place)) return null;
  const { hour, minutes, isOpen, sign } = face;
  if (hour > 24 || (hour === 24 && minutes > 0 && isInFigures)) return sign ? UNREADABLE : null;
  return { clocks: [{ hour, minutes, isOpen }] };
}
