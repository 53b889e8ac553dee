/** Words that keep some of a repeat's hours or days and drop the others: "only at 8am", "delete the 8pm dose". */

import { clockAt } from '@/lib/language/core/resolve/counted';
import { HOURS_OF_DAY_PART } from '@/lib/language/core/resolve/period';
import { dailyTimes, nearestTo, timesNamedBy } from '@/lib/language/core/resolve/repeat/daily-times';
import { contains, removeAll, startsWith } from '@/lib/language/core/search';
import { namesDay, type TimeParts } from '@/lib/language/core/time-parts';
import { type Token, without } from '@/lib/language/core/tokens';
import type { ClockMinutes } from '@/lib/time/context';
import { SERIES } from '../changes/target';
import { scanPhrases, tokensOf } from '../phrases/scan';
import { LIGHT_WORDS } from '../words/light-words';
import { type Found, type Told, unusedAmong } from './told';

const ONLY = 'only|just|once (a day|daily)';
const ENDS_FOR_GOOD = 'delete|remove|get rid of|stop|no more|no longer|anymore|any more|for good|permanently';
const VOCABULARY = `${LIGHT_WORDS}|${SERIES}|takes|taking|ring|rings|remind me|change|keep|supposed|meant`;

/** The one time in the words, and what is left beside it. */
function timeAmong(words: Token[], told: Told): { parts: TimeParts; rest: Token[] } | null {
  const phrases = scanPhrases(words, { context: told.context, expectsTime: true });
  const [phrase, another] = phrases;
  if (!phrase || another || phrase.more.length > 0 || phrase.parts.isUnreadable) return null;
  return { parts: phrase.parts, rest: without(words, tokensOf(phrases)) };
}

function isOfEveryDay(parts: TimeParts): boolean {
  const { every, starting, until, lasting, except } = parts;
  const isDaily = !every || (every.unit === 'day' && every.amount === 1);
  return isDaily && !namesDay(parts) && !(starting ?? until ?? lasting ?? except);
}

function timesIn({ dayParts = [] }: TimeParts, times: ClockMinutes[]): ClockMinutes[] {
  const spans = dayParts.map(({ name }) => HOURS_OF_DAY_PART[name]);
  return times.filter((minutes) => spans.some(([from = 0, until = 0]) => minutes >= from * 60 && minutes < until * 60));
}

/** "I only take it in the morning now", "gym only on mondays" */
export function onlyThen(told: Told): Found | null {
  const { tokens, naming, item, isJustSet } = told;
  const words = without(tokens, naming);
  const isSaid = item.repeat?.type === 'calendar' && contains(words, ONLY) && (naming.length > 0 || isJustSet);
  const said = isSaid ? timeAmong(removeAll(words, `${ONLY}|${SERIES}|now`), told) : null;
  if (!said) return null;
  const { parts } = said;
  const unused = unusedAmong(said.rest, VOCABULARY, told);
  if (parts.repeats && parts.weekdays && !parts.clocks && !parts.dayParts)
    return { revision: { type: 'new-time', parts, scope: 'series', isCorrection: false }, unused };

  const times = dailyTimes(item.repeat);
  if (times.length < 2 || !isOfEveryDay(parts) || (parts.clocks && parts.dayParts)) return null;
  const clocks = parts.clocks?.map((clock) => nearestTo(times, clock)) ?? timesIn(parts, times).map(clockAt);
  // It may be about today alone, and a dose that is dropped by mistake does not ring again.
  return clocks.length > 0 ? { revision: { type: 'only-at', parts: { clocks } }, unused, isGuess: !isJustSet } : null;
}

/** "Remove the 8:30 dose", and of what was just set "not 8:30". */
export function notThen(told: Told): Found | null {
  const { tokens, naming, item, isJustSet } = told;
  const words = without(tokens, naming);
  const times = dailyTimes(item.repeat);
  const isSaid = contains(words, ENDS_FOR_GOOD) || (isJustSet && startsWith(words, 'no? ,? not'));
  const said = isSaid && times.length > 1 ? timeAmong(removeAll(words, SERIES), told) : null;
  if (!said?.parts.clocks || !isOfEveryDay(said.parts) || contains(words, 'after|before|until')) return null;
  const dropped = said.parts.clocks.flatMap((clock) => timesNamedBy(clock, times));
  const kept = times.filter((minutes) => !dropped.includes(minutes));
  if (dropped.length !== said.parts.clocks.length || kept.length === 0) return null;
  return {
    revision: { type: 'only-at', parts: { clocks: kept.map(clockAt) } },
    unused: unusedAmong(said.rest, `${VOCABULARY}|${ENDS_FOR_GOOD}|not|dont|drop|cancel`, told),
    isGuess: !isJustSet,
  };
}
