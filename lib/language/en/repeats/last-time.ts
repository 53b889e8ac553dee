import type { Cursor } from '@/lib/language/core/cursor';
import { contains } from '@/lib/language/core/search';
import { namesDay, type Surroundings, type TimeParts } from '@/lib/language/core/time-parts';
import { isPossible, readClockFace } from '../moments/clock-face';
import { gatherParts } from '../moments/gather';
import { MOMENT_FORMS } from '../moments/recognisers';

const THING = 'one|time|dose|shot|jab|injection|visit|session|appointment|change|service|payment|treatment|cut';
const DONE = 'did|done|had|took|taken|gave|given|changed|watered|paid|went|cleaned|replaced|serviced|checked|fed';
const LAST_TIME = `(the|my|his|her|its)? (last|previous|most recent) ((${THING}) was?|was)
  |(i|we|it was)? last (${DONE}) (it|one|them)?|(i|we)? (${DONE}) (the|my|his|her) last (${THING})
  |(i|we)? (${DONE}) (it|one|them) last?`;
const LAST_DOSE = `the? (last (dose|one|taken) was?|first (dose|one) was) at?
  |(i|we|he|she)? (took|had|gave) (the (first|last) (one|dose)?|one|some|it|a dose) at`;

/** "(every 8 hours,) last dose at 6am" */
export function lastDose(cursor: Cursor): TimeParts | null {
  const isSaid = cursor.take(LAST_DOSE) && contains(cursor.tokens, 'every _ (hours|hrs|h)|q DIGITS (h|hr|hrs|hours)');
  const lastAt = isSaid ? readClockFace(cursor) : null;
  return lastAt && isPossible(lastAt) && !cursor.sees('yesterday|last|on') ? { starting: {}, lastAt } : null;
}

/** "(every 4 weeks,) last one was feb 12" */
export function lastTime(cursor: Cursor, { soFar, context }: Surroundings): TimeParts | null {
  if (!(soFar.every || soFar.everySeconds) || soFar.starting || !cursor.take(LAST_TIME)) return null;
  const lastOn = gatherParts(cursor, MOMENT_FORMS, { context, expectsTime: true, isLimit: true });
  return lastOn && namesDay(lastOn) ? { lastOn } : null;
}

/** "(for 10 days,) started on Saturday" */
export function started(cursor: Cursor, { soFar, context }: Surroundings): TimeParts | null {
  if (!soFar.repeats || soFar.starting || !cursor.take('(i|we|he|she)? (started|began) (it|them)?')) return null;
  const startedOn = gatherParts(cursor, MOMENT_FORMS, { context, expectsTime: true, isLimit: true });
  return startedOn && namesDay(startedOn) && !startedOn.clocks ? { startedOn } : null;
}
