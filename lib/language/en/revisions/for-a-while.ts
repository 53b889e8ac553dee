/** The days that a repeat's new hour is confined to. */

import { resolvePeriod } from '@/lib/language/core/resolve/period';
import { startsWith } from '@/lib/language/core/search';
import { namesDay, namesTimeOfDay } from '@/lib/language/core/time-parts';
import { isWord, type Token, without } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import type { Period } from '@/lib/time/when';
import { spansOf } from '../changes/spans';
import { scanPhrases, tokensOf } from '../phrases/scan';
import type { SaidTimes } from './said-times';
import type { Told } from './told';

export interface SaidSpan {
  words: Token[];
  periods: Period[];
}

/** "(At 10) for 3 days", "(at 10) until friday" */
export function closingSpan(tokens: Token[], context: TimeContext): SaidSpan | null {
  const at = tokens.findLastIndex((token) => startsWith([token], 'for|until|through'));
  const words = tokens.slice(at);
  if (
    at < 1 ||
    !scanPhrases(tokens.slice(0, at), { context, expectsTime: true }).some(
      ({ parts }) => parts.clocks && !parts.repeats,
    )
  )
    return null;
  const phrases = scanPhrases(words, { context, expectsTime: false });
  const isAllTime = phrases.length > 0 && without(words.slice(1), tokensOf(phrases)).filter(isWord).length === 0;
  const periods = isAllTime ? spansOf(phrases, words, context) : null;
  return periods && { words, periods };
}

/** "At 10 next week" gives a new hour to each of that week's. */
export function periodsIn({ parts, which }: SaidTimes, { item, context }: Told): Period[] | null {
  const { period, range, weekdays } = { ...which, ...parts };
  const isEachDayOfIt = parts.every?.unit === 'day' && parts.every.amount === 1;
  const isAnHour =
    namesTimeOfDay(parts) && (!parts.repeats || isEachDayOfIt) && !weekdays && !(which && namesDay(parts));
  const covered = item.repeat && isAnHour && (period || range) ? resolvePeriod({ period, range }, context) : null;
  return covered && [covered];
}
