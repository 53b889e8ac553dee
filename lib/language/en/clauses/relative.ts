/** Times that count from another clause's: "4 hours later", "2 weeks and 2 days before", "the night before". */

import { Cursor, scan } from '@/lib/language/core/cursor';
import { isAbsurd, type Length, NO_LENGTH, negated, plus, secondsOf } from '@/lib/language/core/length';
import { atDayPart, type DayPart, type TimeParts } from '@/lib/language/core/time-parts';
import type { Token } from '@/lib/language/core/tokens';
import { readAmount } from '../durations/amount';
import { readLength, readTerm } from '../durations/length';
import { readUnit } from '../durations/units';

export interface Relative {
  /** One for each ring. */
  shifts: Length[];
  /** The part of the day in "the night before". */
  parts: TimeParts;
  tokens: Token[];
}

const DIRECTIONS = {
  'before|beforehand|earlier|early|prior to?|ahead (of time|of)?|in advance|out': -1,
  'after|post|afterwards|afterward|later|from (then|that date?)|after that date': 1,
};
const ANCHOR = `(that|this|it|its|it is|they|theyre|they are|then)
  (due|expires|expire|(runs|run) out|ends|starts|begins|renews|closes|lands|leaves|done|up)?`;
const RUNS_OUT = '(comes|come)? due|up|expires|expire|(runs|run) out|ends|end|renews';
const DAY_PARTS: Record<string, DayPart['name']> = {
  morning: 'morning',
  afternoon: 'afternoon',
  evening: 'evening',
  night: 'night',
};
const ONE_DAY = plus(NO_LENGTH, 1, 'day');

type Said = Omit<Relative, 'tokens'>;

/** "30, 14 and 3 days", "2 weeks, 1 week and 2 days". "1 hour and 30 minutes" is one length. */
function readLengths(cursor: Cursor): Length[] | null {
  const start = cursor.at;
  const whole = cursor.read(readLength);
  if (whole?.seconds && !whole.days && !cursor.sees(',|and')) return [whole];
  cursor.at = start;

  const terms = cursor.readList((it) => it.read(readTerm) ?? it.read(readAmount), ',? and again?|,');
  if (!terms) return whole && cursor.read(readLength) ? [whole] : null;
  const lengths = terms.map((term, at) => {
    const unit = terms.slice(at).find((later) => typeof later !== 'number')?.unit;
    return unit && plus(NO_LENGTH, typeof term === 'number' ? term : term.amount, unit);
  });
  return lengths.every((length) => length !== undefined) ? lengths : null;
}

function readCounted(cursor: Cursor): Said | null {
  // The 9 of "at 9, and 50 minutes later" is an hour.
  if (cursor.follows('at|@|by') && !cursor.peek(readTerm)) return null;
  const saysIn = cursor.take('in');
  cursor.take('about|around|exactly');
  const unit = cursor.read(() => (cursor.take('the') && cursor.sees('day|week|month') ? readUnit(cursor) : null));
  const lengths = unit ? [plus(NO_LENGTH, 1, unit)] : readLengths(cursor);
  if (saysIn && !cursor.sees('from')) return null;
  const direction = lengths && cursor.pick(DIRECTIONS);
  if (!lengths || !direction || lengths.some(isAbsurd)) return null;
  cursor.take(ANCHOR);
  if (lengths.every(({ seconds }) => seconds === 0)) cursor.take(',? at? the? same time');
  const shifts = direction === 1 ? lengths : lengths.map(negated);
  return { shifts: shifts.toSorted((a, b) => secondsOf(a) - secondsOf(b)), parts: {} };
}

/** "the night before", "the morning of", "the next morning", "that evening" */
function readPartOfDay(cursor: Cursor): Said | null {
  const days = cursor.pick({ 'the (next|following)': 1, 'that|the same': 0, the: Number.NaN });
  const name = cursor.pick(DAY_PARTS);
  if (days === null || !(name || cursor.take('day'))) return null;
  const shiftDays = Number.isNaN(days) ? cursor.pick({ before: -1, after: 1, of: 0 }) : days;
  if (shiftDays === null || (cursor.follows('of') && !cursor.isDone && !cursor.sees('to|at'))) return null;
  if (Number.isNaN(days)) cursor.take(ANCHOR);
  return { shifts: [{ ...ONE_DAY, days: shiftDays }], parts: name ? atDayPart(name) : {} };
}

