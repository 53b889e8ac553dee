/** One part of a time phrase, with its preposition: "nächste Woche", "am Freitag", "um 3", "bis Ende März". */

import { clash } from '@/lib/language/core/clash';
import type { Cursor } from '@/lib/language/core/cursor';
import { isAbsurd, isElapsed } from '@/lib/language/core/length';
import { withSharedHalf } from '@/lib/language/core/resolve/hours';
import { isEmpty, namesDay, type TimeParts, UNREADABLE } from '@/lib/language/core/time-parts';
import { readClock } from './clock';
import { readDateInFigures, readDateRange, readDateWithMonth, readDayOfMonth, readMonth, readYear } from './dates';
import { readDayParts } from './day-parts';
import { readLength } from './lengths';
import type { PartReader, Place } from './place';
import { readEvery, readEveryOther, readTimesPer } from './repeats';
import { anyOf, take } from './table';
import { readNthWeekday, readWeekdayList, readWeekdays } from './weekdays';

const MOST_PARTS_OF_A_LIMIT = 4;

const readNamedTime: PartReader = (cursor, { lexicon, soFar }) => {
  const start = cursor.at;
  // The words that ask for a reminder have been blanked.
  if (cursor.sees(lexicon.words.repeatAdjective) && cursor.previous?.word !== '') return null;
  const parts = take(cursor, lexicon.tables.times);
  // After "Montag", "morgen" is the morning.
  const isDayPart =
    namesDay(soFar) &&
    parts?.daysAhead !== undefined &&
    cursor.at === start + 1 &&
    cursor.follows(anyOf(lexicon.tables.dayParts));
  if (!parts || isDayPart) return null;
  const year = parts.holiday || parts.month ? readYear(cursor, lexicon) : undefined;
  return year ? { ...parts, year } : parts;
};

/** Alone, "Abend" or "soir" may be part of a name. */
const readDayPart: PartReader = (cursor, { lexicon, soFar, expects }) => {
  const { tables, words } = lexicon;
  const parts = take(cursor, tables.dayParts);
  const isBeforeTime = cursor.peek((ahead) => (ahead.take(words.and) ? take(ahead, tables.dayParts) : null)) !== null;
  const isAwaited = expects === 'time' && cursor.isDone;
  return !isEmpty(soFar) || isBeforeTime || isAwaited ? parts : null;
};

const readLengthPart: PartReader = (cursor, { lexicon, lead, soFar }) => {
  const length = lead === 'on' ? null : readLength(cursor, lexicon);
  if (!length) return null;
  if (isAbsurd(length)) return UNREADABLE;
  const lasts = cursor.take(lexicon.words.lasting) || lead === 'for';
  if (lasts && soFar.repeats) return { lasting: length };
  if (lead === 'in') return { offset: length };
  return !lasts && cursor.take(lexicon.words.later) ? { offset: length } : { length };
};

/** "von 9 bis 17 Uhr", "de 9h à 11h", "9-17 Uhr" */
const readWindow: PartReader = (cursor, place) => {
  const { from, to, and } = place.lexicon.words;
  const hasFrom = cursor.take(from);
  const atEnd = (): TimeParts | null => readClock(cursor, { ...place, lead: 'at', expects: 'time' });
  const [first] = atEnd()?.clocks ?? [];
  if (!first || !cursor.take(hasFrom ? `-|${to}|${and}` : `-|${place.lexicon.words.until}`)) return null;
  const isMarked = hasFrom && place.soFar.repeats;
  const [last] =
    (isMarked ? atEnd() : (readClock(cursor, { ...place, lead: null, expects: null, soFar: {} }) ?? null))?.clocks ??
    [];
  const [start = first, end] = last ? withSharedHalf([first, last]) : [];
  return end ? { window: [start, end] } : null;
};

/** "Tous les jours de semaine" is not "tous les jours". */
const readNamedRepeat: PartReader = (cursor, place) => {
  const parts = readNamedTime(cursor, place);
  return parts?.repeats ? parts : null;
};

