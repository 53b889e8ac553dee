/** "At 6:45, half an hour before breakfast": beside an hour of its own, that says how to take it, and not when to ring. */

import { type Cursor, scan } from '@/lib/language/core/cursor';
import { isElapsed } from '@/lib/language/core/length';
import { readingsOf } from '@/lib/language/core/resolve/hours';
import { contains, startsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import type { Clock } from '@/lib/language/core/time-parts';
import { isWord, type Span, spanOf, type Token } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import { readLength } from '../durations/length';
import { scanPhrases, type TimePhrase } from '../phrases/scan';
import { TASK_VERB } from '../words/task-verbs';

/** The hours in which each may be. */
const MEALS: Record<string, [number, number]> = {
  breakfast: [4, 12],
  'lunch|lunchtime': [10, 16],
  'dinner|supper|dinnertime|suppertime': [15, 23],
  'bed|bedtime|sleep|going to (bed|sleep)': [19, 25],
  'food|meal|meals|eating|(i|we|he|she) (eat|eats)': [0, 25],
};
const ANY_MEAL = Object.keys(MEALS).join('|');
const WHOSE = 'the|a|my|his|her|our|each|every|any';
const PARTS_TASKS = ',|;|.|and|then|also|again|plus|or';
const LISTS_ANOTHER = '(,? and|,) (then|again)? (before|after)';

interface Note {
  /** "Half an hour before" */
  counting: Token[];
  hasLength: boolean;
  hours: [number, number];
  before: Token[];
  after: Token[];
}

/** What else a dose may follow: "(2 hours after) coffee", unlike "(2 hours after) that" or "(an hour after) take the iron". */
function takeOtherThing(cursor: Cursor): boolean {
  if (!isWord(cursor.token) || cursor.sees(`that|this|it|then|to|at|too|as well|DIGITS|remind|${TASK_VERB}`))
    return false;
  while (!cursor.isDone && !cursor.sees(`${PARTS_TASKS}|${TASK_VERB}`)) cursor.at++;
  return true;
}

function readNote(cursor: Cursor): Note | null {
  const { tokens, at: start } = cursor;
  const opensClause = cursor.follows(',|-|BRACKET');
  cursor.take('(wait|thats|that is|which is)? (at least|about|around|just|right)?');
  const length = cursor.read(readLength);
  if ((length && !isElapsed(length)) || !cursor.take('before|after')) return null;
  const counting = tokens.slice(start, cursor.at);
  const mayBeOtherThing = length !== null && opensClause && cursor.follows('after');
  cursor.take(WHOSE);
  const hours = cursor.pick(MEALS);
  if (!hours && !(mayBeOtherThing && takeOtherThing(cursor))) return null;
  // "(Pill at 8,) 2 hours after breakfast take iron" has a task of its own.
  if (opensClause && cursor.sees(TASK_VERB)) return null;
  const [before, after] = [tokens.slice(0, start), tokens.slice(cursor.at)];
  return { counting, hasLength: length !== null, hours: hours ?? [0, 25], before, after };
}

/** The hour that the note goes with: in its own clause, or just across a comma. */
function phraseBeside({ before, after, hasLength }: Note, context: TimeContext): TimePhrase | undefined {
  const clocksIn = (tokens: Token[]): TimePhrase[] =>
    scanPhrases(tokens, { context, expectsTime: false }).filter(({ parts }) => parts.clocks && !parts.isDoubtful);
  const earlier = clocksIn(before).at(-1);
  if (earlier) {
    const between = trimEnd(before.slice(before.indexOf(earlier.tokens.at(-1) as Token) + 1), 'BRACKET');
    // The hour of "dinner at 7, 15 minutes before eating take insulin" is the meal's.
    const isOfMeal = contains(before, ANY_MEAL) && !contains(before, `(before|after|with) (${WHOSE})? (${ANY_MEAL})`);
    return isOfMeal || contains(between, PARTS_TASKS) ? undefined : earlier;
  }
  // So is that of "30 minutes before breakfast at 7".
  if (hasLength && startsWith(after, 'at|@|BRACKET|,? which is')) return undefined;
  const [later] = clocksIn(after);
  const between = later && trimStart(after.slice(0, after.indexOf(later.tokens[0] as Token)), ',');
  return between?.length === 0 ? later : undefined;
}

function liesIn([from, until]: Note['hours'], clock: Clock): boolean {
  return readingsOf(clock).some((minutes) => minutes >= from * 60 && minutes < until * 60);
}

/** The words that are not to be read as a time. The meal's name is not among them, since it tells am from pm. */
export function doseNotesIn(tokens: Token[], context: TimeContext): Span[] {
  if (!contains(tokens, 'before|after')) return [];
  return scan(tokens, readNote).flatMap(({ value: note }) => {
    // "Before breakfast at 7, lunch at 12" is read as a list of meals.
    if (!note.hasLength && startsWith(note.after, 'at')) return [];
    const clocks = startsWith(note.after, LISTS_ANOTHER) ? [] : (phraseBeside(note, context)?.parts.clocks ?? []);
    // "At 8am, after dinner" lists two times.
    return clocks.some((clock) => liesIn(note.hours, clock)) ? spanOf(note.counting) : [];
  });
}
