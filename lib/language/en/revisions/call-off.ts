/** "hold it for 3 days", "no aspirin wed thru fri", "practice is cancelled tonight", "skip the next two" */

import { Cursor } from '@/lib/language/core/cursor';
import { contains, endsWith, find, isExactly, removeAll, startsWith, trimStart } from '@/lib/language/core/search';
import type { TimeParts } from '@/lib/language/core/time-parts';
import { isDigits, type Token, without } from '@/lib/language/core/tokens';
import { DAY_MS } from '@/lib/time/durations';
import { spanPhrases, spansOf, THAT_TIME, THROUGH, UNTIL } from '../changes/spans';
import { type TimePhrase, tokensOf } from '../phrases/scan';
import { readWholeNumber } from '../words/numbers';
import { clausesIn, type Found, type Told, unusedAmong } from './told';

const HOLDS = `hold off? on?|holding|on hold|pause|paused|pausing|suspend|suspended|mute|silence|(turn|switch) _? _? _? off
  |stop|stopping|snooze|disable|(take|taking) a break from|on (a? break|hiatus)`;
const DROPS = `skip|skipping|skipped|(give|giving) a miss|there? wont be (any|a)|cancel|delete|remove|drop
  |(leave|leaving) out|no more?|not on?
  |(dont|do not|wont|will not) (need|remind me|wake me up?|ring|give|take|have|do)|no need (for|to)`;
/** Told of the thing itself, so it may follow the name. */
const IS_OFF = `cancelled|canceled|called off|(is|are|its|thats) off|off|(falls|fell) (out|through)|scrapped|closed
  |(not|isnt|arent|wont be|no longer) (happening|coming|on|running|meeting|taking place|needed|taking|going to?|doing|having)
  |(wont|doesnt|does not) (happen|take place|meet|run)|(cant|cannot|wont) (make|do|go to|come)|dead|stopped|discontinued`;
/** What is "sent off" is done, and not called off. */
const DONE_WITH_OFF = 'sent|dropped|paid|signed|finished|posted|ticked|crossed|checked';
const ENDS = 'stop|stopping|stopped|discontinued|drop|remove|delete|cancel|no more|no longer|anymore|any more';
const FOR_GOOD = 'altogether|for good|permanently|completely|entirely';
const AWAY = 'away|out of town|on (vacation|holiday|leave)';
const CUE = `${HOLDS}|${DROPS}|${IS_OFF}`;
const VOCABULARY = `${CUE}|${FOR_GOOD}|wants|him|${THAT_TIME}|${AWAY}|while|except|${UNTIL}|${THROUGH}|theres|there
  |next|coming|during|over|whole|entire|both|either|again|turn|ill|miss|mornings|put|going|gonna|can|you|lets|also|too
  |anymore|any more|after all|taking|giving|reminding|nagging|or|from|week`;
/** Before a verb these make it the user's own task, or deny it. */
const MAKES_A_TASK = 'to|dont|not|never|must|should|gotta|and';
const PASSED_ON = '(said|says|(told|wants) (me|us|him|her)) to?';
const MEANS_TO = '(going|have|need|needs|has|supposed) to';
/** "I need to cancel the dentist" is a call to make. */
const AN_ERRAND = 'cancel|stop|drop|remove';
const HOURS_OF_DAY: Record<string, [number, number]> = {
  morning: [0, 12],
  afternoon: [12, 17],
  'evening|night|bedtime': [17, 24],
};
const REASON = 'for (the|his|her|my|a|an|our)? _';

/** "the next two", "the next 3 doses" */
function countIn(tokens: Token[]): { count: number; words: Token[] } | null {
  const found = find(tokens, 'next|skip');
  const cursor = new Cursor(trimStart(found?.after ?? [], 'the|next'));
  const count = cursor.take('couple of?') ? 2 : readWholeNumber(cursor);
  const isCounted =
    cursor.take('times|of') || !cursor.sees('day|days|week|weeks|month|months|hours|minutes|am|pm|st|nd|rd|th|-');
  const isNext = contains(tokens, 'next') || cursor.follows('times') || cursor.sees('doses');
  return count && isCounted && isNext ? { count, words: cursor.tokens.slice(0, cursor.at) } : null;
}

/** "The morning dose" */
function partOfDayIn({ tokens, naming }: Told): { hours: [number, number]; words: Token[] } | null {
  const found = find(tokens, '(the|his|her|my|more) (morning|afternoon|evening|night|bedtime)');
  const [next] = found?.after ?? [];
  if (!found || !next || !(naming.includes(next) || startsWith([next], 'one|ones|dose|doses|pill|pills'))) return null;
  const hours = new Cursor(found.match, 1).pick(HOURS_OF_DAY);
  return hours && { hours, words: found.match.filter(({ word }) => word !== 'more') };
}

/** "No gym on sundays" is about every week, and "sunday's gym" about one. */
function everyWeek(phrases: TimePhrase[], { naming }: Told): TimeParts[] | null {
  const isWeekly = ({ parts, tokens, after }: TimePhrase): boolean =>
    Boolean(parts.repeats && parts.weekdays && !parts.clocks) &&
    tokens.some(({ word }) => /(days|ends|every)$/.test(word)) &&
    !(after && (naming.includes(after) || startsWith([after], 'dose|one|alarm|session|class')));
  return phrases.length > 0 && phrases.every(isWeekly)
    ? phrases.map(({ parts }) => ({ weekdays: parts.weekdays }))
    : null;
}

