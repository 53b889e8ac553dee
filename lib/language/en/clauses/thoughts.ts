/** A message's segments, each with what it is: a task, a fact, a time counted from another, or an aside. */

import { secondsOf } from '@/lib/language/core/length';
import { matchLength } from '@/lib/language/core/pattern';
import { contains, endsWith, isExactly, startsWith, trimStart } from '@/lib/language/core/search';
import { namesDay } from '@/lib/language/core/time-parts';
import { isDigits, type Token, without } from '@/lib/language/core/tokens';
import { scanPhrases, type TimePhrase, tokensOf } from '../phrases/scan';
import type { Frame } from '../requests/frame';
import { nounFrame } from '../requests/noun-frame';
import { verbFrame } from '../requests/verb-frame';
import type { Sentence } from '../sentence';
import { withoutCourtesy } from '../words/courtesy';
import { TASK_VERB } from '../words/task-verbs';
import { isStatement, OWNS_A_TASK, pastVerbIn } from './facts';
import { findNextOne, findPartOfItsDay, findRelatives, findTerm, type Relative } from './relative';
import type { Segment } from './split';

export interface Thought extends Segment {
  /** The words that ask for a reminder, if it has any. */
  frame: Frame | null;
  /** Its times, less the one that is counted from another. */
  phrases: TimePhrase[];
  relative: Relative | null;
  /** What is left besides those. */
  words: Token[];
  isFact: boolean;
  isPast: boolean;
}

export const TAKES_BACK = `oh? (i beg your pardon|pardon me|my (mistake|bad)|correction)|(no|nope) (wait|sorry)
  |wait no?|sorry|actually|oops|scratch that|i (mean|meant)|make (it|that)|or rather`;
const FILLER =
  'oh|ok|okay|just|please|also|too|as well|again|another|one|another one|all|both|same|say|like|maybe|lets say|make it';

/** "2 days before March 14" and "an hour before my flight at 6" need no other clause, unlike "the day before at 4". */
function countsFromOwnTime({ tokens, shifts }: Relative, phrases: TimePhrase[]): boolean {
  const last = tokens.at(-1) as Token;
  return phrases.some(({ parts, tokens: timeWords, before }) => {
    if (timeWords.includes(last) && parts.shift) return true;
    if (parts.length || parts.isDoubtful || timeWords.some((token) => tokens.includes(token))) return false;
    const isHourOnThatDay = !namesDay(parts) && !parts.repeats && shifts.every(({ seconds }) => seconds === 0);
    // "(The day before) my flight 6pm"
    const isOfNamedThing = startsWith([last], 'before|after') && (before?.place ?? 0) > last.place;
    return !isHourOnThatDay || (isOfNamedThing && !startsWith(timeWords, 'at'));
  });
}

/** As the whole message read them, since "her time" may rest on a place in another clause. Null if one is cut. */
function phrasesWithin({ tokens }: Segment, { phrases }: Sentence): TimePhrase[] | null {
  const own = new Set(tokens);
  const touched = phrases.filter((phrase) => phrase.tokens.some((token) => own.has(token)));
  return touched.every((phrase) => phrase.tokens.every((token) => own.has(token))) ? touched : null;
}

function tellMeWhen(tokens: Token[]): Frame | null {
  const length = matchLength(tokens, '(tell me|let me know) when');
  return length > 0 ? { kind: 'reminder', tokens: tokens.slice(0, length - 1) } : null;
}

