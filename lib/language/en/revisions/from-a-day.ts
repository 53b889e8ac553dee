/** "(At 6:30) from tomorrow", "starting monday": the day on which a repeat's new hour begins. */

import { matchLength } from '@/lib/language/core/pattern';
import { resolvePeriod } from '@/lib/language/core/resolve/period';
import { contains, startsWith } from '@/lib/language/core/search';
import { namesDay, namesTimeOfDay } from '@/lib/language/core/time-parts';
import type { Token } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import { scanPhrases } from '../phrases/scan';

const OPENS = '(starting|beginning|effective) (from|on)?|as (of|from)|from';
const UP_TO = 'to|until|through|-';
const LONGEST_DAY = 5;

export interface FirstDay {
  words: Token[];
  fromMs: number;
}

function dayStartMs(words: Token[], context: TimeContext): number | undefined {
  const [phrase] = scanPhrases(words, { context, expectsTime: true });
  if (!phrase || contains(words, UP_TO) || phrase.tokens.length < words.length) return undefined;
  const { parts } = phrase;
  return namesDay(parts) && !namesTimeOfDay(parts) && !parts.repeats
    ? resolvePeriod(parts, context)?.fromMs
    : undefined;
}

export function firstDayIn(tokens: Token[], context: TimeContext): FirstDay | null {
  const at = tokens.findIndex((_, index) => matchLength(tokens, OPENS, index) > 0);
  if (at < 0) return null;
  const dayAt = at + matchLength(tokens, OPENS, at);
  for (let end = Math.min(dayAt + LONGEST_DAY, tokens.length); end > dayAt; end--) {
    const fromMs = dayStartMs(tokens.slice(dayAt, end), context);
    if (fromMs === undefined) continue;
    // "From tomorrow to friday" is one move, or a span.
    if (startsWith(tokens.slice(end), `${UP_TO}|at _ _? to`)) return null;
    return { words: tokens.slice(at, end + matchLength(tokens, 'on|onward|onwards', end)), fromMs };
  }
  return null;
}