/** "Martes 25" has a date where German's "Dienstag 18" has an hour. */
const readDateAfterWeekday: PartReader = (cursor, place) =>
  place.lexicon.datesFollowWeekdays && place.soFar.weekdays && place.lead === null && !cursor.sees('_ (am|pm)')
    ? readDayOfMonth(cursor, place)
    : null;

const PLAIN_READERS: PartReader[] = [
  readDayParts,
  readNamedRepeat,
  readTimesPer,
  readEveryOther,
  readEvery,
  readNthWeekday,
  readDateInFigures,
  readWeekdays,
  readDateWithMonth,
  readNamedTime,
  readDateAfterWeekday,
  readClock,
  readLengthPart,
  readDayOfMonth,
  readMonth,
  readDayPart,
];

function readPlain(cursor: Cursor, place: Place): TimeParts | null {
  for (const read of PLAIN_READERS) {
    const parts = cursor.read(() => read(cursor, place));
    if (parts) return parts;
  }
  return null;
}

/** Some phrases hold their own preposition, so each is tried without one first. */
function readLed(cursor: Cursor, place: Place): TimeParts | null {
  const start = cursor.at;
  const bare = readPlain(cursor, place);
  const bareEnd = cursor.at;
  cursor.at = start;
  const lead = take(cursor, place.lexicon.tables.leads);
  const led = lead && readPlain(cursor, { ...place, lead });
  if (led && (!bare || cursor.at > bareEnd)) return led;
  cursor.at = bare ? bareEnd : start;
  return bare;
}

/** The day or the hour after "from" or "until". It ends where the repeat's own hour may begin. */
function readBound(cursor: Cursor, place: Place, takesHour: boolean): TimeParts | null {
  let bound: TimeParts = {};
  for (let count = 0; count < MOST_PARTS_OF_A_LIMIT; count++) {
    const part = cursor.read(() => {
      const inBound: Place = { ...place, soFar: bound, lead: null, expects: isEmpty(bound) ? 'time' : null };
      const read = readLed(cursor, inBound);
      const isOwnHour = !isEmpty(bound) && !takesHour && (read?.clocks ?? read?.dayParts);
      return read && !read.length && !isOwnHour && !clash(bound, read) && !(read.repeats && !read.isDoubtful)
        ? read
        : null;
    });
    if (!part) break;
    const { repeats, isDoubtful, ...once } = part;
    bound = { ...bound, ...once };
  }
  return isEmpty(bound) ? null : bound;
}

const readLimit: PartReader = (cursor, place) => {
  const { words, tables } = place.lexicon;
  if (cursor.take(words.except)) {
    if (!cursor.sees(anyOf(tables.times))) cursor.take(`${words.eachWeekday}|${anyOf(tables.leads)}`);
    const named = cursor.read(() => take(cursor, tables.times));
    const weekdays =
      named?.period?.unit === 'weekend'
        ? [6, 7]
        : (named?.weekdays ?? readWeekdayList(cursor, place.lexicon)?.weekdays);
    return weekdays ? { except: [{ weekdays }] } : null;
  }
  // Quebec's "avant-midi" is the morning.
  if (cursor.sees(anyOf(tables.dayParts))) return null;
  const name = cursor.pick({ [words.starting]: 'starting', [words.until]: 'until' } as const);
  const hasOwnHour = place.soFar.clocks !== undefined || place.soFar.everySeconds !== undefined;
  const bound = name && readBound(cursor, place, hasOwnHour);
  return bound && { [name]: bound };
};

export function readPart(cursor: Cursor, place: Place): TimeParts | null {
  if (cursor.isDone) return null;
  const lengthEnds =
    place.soFar.length || (place.soFar.offset && isElapsed(place.soFar.offset) && !place.soFar.repeats);
  const limit = lengthEnds
    ? null
    : (cursor.read(() => readDateRange(cursor, place)) ??
      cursor.read(() => readWindow(cursor, place)) ??
      cursor.read(() => readLimit(cursor, place)));
  return limit ?? readLed(cursor, place);
}