/** The words of the clause that give the order or the news, less what leads up to them and the reason after. */
function orderIn(clause: Token[], told: Told, timeWords: Token[]): Token[] | null {
  const cue = find(without(clause, told.naming), CUE) ?? (told.isJustSet ? find(clause, AWAY) : null);
  if (!cue || (startsWith(cue.match, 'off') && endsWith(cue.before, DONE_WITH_OFF))) return null;
  const isOrdered =
    endsWith(cue.before, PASSED_ON) || (endsWith(cue.before, MEANS_TO) && !startsWith(cue.match, AN_ERRAND));
  if (endsWith(cue.before, MAKES_A_TASK) && !isOrdered) return null;
  const start = clause.findIndex((token) => cue.match.includes(token));
  const isNamedBefore = clause.slice(0, start).some((token) => told.naming.includes(token));
  const keepsLead =
    startsWith(cue.match, `${IS_OFF}|${AWAY}|not|${AN_ERRAND}`) && !startsWith(cue.match, 'cant') && !isOrdered;
  const isNamedAfter = clause.slice(start).some((token) => told.naming.includes(token));
  const isDoneBy = isNamedAfter && startsWith(cue.match, IS_OFF);
  const order = (keepsLead && !isDoneBy) || (isNamedBefore && !isNamedAfter) ? clause : clause.slice(start);
  const words = without(order, timeWords);
  const reason = find(words, REASON);
  const isReason = reason && !told.naming.some((token) => [...reason.match, ...reason.after].includes(token));
  return isReason ? reason.before : words;
}

/** "This week and next" leaves its second "week" unsaid. */
function withSecondWeek(tokens: Token[]): Token[] {
  const unit = endsWith(tokens, 'this (week|month) and next') ? tokens.at(-3) : undefined;
  return unit ? [...tokens, { ...unit }] : tokens;
}

export function callOff(told: Told): Found | null {
  const { tokens, item, naming, context } = told;
  const counted = countIn(tokens);
  const daily = partOfDayIn(told);
  const picking = [...(counted?.words ?? []), ...(daily?.words ?? [])];
  // "No gym monday or tuesday" is about both.
  const said = withSecondWeek(without(tokens, picking)).map((token) =>
    token.word === 'or' ? { ...token, word: 'and' } : token,
  );
  const phrases = spanPhrases(removeAll(said, 'on? (that week|those _)'), context);
  const timeWords = [...tokensOf(phrases), ...picking];
  const orders = clausesIn(told)
    .map((clause) => orderIn(clause, told, timeWords))
    .filter((order) => order !== null);
  const named = orders.find((words) => words.some((token) => naming.includes(token)));
  const order = named ?? orders.find((words) => unusedAmong(words, VOCABULARY, told).length === 0);
  // "No, friday" corrects the day, where "no gym friday" and "not this friday" call it off.
  if (!order || (!named && (startsWith(order, 'no') || (contains(order, 'not') && !item.repeat)))) return null;
  if (contains(order, 'not') && !contains(order, IS_OFF) && (phrases.length > 1 || !item.repeat)) return null;

  const unused = unusedAmong(order, VOCABULARY, told);
  // "No more after 6am" is not the end of it now.
  if (phrases.length === 0 && contains(order, 'after (DIGITS|noon|midnight)'))
    return { revision: { type: 'unclear' }, unused };
  // It may be about the next such dose only, so it is asked about.
  if (daily && phrases.length === 0)
    return contains(order, ENDS)
      ? { revision: { type: 'drop-hours', hours: daily.hours }, unused, isGuess: true }
      : { revision: { type: 'unclear' }, unused: daily.words };
  if (counted && phrases.length === 0) return { revision: { type: 'skip-next', count: counted.count }, unused };
  const isForGood = contains(tokens, FOR_GOOD);
  const isNews = contains(removeAll(order, `${HOLDS}|${DROPS}`), IS_OFF) && !isExactly(without(order, naming), 'off');
  if (phrases.length === 0)
    return isNews && (named || contains(order, 'it|its|thats'))
      ? { revision: { type: 'end', isForGood }, unused }
      : null;
  if (contains(order, AWAY) && !item.repeat) return null;

  // "The 10 minute one" and "5 minutes off" are no spans.
  if (
    phrases.some(
      ({ parts, tokens: words, before }) =>
        parts.length &&
        !contains([...(before ? [before] : []), ...words], 'for|next') &&
        !(item.repeat && parts.length.days),
    )
  )
    return null;
  // A number beside the dates may be the end of a range that could not be read.
  const timed = clausesIn(told).filter((clause) => clause.some((token) => timeWords.includes(token)));
  const stray = without(timed.flat(), timeWords, naming, unused).filter((token) => isDigits(token));
  const except = everyWeek(phrases, told);
  if (except && !daily)
    return { revision: { type: 'new-time', parts: { except }, scope: 'series', isCorrection: false }, unused };
  const periods = counted ? null : spansOf(phrases, tokens, context);
  // To snooze a repeat for days is to hold it. Any other snooze is about one ring.
  const isLong = periods?.some(({ fromMs, untilMs }) => fromMs <= context.nowMs && untilMs - fromMs > DAY_MS);
  if (contains(order, 'snooze') && !(item.repeat && isLong && !item.isWaiting)) return null;
  if (!periods || except) return { revision: { type: 'unclear' }, unused: timeWords };
  // An alarm that is turned off for its one morning is over. Anything else that waits must not be deleted.
  const waits = contains(tokens, 'until') || phrases.some(({ parts }) => parts.length);
  const isHold = waits || (contains(order, HOLDS) && item.kind !== 'alarm');
  // Times in two clauses may be two things: "hold it tomorrow, the scan is on friday".
  const isGuess =
    (timed.length > 1 || (phrases.length > 1 && phrases.some(({ parts }) => parts.period))) && periods.length > 1;
  return {
    revision: {
      type: 'call-off',
      periods,
      hours: daily?.hours,
      isHold,
    },
    unused: [...unused, ...stray],
    isGuess,
  };
}