/** "the following week", "the previous day" */
function readAdjacent(cursor: Cursor): Said | null {
  const direction = cursor.pick({ 'the following': 1, 'the previous': -1 });
  const unit = direction && cursor.sees('day|week|month') ? readUnit(cursor) : null;
  return direction && unit ? { shifts: [plus(NO_LENGTH, direction, unit)], parts: {} } : null;
}

/** "when it's been 6 hours" */
function readSince(cursor: Cursor): Said | null {
  if (!cursor.take('when|once')) return null;
  const hasBeen = cursor.take('(its|it has) been');
  const length = readLength(cursor);
  if (!hasBeen && !cursor.take('(is|are) up|(has|have) (passed|gone by)')) return null;
  return length && { shifts: [length], parts: {} };
}

/** "call her then", "when it's due" */
function readSameTime(cursor: Cursor): Said | null {
  // "Before then" does not say how long before.
  if (cursor.follows('before')) return null;
  if (cursor.take(`on? the day (it|its|they|theyre|that|thats) (is|are)? (${RUNS_OUT})`))
    return { shifts: [NO_LENGTH], parts: {} };
  const isSame = cursor.take(
    'then|at that time|when (its|it is|it|theyre|they are) (due|done|ready|up|expires|runs out)',
  );
  return isSame &&
    (cursor.isDone || cursor.sees('to') || (cursor.sees('at') && cursor.tokens[cursor.at - 2]?.word === 'me'))
    ? { shifts: [NO_LENGTH], parts: {} }
    : null;
}

export function findRelatives(tokens: Token[]): Relative[] {
  const read = (cursor: Cursor): Relative | null => {
    const start = cursor.at;
    const said =
      cursor.read(readPartOfDay) ??
      cursor.read(readAdjacent) ??
      cursor.read(readCounted) ??
      cursor.read(readSince) ??
      cursor.read(readSameTime);
    return said && { ...said, tokens: tokens.slice(start, cursor.at) };
  };
  return scan(tokens, read).map(({ value }) => value);
}

/** "(Took it at 7,) next one in 6 hours" counts from 7. */
export function findNextOne(tokens: Token[]): Relative | undefined {
  const cursor = new Cursor(tokens);
  const isNext = cursor.take('the? next (one|dose|feed|pill)? (is|due|is due)?');
  const start = cursor.at;
  const length = isNext && cursor.take('in') ? readLength(cursor) : null;
  return length ? { shifts: [length], parts: {}, tokens: tokens.slice(start, cursor.at) } : undefined;
}

/** After "flight friday 6pm", "(remind me) in the morning" is that day's. */
export function findPartOfItsDay(tokens: Token[]): Relative | undefined {
  const cursor = new Cursor(tokens);
  const name = cursor.take('(in|on) the') ? cursor.pick(DAY_PARTS) : null;
  const words = tokens.slice(0, cursor.at);
  cursor.take('too|as well');
  return name && cursor.isDone ? { shifts: [NO_LENGTH], parts: atDayPart(name), tokens: words } : undefined;
}

/** How long a stated thing lasts: "net 30", "a 30 day supply", "needs 4 hours", "good for 90 days". */
export function findTerm(tokens: Token[]): { length: Length; tokens: Token[] } | undefined {
  const read = (cursor: Cursor): { length: Length; tokens: Token[] } | null => {
    const start = cursor.at;
    const length = cursor.read(readNetDays) ?? cursor.read(readLasting);
    return length && { length, tokens: tokens.slice(start, cursor.at) };
  };
  return scan(tokens, read)[0]?.value;
}

function readNetDays(cursor: Cursor): Length | null {
  const days = cursor.take('net') ? readAmount(cursor) : null;
  return days ? plus(NO_LENGTH, days, 'day') : null;
}

function readLasting(cursor: Cursor): Length | null {
  const isLed = cursor.take('(said|says|need|needs|takes|take|lasts|last|(good|valid) for) about?|(i|we) (have|get)');
  const length = readLength(cursor);
  // The way to a thing comes before it.
  if (isLed && length && cursor.sees('to (get|drive|walk|cycle) (there|to)')) return negated(length);
  return isLed || cursor.sees('supply|trial|window|warranty|return|course|worth|cycle') ? length : null;
}
