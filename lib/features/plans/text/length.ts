import { Cursor } from '@/lib/language/core/cursor';
import { DAY_SECONDS, type Length, NO_LENGTH, plus, secondsOf } from '@/lib/language/core/length';
import { endsWith } from '@/lib/language/core/search';
import { isPunctuation, type Token } from '@/lib/language/core/tokens';
import { readAmount } from '@/lib/language/en/durations/amount';
import { readLength, readTerm } from '@/lib/language/en/durations/length';

export interface Estimate {
  least: Length;
  most: Length;
}

/** After these, a number says which one, not how long. */
const NUMBERED = 'chapter|part|phase|step|stage|round|section|unit|module|draft|version|v|q|room|coat|batch|day|week|#';
const BEFORE_LENGTH =
  '(for|(that|which|it)? (takes|take|will take|needs)|lasts)? (about|around|roughly|maybe|approx .?|~)?';

function inOrder(a: Length, b: Length): Estimate {
  return secondsOf(a) <= secondsOf(b) ? { least: a, most: b } : { least: b, most: a };
}

/** Half a day stays part of a day, since a day of work may be eight hours. */
function asSaid(length: Length, cursor: Cursor): Length {
  return cursor.follows('day|days|d')
    ? { ...length, days: length.days + length.seconds / DAY_SECONDS, seconds: 0 }
    : length;
}

/** "1-2 business days", "between 2 and 3 hours" */
function readSharedUnit(cursor: Cursor): Estimate | null {
  const isNumbered = cursor.follows(NUMBERED);
  const joiner = cursor.take('between') ? 'and' : '-|to|or';
  const amount = readAmount(cursor);
  if (amount === null || (isNumbered && cursor.word === '-' && !cursor.token?.glued)) return null;
  const upper = cursor.take(joiner) ? readTerm(cursor) : null;
  if (!upper || upper.amount < amount) return null;
  return inOrder(
    asSaid(plus(NO_LENGTH, amount, upper.unit), cursor),
    asSaid(plus(NO_LENGTH, upper.amount, upper.unit), cursor),
  );
}

/** "3h", "45 min to 1 hour" */
function readOwnUnits(cursor: Cursor): Estimate | null {
  const readOne = (): Length | null => {
    const length = readLength(cursor);
    return length && asSaid(length, cursor);
  };
  const least = readOne();
  return least && inOrder(least, cursor.read(() => (cursor.take('-|to|up to') ? readOne() : null)) ?? least);
}

export function readEstimate(cursor: Cursor): Estimate | null {
  // "In 10 minutes" and "every 2 hours" say when, but "hand it in 10 min" does not.
  if (cursor.follows('in|every') && !endsWith(cursor.tokens.slice(0, cursor.at), '(hand|fill|turn) (it|them)? in'))
    return null;
  return cursor.read(readSharedUnit) ?? cursor.read(readOwnUnits);
}

export interface Measured {
  estimate: Estimate;
  tokens: Token[];
  isDelay: boolean;
}

export function readMeasured(cursor: Cursor): Measured | null {
  const start = cursor.at;
  cursor.take(BEFORE_LENGTH);
  const estimate = readEstimate(cursor);
  if (!estimate) return null;
  // "30 minutes before" is a warning's distance, unlike the "3h" of "draft 3h before Thursday".
  if (cursor.sees('early|earlier|ahead|beforehand|prior|left') || (cursor.sees('before') && !cursor.sees('before _')))
    return null;
  cursor.take('or so|ish|long|of');
  return {
    estimate,
    tokens: cursor.tokens.slice(start, cursor.at),
    isDelay: cursor.take('later') || cursor.sees('after'),
  };
}

/** The "15" of "rest 15", or "10-15", as minutes. */
function readBareEstimate(cursor: Cursor): Estimate | null {
  if (cursor.follows(`${NUMBERED}|at|to|of|gas|mark|x`)) return null;
  const readMinutes = (): Length | null => {
    const digits = cursor.takeShaped(/^\d{1,3}$/);
    return digits && plus(NO_LENGTH, Number(digits[0]), 'minute');
  };
  const least = readMinutes();
  return least && inOrder(least, cursor.read(() => (cursor.take('-|to') ? readMinutes() : null)) ?? least);
}

/** Cooks leave the unit out: "roast 90, rest 15". */
export function takeBareEstimate(title: Token[]): Estimate | null {
  const tokens = title.slice(0, title.findLastIndex((token) => !isPunctuation(token)) + 1);
  for (let at = Math.max(1, tokens.length - 3); at < tokens.length; at++) {
    const cursor = new Cursor(tokens, at);
    const estimate = readBareEstimate(cursor);
    if (!estimate || !cursor.isDone) continue;
    title.length = at;
    return estimate;
  }
  return null;
}
