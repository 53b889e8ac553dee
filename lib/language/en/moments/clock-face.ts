import type { Cursor } from '@/lib/language/core/cursor';
import type { Clock } from '@/lib/language/core/time-parts';
import { MINUTE_WORD, readUnit } from '../durations/units';
import { readOrdinal, readSmallNumberWords, readWholeNumber, seesNumber } from '../words/numbers';

/** How surely the form is a time: "3pm" is `marked`, "3:30" is `shaped`, and "3" or "330" is `bare`. */
export type Certainty = 'marked' | 'shaped' | 'bare';

export interface ClockFace extends Clock {
  certainty: Certainty;
}

const NAMED_HOURS = {
  '(12|twelve)? oclock? (noon|midday|mid day|noontime|noonish) ish?': 12,
  '(12|twelve)? oclock? (midnight|mid night)': 24,
};

/** "6.30", which could also be a price or a date. */
export const DOTTED_TIME = /^\d\d?\.[0-5][05]$/;

const WITHOUT_NUMBER = `quarter|half|oh|o|${Object.keys(NAMED_HOURS).join('|')}`;

function face(hourDigits: string, minutes: number, certainty: Certainty): ClockFace {
  const hour = Number(hourDigits);
  return { hour, minutes, isOpen: hour >= 1 && hour <= 12 && !hourDigits.startsWith('0'), certainty };
}

/** "7:30", "7.30", "0730", "730" */
function readDigits(cursor: Cursor): ClockFace | null {
  const [, hour, mark, minutes] = cursor.takeShaped(/^(\d{1,2})([:.]?)(\d\d)(?::\d\d(?:\.\d+)?)?$/) ?? [];
  if (!hour) return null;
  const isMilitary = mark === '' && hour.length === 2 && hour.startsWith('0');
  return face(hour, Number(minutes), mark === ':' || isMilitary ? 'shaped' : 'bare');
}

/** The second half of "five thirty", "six oh five", "5 30" or "5-30 pm". */
function readMinutes(cursor: Cursor): number | null {
  if (cursor.take('hundred')) return 0;
  if (cursor.take('oh|o|zero')) return readSmallNumberWords(cursor);
  const isDashed = cursor.take('-');
  const digits = cursor.takeShaped(/^[0-5]\d$/);
  const minutes = digits ? Number(digits[0]) : readSmallNumberWords(cursor);
  if (minutes === null || minutes > 59 || (minutes < 10 && !digits)) return null;
  if (isDashed && digits && (minutes <= 12 || !cursor.sees('am|pm'))) return null;
  return cursor.sees('st|nd|rd|th') || cursor.peek(readUnit) ? null : minutes;
}

function readHourAndMinutes(cursor: Cursor): ClockFace | null {
  // "Oh five hundred"
  const padded = cursor.read(() => (cursor.take('oh|o|zero') ? readSmallNumberWords(cursor) : null));
  if (padded !== null) {
    const minutes = padded < 10 ? cursor.read(readMinutes) : null;
    return minutes === null ? null : face(`0${padded}`, minutes, 'shaped');
  }
  if (cursor.peek(readOrdinal) !== null) return null;
  const hour = cursor.takeShaped(/^\d{1,2}$/)?.[0] ?? readSmallNumberWords(cursor)?.toString();
  if (!hour) return null;
  return face(hour, cursor.read(readMinutes) ?? 0, 'bare');
}

function readMeridiem(cursor: Cursor): 'am' | 'pm' | null {
  const letter = cursor.token?.glued ? cursor.pick({ a: 'am', p: 'pm' } as const) : null;
  return letter ?? cursor.pick({ 'am|a m': 'am', 'pm|p m': 'pm' } as const);
}

function withMarks(cursor: Cursor, clock: ClockFace): ClockFace {
  const isLetter = cursor.sees('a|p') && !cursor.sees('_ m');
  const saysOclock = cursor.take('oclock|o clock|ish');
  const meridiem = readMeridiem(cursor);
  if (!meridiem) return saysOclock ? { ...clock, certainty: 'marked' } : clock;
  // "Seat 12a" is no time, though "845a" and a closing "5p" are.
  const hasMinutes = clock.minutes > 0 && clock.minutes % 5 === 0 && clock.hour <= 12;
  const isListed = cursor.sees('(and|,|/|-|to) DIGITS (a|p|am|pm)');
  const letterCertainty = hasMinutes || isListed || (meridiem === 'pm' && cursor.isDone) ? 'shaped' : clock.certainty;
  const certainty = isLetter ? letterCertainty : 'marked';
  if (clock.hour > 12) return { ...clock, hour: meridiem === 'pm' ? clock.hour : Number.NaN, certainty };
  return { ...clock, hour: (clock.hour % 12) + (meridiem === 'pm' ? 12 : 0), isOpen: false, certainty };
}

/** An hour with any minutes after it, and its am, pm or o'clock. */
function readPlainFace(cursor: Cursor): ClockFace | null {
  const named = cursor.pick(NAMED_HOURS);
  if (named !== null) return { hour: named, minutes: 0, isOpen: false, certainty: 'marked' };
  const clock = cursor.read(readDigits) ?? cursor.read(readHourAndMinutes);
  return clock && withMarks(cursor, clock);
}

/** "half past four", "quarter to six", "20 min past eight", and the British "half seven". */
function readRelativeFace(cursor: Cursor): ClockFace | null {
  const isRange = cursor.follows('from|between|add');
  const opensInWords = cursor.at === 0 && !/^\d/.test(cursor.word);
  const fraction = cursor.pick({ 'a? quarter': 15, half: 30 });
  const minutes = fraction ?? readWholeNumber(cursor);
  if (minutes === null || minutes > 59) return null;
  const saysMinutes = cursor.take(MINUTE_WORD);
  const said = cursor.pick({ 'past|after': 1, 'to|until|before': -1, of: fraction === 15 ? -1 : 0 });
  const direction = said ?? (fraction === 30 ? 1 : 0);
  // "2 to 4" is a range, and "10 minutes before 6pm" a shift.
  const isUsual = fraction !== null || saysMinutes || [5, 10, 20, 25].includes(minutes);
  if (direction === 0 || (direction < 0 && (isRange || !isUsual))) return null;
  const hour = readPlainFace(cursor);
  if (hour?.minutes !== 0 || cursor.peek(readUnit)) return null;
  const isPlain = said === null || (direction < 0 && fraction === null && !saysMinutes);
  const plainCertainty = opensInWords && hour.certainty === 'bare' ? 'shaped' : hour.certainty;
  return { ...hour, minutes: direction * minutes, certainty: isPlain ? plainCertainty : 'marked' };
}

export function readClockFace(cursor: Cursor): ClockFace | null {
  if (!seesNumber(cursor) && !cursor.sees(WITHOUT_NUMBER)) return null;
  return cursor.read(readRelativeFace) ?? cursor.read(readPlainFace);
}

export function isPossible({ hour, minutes }: Clock): boolean {
  return minutes < 60 && (hour < 24 || (hour === 24 && minutes <= 0));
}
