import type { Cursor } from '@/lib/language/core/cursor';
import type { Term } from '@/lib/language/core/length';
import { type Length, NO_LENGTH, plus, secondsOf, type Unit } from '@/lib/language/core/length';
import { isAtBoundary } from '../words/boundary';
import { WEEKDAY_IN_FULL } from '../words/calendar-names';
import { readWholeNumber } from '../words/numbers';
import { TASK_VERB } from '../words/task-verbs';
import { readAddedFraction, readAmount } from './amount';
import { readUnit } from './units';

/** The number of "flight 212 day after tomorrow" counts no days. */
const CODE_THEN_DAY = `DIGITS (day after tomorrow|week (after next|on (${WEEKDAY_IN_FULL})))`;
const NEXT_SMALLER: Partial<Record<Unit, Unit>> = { hour: 'minute', minute: 'second' };

/** "5-10 minutes" rings at 5, since early is the safer mistake. */
export function skipUpperBound(cursor: Cursor, lower: number): true | null {
  const isRange = (cursor.token?.glued && cursor.take('-')) || cursor.take('to|or');
  const upper = isRange ? readAmount(cursor) : null;
  return upper !== null && upper > lower && upper <= lower * 3 ? true : null;
}

/** "20 minutes", "10 more minutes", "an hour and a half" */
export function readTerm(cursor: Cursor): Term | null {
  const { word } = cursor;
  if (Number(word) > 1 && cursor.sees(CODE_THEN_DAY)) return null;
  const amount = readAmount(cursor);
  if (amount === null) return null;
  const isArticle = ['a', 'an', 'another'].includes(word);
  cursor.read(() => skipUpperBound(cursor, amount));
  cursor.take('-? (ish|or so|more|extra|additional|further|full|whole)?');
  // "a second opinion" and "a d" are no lengths.
  if (isArticle && cursor.word.length === 1) return null;
  const countsNights = !isArticle && !cursor.sees('_ (a|per)') && cursor.take('nights|mornings|evenings');
  const unit = countsNights ? 'day' : readUnit(cursor);
  if (unit === null || (isArticle && amount === 1 && unit === 'second' && !isAtBoundary(cursor))) return null;
  if (isArticle) cursor.take('or two');
  const fraction = cursor.read(() => {
    const added = readAddedFraction(cursor);
    return cursor.peek(readUnit) ? null : added;
  });
  return { amount: amount + (fraction ?? 0), unit };
}

function sizeOf(unit: Unit): number {
  return secondsOf(plus(NO_LENGTH, 1, unit));
}

function readSmallerTerm(cursor: Cursor, larger: Unit): Term | null {
  cursor.take(',? and?');
  const term = readTerm(cursor);
  return term && sizeOf(term.unit) < sizeOf(larger) ? term : null;
}

/** The "30" of "2h30", "an hour thirty" or "an hour and thirty". */
function readUnnamedTerm(cursor: Cursor, larger: Unit): Term | null {
  const unit = NEXT_SMALLER[larger];
  const isGlued = cursor.token?.glued;
  const isJoined = larger === 'hour' && cursor.take('and');
  // "the 10 minute one"
  const amount = unit && !cursor.sees('one') ? readWholeNumber(cursor) : null;
  if (!unit || amount === null || amount > 59) return null;
  if (isJoined)
    return cursor.isDone || cursor.sees(`to|timer|,|remind|from now|time|${TASK_VERB}`) ? { amount, unit } : null;
  return isGlued || isAtBoundary(cursor) || cursor.sees(`timer|time|${TASK_VERB}`) ? { amount, unit } : null;
}

/** Terms in falling units: "1 hour 5 minutes and 30 seconds". */
export function readLength(cursor: Cursor): Length | null {
  let term = cursor.read(readTerm);
  if (!term) return null;
  let length = NO_LENGTH;
  while (term) {
    const unit: Unit = term.unit;
    length = plus(length, term.amount, unit);
    term = cursor.read(() => readSmallerTerm(cursor, unit)) ?? cursor.read(() => readUnnamedTerm(cursor, unit));
  }
  return length;
}
