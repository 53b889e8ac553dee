import { cadence } from '@/lib/language/core/cadence';
import type { Cursor } from '@/lib/language/core/cursor';
import type { Term } from '@/lib/language/core/length';
import { contains, endingLength } from '@/lib/language/core/search';
import { isEmpty, type Surroundings, type TimeParts, UNREADABLE } from '@/lib/language/core/time-parts';
import type { Token } from '@/lib/language/core/tokens';
import { readUnit } from '../durations/units';
import { readPeriod } from '../moments/period';
import { isAtBoundary } from '../words/boundary';
import { WEEKDAY } from '../words/calendar-names';
import { DOSE_UNIT } from '../words/doses';
import { readWholeNumber } from '../words/numbers';

const ADVERBS: Record<string, Term> = {
  'half hourly': { amount: 30, unit: 'minute' },
  hourly: { amount: 1, unit: 'hour' },
  'daily|everyday|nightly|(7|seven) days a week|all week long?': { amount: 1, unit: 'day' },
  'biweekly|bi -? weekly|fortnightly': { amount: 2, unit: 'week' },
  weekly: { amount: 1, unit: 'week' },
  'bimonthly|bi -? monthly': { amount: 2, unit: 'month' },
  monthly: { amount: 1, unit: 'month' },
  quarterly: { amount: 3, unit: 'month' },
  'semiannually|semi annually|biannually|half yearly': { amount: 6, unit: 'month' },
  'yearly|annually|annual': { amount: 1, unit: 'year' },
};

const REPEATING = '(repeat|repeats|repeating|recurring) it?';
const OPENS_ADVERB = `${REPEATING}|a|an|${Object.keys(ADVERBS).join('|')}`;

/** "daily", "fortnightly". Before a noun, as in "pay monthly bills", it may only describe the task. */
export function adverb(cursor: Cursor, { lead, soFar }: Surroundings): TimeParts | null {
  if (!cursor.sees(OPENS_ADVERB)) return null;
  const opensText = cursor.at === 0 || cursor.follows('me');
  const hasVerb = cursor.take(REPEATING);
  if (lead === 'on') cursor.take('a|an');
  const isNightly = cursor.sees('nightly');
  const term = cursor.pick(ADVERBS);
  if (!term) return null;
  const parts = cadence(term);
  if (isNightly) parts.dayParts = [{ name: 'night', shiftMinutes: 0 }];
  // "Annual report due wednesday" comes once.
  const isOfThing =
    (term.unit === 'year' || term.unit === 'month') && contains(cursor.tokens, `due|today|tomorrow|${WEEKDAY}`);
  const isSure =
    cursor.take('basis') || hasVerb || (opensText && !isOfThing) || isAtBoundary(cursor) || /^\d/.test(cursor.word);
  if (isSure) return parts;
  return isEmpty(soFar) ? { ...parts, isDoubtful: true } : null;
}

export const COUNTED_RINGS = `occurrences|doses|sessions|lessons|classes|visits|treatments|payments|installments
  |instalments|readings|measurements|checks|rounds|shots`;

export function readTimes(cursor: Cursor): number | null {
  const named = cursor.pick({ once: 1, twice: 2, thrice: 3 });
  if (named) return named;
  const count = readWholeNumber(cursor);
  return count !== null && cursor.take(`more? (times|time|x|${COUNTED_RINGS})`) ? count : null;
}

const PER_UNIT = {
  'daily|(each|every) day': 'day',
  'weekly|(each|every) week': 'week',
  'monthly|(each|every) month': 'month',
} as const;

/** "(at 6) all next week" */
export function allOfAWeek(cursor: Cursor, { soFar }: Surroundings): TimeParts | null {
  const period = soFar.clocks && cursor.take('all of?') && cursor.sees('this|next') ? readPeriod(cursor) : null;
  return period && { ...cadence({ amount: 1, unit: 'day' }), period };
}

/** "once a month", "three times a day", "twice daily" */
export function timesPer(cursor: Cursor): TimeParts | null {
  const times = readTimes(cursor);
  if (times === null) return null;
  const unit = cursor.take('a|an|per|/') ? readUnit(cursor) : cursor.pick(PER_UNIT);
  if (!unit) return null;
  if (times === 1) return cadence({ amount: 1, unit });
  if (unit === 'hour' && times > 0) return cadence({ amount: 60 / times, unit: 'minute' });
  if (unit === 'year' && 12 % times === 0) return cadence({ amount: 12 / times, unit: 'month' });
  if (unit === 'day')
    return times > 0 && times <= 24 ? { ...cadence({ amount: 1, unit }), timesADay: times } : UNREADABLE;
  return times > 1 && (unit === 'week' || unit === 'month')
    ? { ...cadence({ amount: 1, unit }), needsDays: times }
    : UNREADABLE;
}

const AN_AMOUNT = `(DIGITS|one|two|three|four|half a|a|an) (${DOSE_UNIT})`;

/** "Three tablets a day" are not all taken when it rings, so "a day" has to stay in the title. */
export function isOfWholeDay(unit: Token | undefined): boolean {
  return unit !== undefined && contains([unit], 'pills|tablets|tabs|capsules|puffs|drops|sprays|units');
}

/** "(one tablet) a day" */
export function perDay(cursor: Cursor): TimeParts | null {
  if (!cursor.sees('(a|per) (day|week|month)')) return null;
  if (endingLength(cursor.tokens, `(max|maximum|up to|more than|at most|limit) of? ${AN_AMOUNT}`, cursor.at) > 0)
    return null;
  const unit = endingLength(cursor.tokens, AN_AMOUNT, cursor.at) > 0 && cursor.take('a|per') && readUnit(cursor);
  return unit ? cadence({ amount: 1, unit }) : null;
}

/** "(every hour) on the hour", "at the start of every hour", "(hourly) at quarter past" */
export function pastTheHour(cursor: Cursor, { soFar }: Surroundings): TimeParts | null {
  if (cursor.take('the (start|top|beginning) of (every|each) hour|the hour every hour')) {
    return { ...cadence({ amount: 1, unit: 'hour' }), minutePastHour: 0 };
  }
  if (!soFar.everySeconds) return null;
  const named = cursor.pick({
    'the hour': 0,
    'the half hour|half past': 30,
    'a? quarter past': 15,
    'a? quarter to': 45,
  });
  const isShort = named === null && cursor.take(':');
  const minutePastHour = named ?? readWholeNumber(cursor);
  if (minutePastHour === null || minutePastHour > 59) return null;
  const isSaid = named !== null || isShort || cursor.take('(minutes|mins)? past');
  cursor.take('the hour');
  return isSaid && isAtBoundary(cursor) ? { minutePastHour } : null;
}
