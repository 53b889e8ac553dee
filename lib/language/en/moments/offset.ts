import type { Cursor } from '@/lib/language/core/cursor';
import { isAbsurd, isElapsed, type Length, NO_LENGTH, negated, plus, secondsOf } from '@/lib/language/core/length';
import { contains } from '@/lib/language/core/search';
import { isEmpty, type Surroundings, type TimeParts, UNREADABLE } from '@/lib/language/core/time-parts';
import { readLength, readTerm } from '../durations/length';
import { readLengths } from '../durations/length-list';
import { isAtBoundary } from '../words/boundary';
import { readWholeNumber } from '../words/numbers';

const FROM_NOW = 'from right? now|later|hence|time|out';

function offsetOf(offset: Length): TimeParts {
  return isAbsurd(offset) ? UNREADABLE : { offset };
}

/** "in 20 minutes", "2 weeks from now", "3 days ago", "within the next hour" */
export function offset(cursor: Cursor, { lead, soFar }: Surroundings): TimeParts | null {
  const isRough = lead === null && cursor.sees('like? DIGITS ish') && !cursor.follows('for|timer');
  if (isRough) cursor.take('like');
  const isLed =
    isRough || lead === 'in' || lead === 'within' || lead === 'after' || (lead === null && cursor.take('+'));
  const isNext = isLed && cursor.take('the next|another|less than|under');
  const unit = isLed && (isNext || cursor.take('the')) ? cursor.pick({ hour: 3600, minute: 60 }) : null;
  if (unit) return { offset: { ...NO_LENGTH, seconds: unit } };

  const length = readLength(cursor);
  if (!length) return null;
  if (cursor.take('ago')) return offsetOf(negated(length));
  if (cursor.sees('old|of|apart')) return null;
  if (cursor.take(isLed ? FROM_NOW : 'from right? now|later|hence')) return offsetOf(length);
  if (!isLed || (soFar.repeats && isElapsed(length))) return null;
  cursor.take('or so|ish');
  return offsetOf(length);
}

/** After a comma, "1 week and 30 days" is two lengths. */
function readListedLength(cursor: Cursor): Length | null {
  const term = cursor.follows(',')
    ? cursor.read(() => {
        const first = readTerm(cursor);
        return cursor.sees('and') && !cursor.sees('and a half') ? first : null;
      })
    : null;
  return term ? plus(NO_LENGTH, term.amount, term.unit) : readLength(cursor);
}

/** "in 30, 60 and 90 min", "at 2, 4 and 8 h from now" */
export function offsetList(cursor: Cursor, { lead, soFar }: Surroundings): TimeParts | null {
  const isLed =
    lead === 'in' ||
    lead === 'after' ||
    cursor.take('+') ||
    (lead === 'at' && cursor.sees('DIGITS , DIGITS (,|and) DIGITS'));
  const lengths = soFar.repeats ? null : readLengths(cursor, '(,? and then?|,|/) +?', readListedLength);
  if (!lengths || lengths.length < 2) return null;
  const isFromNow = cursor.take('from right? now');
  // "In 10 minutes and 20 minutes after that" counts the second from the first.
  if (!isFromNow && (!isLed || cursor.sees('later|after|before|timer|long|each'))) return null;
  const seconds = lengths.map(secondsOf);
  if (seconds.some((it, index) => it <= (seconds[index - 1] ?? 0))) return null;
  return isFromNow || isAtBoundary(cursor) || lengths.length > 2 ? { listed: lengths.map(offsetOf) } : null;
}

/** "in 20", with the minutes left unsaid. */
export function bareMinutes(cursor: Cursor, { lead, soFar }: Surroundings): TimeParts | null {
  const minutes = lead === 'in' && isEmpty(soFar) ? readWholeNumber(cursor) : null;
  cursor.take('ish|or so');
  // After "a 14 day trial", it may count days.
  if (minutes && contains(cursor.tokens, 'DIGITS (day|days|week|weeks|month|months)')) return null;
  if (!minutes || minutes > 120 || cursor.follows('one') || !(cursor.isDone || cursor.sees('to'))) return null;
  return { offset: { ...NO_LENGTH, seconds: minutes * 60 } };
}

/** "10 minutes", "for an hour", "by 30 seconds": a countdown, or an amount to add. */
export function bareLength(cursor: Cursor, { lead }: Surroundings): TimeParts | null {
  if (lead === 'in' || lead === 'before' || lead === 'on') return null;
  // "Take 2 a day" is a rate.
  if (cursor.follows('DIGITS') && cursor.sees('a (day|week|month)')) return null;
  const length = readLength(cursor);
  if (!length) return null;
  // "100m sprint", "the 1980s"
  const isLetter = cursor.previous?.word.length === 1 && !/\d/.test(cursor.previous.word);
  const isDoubtful = cursor.sees('old|of|apart') || (isLetter && !isAtBoundary(cursor) && !cursor.sees('timer'));
  if (isAbsurd(length)) return isLetter ? null : UNREADABLE;
  return isDoubtful ? { length, isDoubtful } : { length };
}
