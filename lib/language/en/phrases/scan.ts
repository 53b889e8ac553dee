import { Cursor } from '@/lib/language/core/cursor';
import { groupsOf } from '@/lib/language/core/groups';
import { overlay } from '@/lib/language/core/overlay';
import { startsWith } from '@/lib/language/core/search';
import {
  namesDay,
  namesTimeOfDay,
  type Recogniser,
  type Setting,
  type TimeParts,
  UNREADABLE,
} from '@/lib/language/core/time-parts';
import { spanOf, type Token } from '@/lib/language/core/tokens';
import { dayRange } from '../moments/day-range';
import { gatherParts } from '../moments/gather';
import { bareLength } from '../moments/offset';
import { MOMENT_FORMS } from '../moments/recognisers';
import { readLimitApart } from '../repeats/apart';
import { REPEAT_FORMS } from '../repeats/recognisers';
import { isAtBoundary } from '../words/boundary';
import { MONTH, WEEKDAY } from '../words/calendar-names';
import { TASK_VERB } from '../words/task-verbs';
import { isPossessive } from '../words/tokens';

/** An unbroken run of time words. */
export interface TimePhrase {
  tokens: Token[];
  parts: TimeParts;
  /** Further times joined on by "and": "(mon at 7am) and thu at 6pm". */
  more: TimeParts[];
  /** The tokens on each side. */
  before: Token | undefined;
  after: Token | undefined;
  /** It more likely describes a thing than says when: "the Sunday school rota", "tomorrow's news". */
  isDescriptive: boolean;
}

/** A range comes first, or "10-14 March" would be read as hours. */
export const FORMS: Recogniser[] = [dayRange, ...REPEAT_FORMS, ...MOMENT_FORMS, bareLength];
const MOST_JOINED = 31;
const MOST_CORRECTIONS = 3;
const SECOND_THOUGHT = `(,|-|. .? .?|BRACKET)? (no? ,? (strike|scratch) that|no ,? (wait|sorry|actually)?|wait ,? no?|sorry|actually|oops|correction|er|err|*|or rather|i (mean|meant)|make (it|that)) ,? (i (mean|meant)|make (it|that))?`;
const DETERMINER = 'the|a|an|my|our|your|his|her|their|that';

function isDayAndClock(parts: TimeParts): boolean {
  return namesDay(parts) && parts.clocks !== undefined;
}

function readJoined(cursor: Cursor, first: TimeParts, setting: Setting, followsTask: boolean): TimeParts | null {
  const opensClause = cursor.sees(', and');
  const isJoined = cursor.take(',? and (then|also|again)?|,|then');
  const isLater = isJoined && cursor.follows('again|then');
  // "tue 10am wed 2pm"
  const isNextInRow =
    !isJoined &&
    isDayAndClock(first) &&
    (cursor.take('/|;|+') || cursor.sees(`${WEEKDAY}|${MONTH}|weekdays|weekends|DIGITS`));
  if (first.length || !(isJoined || isNextInRow)) return null;
  const parts = gatherParts(cursor, FORMS, setting, first.repeats ? { repeats: true } : {});
  if (!parts || parts.isDoubtful || parts.length || (first.clocks && cursor.follows('later'))) return null;
  // In "lunch at 12, and tomorrow at 9 write it up" the second time is another task's.
  if (
    followsTask &&
    namesDay(parts) &&
    (cursor.sees(TASK_VERB) || ((opensClause || !namesDay(first)) && !isAtBoundary(cursor)))
  )
    return null;
  if (isNextInRow && !(isDayAndClock(parts) && isAtBoundary(cursor))) return null;
  const saysWhen = namesDay(parts) || namesTimeOfDay(parts) || parts.every || parts.everySeconds || parts.lasting;
  if (!saysWhen || isPossessive(cursor.previous)) return null;
  return isLater && parts.clocks && !namesDay(parts) && !namesDay(first) && !parts.repeats
    ? { ...parts, isLater }
    : parts;
}

/** "(at 3) no wait 4", "(friday), sorry, saturday" */
function readCorrection(cursor: Cursor, setting: Setting): TimeParts | null {
  const isBracketed = cursor.sees('BRACKET');
  if (!cursor.take(SECOND_THOUGHT)) return null;
  const parts = gatherParts(cursor, FORMS, { ...setting, expectsTime: true });
  if (isBracketed) cursor.takeShaped(/^\)$/);
  return parts?.isDoubtful ? null : parts;
}