export function thoughtOf(segment: Segment, sentence: Sentence): Thought {
  const { context } = sentence;
  const scan = (tokens: Token[], expectsTime = false): TimePhrase[] => scanPhrases(tokens, { context, expectsTime });
  const alone = {
    ...sentence,
    tokens: segment.tokens,
    phrases: phrasesWithin(segment, sentence) ?? scan(segment.tokens),
  };
  const asked = verbFrame(alone) ?? nounFrame(alone) ?? tellMeWhen(segment.tokens);
  const courtesy = without(segment.tokens, withoutCourtesy(segment.tokens));
  const frame = asked && {
    ...asked,
    tokens: segment.tokens.filter((it) => courtesy.includes(it) || asked.tokens.includes(it)),
  };
  const otherHours = sentence.phrases.filter(
    ({ parts, tokens }) => parts.clocks && !segment.tokens.includes(tokens[0] as Token),
  );
  const isOfBooking = frame !== null && otherHours.some(({ parts }) => !parts.clocks?.[0]?.isOpen || namesDay(parts));
  const found =
    findRelatives(segment.tokens)[0] ??
    (isOfBooking ? findPartOfItsDay(without(segment.tokens, frame.tokens)) : undefined) ??
    (otherHours.length > 0 ? findNextOne(segment.tokens) : undefined);
  // "…, we're closed then" only explains.
  const isReason = !frame && endsWith(segment.tokens, 'then|that (day|night)') && isStatement(segment.tokens);
  const relative = found && !isReason && !countsFromOwnTime(found, alone.phrases) ? found : null;
  const tokens = without(segment.tokens, relative?.tokens ?? []);
  // In "load in 3pm, soundcheck 5, doors 7pm" the 5 is an hour too.
  const isInTimetable =
    alone.phrases.length === 0 &&
    tokens.length > 1 &&
    isDigits(tokens.at(-1)) &&
    otherHours.length > (contains(sentence.tokens, ':') ? 0 : 1) &&
    !contains(sentence.tokens, 'remind');
  const expectsTime = isInTimetable || frame?.kind === 'alarm' || startsWith(tokens, 'make (it|that)');
  const phrases = relative || expectsTime ? scan(tokens, expectsTime) : alone.phrases;
  const times = phrases.filter(({ isDescriptive, parts }) => !isDescriptive && !parts.length);
  const words = trimStart(without(tokens, frame?.tokens ?? [], tokensOf(times)), FILLER);
  const looksBack = !frame && contains(segment.tokens, 'net _ from|since|been');
  const isFact = looksBack || (!frame && isStatement(words));
  const isPast = looksBack || (isFact && pastVerbIn(words) !== undefined);
  return { ...segment, frame, phrases, relative, words, isFact, isPast };
}

/** Those of its phrases that could say when to ring. */
export function timesOf({ phrases }: Thought): TimePhrase[] {
  return phrases.filter(({ isDescriptive, parts }) => !isDescriptive && !parts.length && !parts.isUnspecific);
}

export function hasTime(thought: Thought): boolean {
  return timesOf(thought).length > 0;
}

/** "2 days before", but not "2 days before that". */
function countsBack({ relative }: Thought): boolean {
  if (!relative || contains(relative.tokens, 'that|then|earlier')) return false;
  return relative.shifts.every((shift) => secondsOf(shift) < 0);
}

/** "Remind me a day before to check in and 3 hours before" counts both from the same thing. */
export function areTwoLeads(first: Thought, second: Thought): boolean {
  return first.frame !== null && contains(second.joint, 'and') && countsBack(first) && countsBack(second);
}

export function isCountdown({ frame, phrases }: Thought): boolean {
  return frame?.kind === 'countdown' && phrases.some(({ parts }) => parts.length);
}

/** "…, lands at 9" is more about the same thing. */
export function goesOn({ words, phrases }: Thought): boolean {
  const hasDayAndHour = phrases.some(({ parts }) => namesDay(parts) && parts.clocks);
  // A way back with a date of its own is to ring too, and "arrive at 3" is when to be somewhere.
  if (startsWith(words, 'back')) return !hasDayAndHour && !startsWith(words, 'back up');
  if (isExactly(words, '(i|we)? (arrive|land)')) return hasDayAndHour;
  return startsWith(words, 'arrives|arriving|lands|landing|ends|ending|closes|usually|normally');
}

const LONGEST_EVENT_NAME = 4;

/** Before a clause that asks in so many words, only a task or an event's name asks too. The rest explains. */
export function withReasons(thoughts: Thought[]): Thought[] {
  const asking = thoughts.findIndex(({ frame }) => frame);
  const isOwnRequest = ({ words }: Thought): boolean =>
    startsWith(words, `${TASK_VERB}|${OWNS_A_TASK}`) ||
    (words.length <= LONGEST_EVENT_NAME && !startsWith(words, 'not|no|my|cant') && !contains(words, 'i|im|you|me'));
  const request = thoughts[asking];
  if (!request) return thoughts;
  // "…, remind me of both" and "…, remind me then" ask for whatever was stated.
  const isThen =
    request.words.length === 0 &&
    isExactly(request.relative?.tokens ?? [], 'then') &&
    asking === 1 &&
    !thoughts.some(({ isPast, tokens }) => isPast || findTerm(tokens));
  if (
    !hasTime(request) &&
    (isThen || isExactly(request.words, '(of|for|about|on)? (both|each|all) (of? (them|these|those)|two|three)?'))
  )
    return thoughts.filter((thought) => thought !== request).map((thought) => ({ ...thought, isFact: thought.isPast }));
  const pointsBack = contains(request.tokens, 'that (day|morning|afternoon|evening|night)');
  if (contains([...request.joint, ...request.tokens], 'also')) return thoughts;
  const areReasons = pointsBack || contains(request.joint, 'so') || !thoughts.slice(0, asking).every(isOwnRequest);
  return thoughts.map((thought, at) => (at < asking && areReasons ? { ...thought, isFact: true } : thought));
}
