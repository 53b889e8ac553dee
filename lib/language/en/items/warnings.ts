import { Cursor } from '@/lib/language/core/cursor';
import { DAY_SECONDS, isAbsurd, isElapsed, type Length, NO_LENGTH, plus, secondsOf } from '@/lib/language/core/length';
import type { Pattern } from '@/lib/language/core/pattern';
import type { ExtraPing } from '@/lib/language/core/reading';
import { readLength, readTerm } from '../durations/length';
import { readLengths } from '../durations/length-list';
import { ANY_UNIT } from '../durations/units';

export const WARN_ME = `(warn|remind|tell|ping|alert|notify|nudge) (me|us)|let me know|give me (a|an) (warning|heads up)
  |with? (a|an)? (reminder|reminders|warning|warnings|alert|alerts|heads up)`;
export const BEFORE = `(before|earlier|ahead|early|prior|beforehand|in advance|before hand)
  (of time|that|then|it (starts|begins|ends)?|(its|it is) (due|scheduled)|the end)? (at the same time)?`;

function beforeEnd(length: Length): ExtraPing {
  const days = secondsOf({ ...length, seconds: 0 }) / DAY_SECONDS;
  return { from: 'end', seconds: length.seconds, ...(days > 0 && { days }), text: null };
}

/** "A day and 2 hours before" is two warnings, but "1 hour and 30 minutes before" is one. */
function readListedTerm(cursor: Cursor): Length | null {
  const isInList = cursor.follows(',') && new Cursor(cursor.tokens, cursor.at - 1).follows(ANY_UNIT);
  const term = readTerm(cursor);
  const length = term && plus(NO_LENGTH, term.amount, term.unit);
  return length && (cursor.sees(',') || ((isInList || !isElapsed(length)) && cursor.sees('and'))) ? length : null;
}

function readLead(cursor: Cursor): Length | null {
  if (cursor.take('the day')) return plus(NO_LENGTH, 1, 'day');
  return cursor.read(readListedTerm) ?? readLength(cursor);
}

export function readWarningList(cursor: Cursor): ExtraPing[] | null {
  const lengths = readLengths(cursor, 'before? (at the same time)? (,? and again?|,|/|+)', readLead);
  return lengths && !lengths.some(isAbsurd) ? lengths.map(beforeEnd) : null;
}

/** "a day and 2 hours before", "30 and 10 minutes before" */
export function readNotice(cursor: Cursor): ExtraPing[] | null {
  const pings = readWarningList(cursor);
  return pings && cursor.take(BEFORE) ? pings : null;
}

/** "warn me an hour before", with nothing named after it. */
function before(cursor: Cursor): ExtraPing[] | null {
  const isAsked = cursor.take(WARN_ME) || cursor.follows(',');
  // In "at 5 and 10 minutes before" the 5 is the time.
  if (!isAsked && !cursor.sees('the day') && !cursor.peek(readTerm)) return null;
  const pings = readNotice(cursor);
  cursor.take('too|as well');
  return cursor.isDone || cursor.sees(',|.|;|and') ? pings : null;
}

/** "with a 5 minute warning" */
function named(cursor: Cursor): ExtraPing[] | null {
  const after = (lead: Pattern): ExtraPing[] | null =>
    cursor.read(() => {
      const pings = cursor.take(lead) ? readWarningList(cursor) : null;
      return pings && cursor.take('warning|warnings|heads up|notice') ? pings : null;
    });
  // The "an" of "an hour's warning" is the amount.
  return after('(with|give me)? (a|an)') ?? after('with|give me');
}

/** "tell me when 2 minutes are left", "with 30 seconds to go" */
function left(cursor: Cursor): ExtraPing[] | null {
  const isAsked = cursor.take(WARN_ME);
  const isLed = cursor.take('when (there (is|are)|theres|i have)? only?|with|at');
  const pings = isAsked || isLed ? readWarningList(cursor) : null;
  return pings && cursor.take('(is|are)? (left|remaining|remain|remains|to go)') ? pings : null;
}

/** Pings ahead of the item's own. */
export function readWarnings(cursor: Cursor): ExtraPing[] | null {
  return cursor.read(before) ?? cursor.read(named) ?? cursor.read(left);
}
