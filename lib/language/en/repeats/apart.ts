/** A repeat's end, count or exceptions, where the task's own words come between: "every hour drink water till 5". */

import { clash } from '@/lib/language/core/clash';
import type { Cursor } from '@/lib/language/core/cursor';
import { DAY_SECONDS, isElapsed, NO_LENGTH, plus, secondsOf } from '@/lib/language/core/length';
import { namesDay, type Surroundings, type TimeParts } from '@/lib/language/core/time-parts';
import { readLength } from '../durations/length';
import { orWorkday } from '../moments/workday';
import { isAtBoundary } from '../words/boundary';
import { exceptions } from './exceptions';
import { COUNTED_RINGS, readTimes } from './frequency';
import { lastTime } from './last-time';
import { FIRST_RING, LAST_RING, lasting, starting, until } from './limits';

const FEWEST_COUNTED = 3;

function secondsBetween({ everySeconds, every, weekdays = [], monthDays }: TimeParts): number {
  if (everySeconds) return everySeconds;
  if (every) return secondsOf(plus(NO_LENGTH, every.amount, every.unit));
  return DAY_SECONDS * (monthDays ? 30 : 7 / (weekdays.length || 7));
}

/** "Every day fast until noon" and "every friday log off until monday" say how long the task takes. */
function readEnd(cursor: Cursor, surroundings: Surroundings): TimeParts | null {
  const { everySeconds, weekdays } = surroundings.soFar;
  const end = cursor.sees(`up? until|through|ending|${LAST_RING}`) ? until(cursor, surroundings)?.until : undefined;
  if (!end || !(everySeconds || namesDay(end))) return null;
  return weekdays?.length === 1 && end.weekdays && !end.monthDays ? null : { until: end };
}

/** "Start in April", as a clause of its own. */
function readStart(cursor: Cursor, surroundings: Surroundings): TimeParts | null {
  const isSaid = cursor.follows(',|.|;|-|BRACKET') && cursor.sees(`starting|beginning|${FIRST_RING}`);
  const start = isSaid ? starting(cursor, surroundings) : null;
  return start?.starting ? start : null;
}

/** So do "every hour stretch for 5 minutes" and "every sunday cook for 5 days". */
function readLasting(cursor: Cursor, surroundings: Surroundings): TimeParts | null {
  const length = lasting(cursor, { ...surroundings, lead: cursor.take('for') ? 'for' : null })?.lasting;
  if (cursor.sees('in|with|for|on')) return null;
  return length && secondsOf(length) >= 2 * secondsBetween(surroundings.soFar) ? { lasting: length } : null;
}

/** "Turkey 4 hours, (baste every 30 minutes)" */
function readWholeLength(cursor: Cursor, { soFar }: Surroundings, isEarlier: boolean): TimeParts | null {
  const length =
    isEarlier && soFar.everySeconds && cursor.at > 0 && !cursor.follows('in|is|are|lasts|takes')
      ? readLength(cursor)
      : null;
  const isWhole = length && isElapsed(length) && length.seconds >= 2 * secondsBetween(soFar) && cursor.sees(',|with');
  return isWhole ? { lasting: length } : null;
}

/** "Do squats 10 times" counts the squats, "take 2 doses" is an amount, and "3 sessions every week" a rate. */
function readCount(cursor: Cursor, { soFar }: Surroundings, isEarlier: boolean): TimeParts | null {
  const isSetApart = cursor.follows(',|-|.|BRACKET') || cursor.take('for');
  cursor.take('there (is|are)|(i|we|he|she) (have|has)|only');
  const count = readTimes(cursor);
  if (!count || count < FEWEST_COUNTED || !cursor.follows(COUNTED_RINGS)) return null;
  const isTotal = cursor.take('in? total|in all|(left|remaining) (in the _)?') || isSetApart;
  return isTotal || (isEarlier && (soFar.everySeconds || soFar.weekdays)) ? { count } : null;
}

/** `soFar` is the repeat, and `isEarlier` says that these words come before it. */
export function readLimitApart(cursor: Cursor, surroundings: Surroundings, isEarlier: boolean): TimeParts | null {
  const isBracketed = cursor.take('BRACKET');
  const forms = [readStart, readEnd, readLasting, readWholeLength, exceptions, lastTime, orWorkday, readCount];
  for (const form of forms) {
    const limit = cursor.read(() => form(cursor, surroundings, isEarlier));
    if (!limit) continue;
    if (isBracketed && !cursor.takeShaped(/^\)$/)) return null;
    const standsAlone = isBracketed || isEarlier || isAtBoundary(cursor);
    return standsAlone && !limit.isUnreadable && !clash(surroundings.soFar, limit) ? limit : null;
  }
  return null;
}
