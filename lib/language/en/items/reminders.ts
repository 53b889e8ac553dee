import { isElapsed, type Length, negated, secondsOf } from '@/lib/language/core/length';
import { matchLength } from '@/lib/language/core/pattern';
import { BLANK_ITEM } from '@/lib/language/core/reading';
import { resolvePhrase } from '@/lib/language/core/resolve/phrase';
import { contains, find, findAll, startsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import { lengthOfEach, namesDay, namesTimeOfDay, type TimeParts } from '@/lib/language/core/time-parts';
import { isPunctuation, type Token, without } from '@/lib/language/core/tokens';
import { innerClauseStart } from '../clauses/facts';
import { JOURNEY, leadsUpToJourney } from '../dialogue/journey';
import { mealsAfter } from '../moments/landmarks';
import { leaningOf } from '../moments/leaning';
import type { Choice } from '../phrases/choose';
import { choosePhrases, namesOccasion } from '../phrases/choose';
import { scanPhrases, type TimePhrase, tokensOf } from '../phrases/scan';
import { isOfWholeDay } from '../repeats/frequency';
import type { Frame } from '../requests/frame';
import type { Sentence } from '../sentence';
import { WEEKDAY } from '../words/calendar-names';
import type { Draft } from './draft';
import { lengthWords, minutesSpanned } from './duration';
import { earlierHourOfTheThing } from './hour-of-the-thing';
import { type Title, titleOf } from './title';
import { findUnknownTime } from './unknown-time';

/** The "an hour before" of "remind me an hour before my flight at 6", or "6 hours after that". */
function findNotice(phrases: TimePhrase[], all: Token[]): { shift: Length; tokens: Token[] } | null {
  for (const { parts, tokens, after } of phrases) {
    const { length } = parts;
    const rest = length && after ? all.slice(all.indexOf(after)) : [];
    const link = rest.slice(0, matchLength(rest, 'before|prior to?|ahead of?|after that'));
    if (length && link[0])
      return { shift: link[0].word === 'after' ? length : negated(length), tokens: [...tokens, ...link] };
  }
  return null;
}

/** "Leave 3 hours before my flight" would not read without its notice, as "(an hour before) my flight" does. */
function followsTask(notice: Token[], words: Token[]): boolean {
  const [first] = notice;
  const task = words.filter((token) => token.place < (first?.place ?? 0));
  const rest = words.filter((token) => token.place > (notice.at(-1)?.place ?? 0));
  return trimStart(task, 'to|about|of').length > 0 && rest.length > 0 && !contains(notice, 'that');
}

function dailyAmount(choice: Choice | null): Token[] {
  const phrase = choice?.phrases.find(
    ({ before, tokens }) => isOfWholeDay(before) && startsWith(tokens, '(a|per) day'),
  );
  return phrase?.tokens.slice(0, 2) ?? [];
}

/** "With breakfast and dinner" stays in the title, and gives the times if nothing else does. */
function withMeals(parts: TimeParts, words: Token[]): TimeParts {
  const isOpen = !namesTimeOfDay(parts) && !parts.everySeconds && !parts.offset;
  const dayParts = isOpen ? mealsAfter(find(words, 'with')?.after ?? []) : null;
  return dayParts && dayParts.length === (parts.timesADay ?? dayParts.length) ? { ...parts, dayParts } : parts;
}

/** In "twice a day, with breakfast at 7 and dinner at 6", another clause has the second hour. */
function withoutSharedCount(parts: TimeParts, { phrases }: Sentence): TimeParts {
  const hours = phrases.flatMap((phrase) => phrase.parts.clocks ?? []);
  return parts.clocks && hours.length === parts.timesADay ? { ...parts, timesADay: undefined } : parts;
}

/** "Taxi at 4:30 for my 7am flight" */
function precedesAMorningJourney(phrases: TimePhrase[], words: Token[]): boolean {
  const isEarly = ({ parts: { clocks: [clock] = [] }, tokens: [first], after }: TimePhrase): boolean =>
    clock !== undefined &&
    !clock.isOpen &&
    clock.hour < 12 &&
    words.includes(first as Token) &&
    contains(after ? [after] : [], `${JOURNEY}|train`);
  return leadsUpToJourney(words) && phrases.some(isEarly);
}

/** With no other time, a bare length by the command counts from now: "alarm for 35 minutes". */
function findDelay(phrases: TimePhrase[], frame: Frame): TimePhrase | null {
  if (!phrases.every((phrase) => phrase.parts.length || phrase.isDescriptive)) return null;
  const command = new Set<Token | undefined>(frame.tokens);
  const isMeant = ({ before, after }: TimePhrase): boolean =>
    frame.kind !== 'reminder' || command.has(before) || command.has(after);
  const phrase = phrases.find((it) => it.parts.length && isMeant(it));
  return phrase ? { ...phrase, parts: { offset: phrase.parts.length }, isDescriptive: false } : null;
}

/** Once a time is given, those in "ask if friday works" and "move the March 18 appointment" are words of the task. */
function withoutTheTasksOwn(phrases: TimePhrase[], tokens: Token[]): TimePhrase[] {
  const [first] = phrases;
  const inner = innerClauseStart(tokens)?.place ?? Infinity;
  if (!first || first.parts.length || first.isDescriptive || (first.tokens[0]?.place ?? 0) > inner) return phrases;
  const isInner = ({ tokens: [start], before }: TimePhrase): boolean =>
    (start?.place ?? 0) > inner && !isPunctuation(before);
  return phrases
    .filter((phrase) => !isInner(phrase))
    .map((phrase) => (phrase !== first && namesOccasion(phrase) ? { ...phrase, isDescriptive: true } : phrase));
}

const THOSE_DAYS = `on? ((each|all|every one) of)? (those|these) (days|dates|mornings|nights|evenings)|on? (that|both) (day|days)
  |each time|on each`;

/** "March 12 to 16, feed the fish each of those days", "from March 12 to 16 remind me at 6" */
function onEachDay(parts: TimeParts, isOfEach: boolean): TimeParts {
  const isDaily = parts.range && !parts.repeats && isOfEach;
  return isDaily ? { ...parts, repeats: true, every: { amount: 1, unit: 'day' } } : parts;
}

/** "At 6 from the 12th to the 16th", unlike "the fair is March 12-16, doors at 9". */
function isHourOfEachDay(choice: Choice | null, task: Token[]): boolean {
  const words = tokensOf(choice?.phrases ?? []);
  const isDailyCare = startsWith(trimStart(task, 'to'), 'feed|water|walk|give|apply');
  return choice?.groups[0]?.clocks !== undefined && (isDailyCare || contains(words, 'from|through|until'));
}

/** "Saturday, every 40 minutes from 7 to 10" is one Saturday. */
function onOneDay(parts: TimeParts, timeWords: Token[]): TimeParts {
  const { weekdays, which } = parts;
  const isWeekly =
    contains(timeWords, `(every|each) other? (${WEEKDAY})|weekly`) ||
    timeWords.some(({ word }) => word.endsWith('days'));
  if (!parts.everySeconds || weekdays?.length !== 1 || parts.range || parts.until?.monthDays || isWeekly) return parts;
  return { ...parts, which: which ?? 'coming' };
}

/** "Rent is (friday)" is called "Rent", but "find out where the key is" needs its verb. */
function withoutClosingVerb(words: Token[], frame: Frame): Token[] {
  return frame.tokens.length > 0 || contains(words, 'where|what|who|how|when|which|why|if|whether|as')
    ? words
    : trimEnd(words, 'is|are|will be');
}

/** `day` is that of an earlier task in the sentence, for a time that names none. */
export function draftReminder(
  tokens: Token[],
  allPhrases: TimePhrase[],
  frame: Frame,
  sentence: Sentence,
  day: TimeParts = {},
): Draft {
  const phrases = withoutTheTasksOwn(allPhrases, tokens);
  const notice = findNotice(phrases, tokens);
  const delay = notice ? null : findDelay(phrases, frame);
  // What is counted from may be named by its time: "a week before his March 22 surgery".
  const usable = notice
    ? phrases.map((phrase) => ({ ...phrase, isDescriptive: Boolean(phrase.parts.isDoubtful) }))
    : phrases;
  const choice = choosePhrases(delay ? [delay] : usable, frame.tokens, frame.kind === 'alarm');
  const unread = phrases.filter(({ parts }) => parts.isUnreadable).map((phrase) => phrase.tokens);
  // With notice, the ring is not at the event's time, so the title keeps that time.
  const timeWords = choice ? (notice?.tokens ?? tokensOf(choice.phrases)) : [];
  const pointing = (choice && find(without(tokens, timeWords), THOSE_DAYS)?.match) ?? [];
  const pointsAtDays = choice?.groups.some((parts) => namesDay(parts) && (!parts.offset || choice.groups.length > 1))
    ? pointing
    : [];
  const keptNotice = notice && choice && followsTask(notice.tokens, without(tokens, frame.tokens)) ? notice.tokens : [];
  const words = without(tokens, frame.tokens, without(timeWords, keptNotice, dailyAmount(choice)), pointsAtDays);
  const isOfEach = pointsAtDays.length > 0 || isHourOfEachDay(choice, words);
  const said =
    choice?.groups.map((parts) => onEachDay(onOneDay(parts, timeWords), isOfEach)) ?? (namesDay(day) ? [{}] : []);
  const groups = said
    .map((parts) => withMeals({ ...((!namesDay(parts) || !namesDay(day)) && day), ...parts }, words))
    .map((parts) => withoutSharedCount(parts, sentence));
  const unknown = notice ? null : findUnknownTime(words, frame.tokens, groups[0]);
  const titleLess = (unwanted: Token[]): Title =>
    titleOf(withoutClosingVerb(without(words, unwanted), frame), sentence.text);
  const item = { ...BLANK_ITEM, kind: frame.kind, ...titleLess(unknown ?? []) };
  const waiting = { ...item, partlyRead: groups[0] };
  const read = [...(choice?.phrases.map((phrase) => phrase.tokens) ?? []), ...pointsAtDays.map((it) => [it])];
  if (unknown) return { items: [waiting], read, unread: [...unread, unknown] };
  if (groups.length === 0) return { items: [item], read, unread: notice ? [...unread, notice.tokens] : unread };

  // "2 hours before my flight on friday" does not say when the flight is, nor "2 days before the party at 3" the party.
  const saysEnough = (parts: TimeParts): boolean =>
    notice && isElapsed(notice.shift)
      ? namesTimeOfDay(parts) || Boolean(parts.offset)
      : (namesDay(parts) && !parts.offset?.seconds) || Boolean(parts.repeats);
  if (notice && !groups.every(saysEnough)) return { items: [waiting], read, unread: [...unread, notice.tokens] };

  // The "tonight" of another clause says nothing of this hour.
  const daysLeftOver = without(tokensOf(sentence.phrases.filter(({ parts }) => namesDay(parts))), timeWords);
  // Nor does that of "at 10 tonight and 6:30 tomorrow" speak of tomorrow's.
  const ownWords =
    groups.length > 1 ? without(tokens, findAll(timeWords, 'tonight|night|morning|evening').flat()) : tokens;
  const leaning = precedesAMorningJourney(allPhrases, words) ? 'am' : leaningOf(without(ownWords, daysLeftOver));
  const situation = { context: sentence.context, leaning };
  const shifted = notice ? groups.map((parts) => ({ shift: notice.shift, ...parts })) : groups;
  const moments = resolvePhrase(shifted, situation).map((usual, _, all) => {
    const said = { phrases: allPhrases, tokens };
    const earlier = !notice && all.length === 1 && earlierHourOfTheThing(usual, groups[0] ?? {}, said, situation);
    if (!earlier) return usual;
    // "Remind me tomorrow that…" says when to ring, so the thing's hour is only offered.
    const isPlain = choice?.phrases.some(({ before }) => before && frame.tokens.includes(before));
    return isPlain ? { ...usual, alternatives: [earlier.when] } : { ...earlier, alternatives: [usual.when] };
  });
  if (moments.length === 0) {
    const isOnlyVague = groups.every((parts) => parts.isUnspecific && !parts.isUnreadable);
    return isOnlyVague
      ? { items: [item], read, unread }
      : { items: [waiting], read: [], unread: [...new Set([...unread, ...read])] };
  }
  const seconds = delay?.parts.offset ? secondsOf(delay.parts.offset) : null;
  const lengths = new Set(
    groups.map((parts) => (notice || delay ? undefined : minutesSpanned(parts, phrases, tokens))),
  );
  const [durationMinutes] = lengths.size === 1 ? lengths : [];
  const isOwnPhrase = groups.every((parts) => !parts.window && !lengthOfEach(parts));
  const lasts = durationMinutes && { durationMinutes, ...(isOwnPhrase && titleLess(lengthWords(phrases, tokens))) };
  const items = moments.map((moment) => ({ ...item, ...moment, seconds, ...lasts }));
  return { items, read: notice ? [...read, notice.tokens] : read, unread };
}

/** Reminders, alarms and snoozed tabs. `tokens` still hold the command's words. */
export function draftReminders(tokens: Token[], frame: Frame, sentence: Sentence): Draft {
  const expectsTime = frame.kind !== 'reminder';
  const isScanned = tokens.length === sentence.tokens.length && expectsTime === sentence.expectsTime;
  const phrases = isScanned ? sentence.phrases : scanPhrases(tokens, { context: sentence.context, expectsTime });
  return draftReminder(tokens, phrases, frame, sentence);
}