function placeOf({ tokens, at }: Cursor, start: number): Pick<TimePhrase, 'tokens' | 'before' | 'after'> {
  return { tokens: tokens.slice(start, at), before: tokens[start - 1], after: tokens[at] };
}

function readPhrase(cursor: Cursor, setting: Setting): TimePhrase | null {
  const start = cursor.at;
  const followsDeterminer = cursor.follows(DETERMINER) && !cursor.sees('at|on|in|by|for|every|each');
  const followsTask = start > 0 && !cursor.follows('me|us|reminder|reminders|alarm|alarms|up|:|,');
  let parts = gatherParts(cursor, FORMS, setting);
  if (!parts) return null;

  // After an exception, "make it 9" is the hour of the days that were excepted.
  for (let count = 0; count < MOST_CORRECTIONS && !parts.except; count++) {
    const corrected = cursor.read(() => readCorrection(cursor, setting));
    if (!corrected) break;
    parts = overlay(parts, corrected);
  }
  const more: TimeParts[] = [];
  while (more.length < MOST_JOINED) {
    const first: TimeParts = parts;
    const joined = cursor.read(() => readJoined(cursor, first, setting, followsTask));
    if (!joined) break;
    // "Tomorrow at 10 and then every half hour" is one repeat, not two times.
    const isAnotherTime = namesDay(joined) || namesTimeOfDay(joined) || parts.every || parts.everySeconds;
    if (isAnotherTime) more.push(joined);
    else parts = { ...parts, ...joined };
  }

  const describesNoun = !isAtBoundary(cursor) || cursor.sees('alarm|alarms|reminder');
  const isOwning = isPossessive(cursor.previous) && !parts.holiday && !cursor.follows('time');
  const isDescriptive = parts.isDoubtful === true || (describesNoun && (followsDeterminer || isOwning));
  const [first, ...others] = groupsOf(parts);
  const rest = [...others, ...more.flatMap(groupsOf)];
  return { ...placeOf(cursor, start), parts: first, more: rest, isDescriptive };
}

function readLimitPhrase(cursor: Cursor, repeat: TimePhrase, setting: Setting): TimePhrase | null {
  const start = cursor.at;
  const isEarlier = (cursor.token?.start ?? 0) < spanOf(repeat.tokens).start;
  const parts = readLimitApart(cursor, { ...setting, lead: null, soFar: repeat.parts }, isEarlier);
  const place = placeOf(cursor, start);
  const overlaps = place.tokens.some((token) => repeat.tokens.includes(token));
  return parts && !overlaps ? { ...place, parts, more: [], isDescriptive: false } : null;
}

function isArrival({ before }: TimePhrase, earlier: TimePhrase[]): boolean {
  return (
    startsWith(before ? [before] : [], 'arrives|arriving|arrival|arr|lands|landing') &&
    earlier.some(({ parts }) => parts.clocks)
  );
}

/** A journey rings when it leaves. If only its arrival names a day, the user has to say which day that is. */
function setAside(arrival: TimePhrase, earlier: TimePhrase[]): TimePhrase {
  const holdsDay = namesDay(arrival.parts) && !earlier.some(({ parts }) => namesDay(parts));
  return holdsDay ? { ...arrival, parts: UNREADABLE } : { ...arrival, isDescriptive: true };
}

function scanAround(tokens: Token[], setting: Setting, repeat?: TimePhrase): TimePhrase[] {
  const cursor = new Cursor(tokens);
  const phrases: TimePhrase[] = [];
  while (!cursor.isDone) {
    const limit = repeat && cursor.read(() => readLimitPhrase(cursor, repeat, setting));
    const phrase = limit ?? cursor.read(() => readPhrase(cursor, setting));
    if (phrase) phrases.push(isArrival(phrase, phrases) ? setAside(phrase, phrases) : phrase);
    else cursor.at++;
  }
  return phrases;
}

/** Every time phrase among the tokens, in order. Once they are known to hold one repeat, its limits are found anywhere. */
export function scanPhrases(tokens: Token[], setting: Setting): TimePhrase[] {
  const phrases = scanAround(tokens, setting);
  const [repeat, ...others] = phrases.filter(({ parts, isDescriptive }) => parts.repeats && !isDescriptive);
  return repeat && others.length === 0 ? scanAround(tokens, setting, repeat) : phrases;
}

export function tokensOf(phrases: TimePhrase[]): Token[] {
  return phrases.flatMap((phrase) => phrase.tokens);
}
