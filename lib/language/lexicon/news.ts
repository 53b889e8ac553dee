/** News of a stored item, with no verb that asks for a change: "pas ce jeudi", "der Flug hat 2 Stunden Verspätung". */

import type { KnownItem } from '@/lib/language/core/dialogue';
import { secondsOf } from '@/lib/language/core/length';
import { resolvePeriod } from '@/lib/language/core/resolve/period';
import type { Revision, RevisionReading, Standing } from '@/lib/language/core/revision';
import { contains, removeAll, startsWith } from '@/lib/language/core/search';
import { namesDay, type TimeParts } from '@/lib/language/core/time-parts';
import { isWord, textOf, without } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import { findFrame } from './frame';
import type { Lexicon } from './lexicon';
import { scanPhrases } from './phrases';
import { withoutCourtesy } from './sentence';
import { isNamedIn, namingWords } from './target';
import { tokenise } from './tokens';

function delayOf(parts: TimeParts): Revision | null {
  if (parts.length) return { type: 'shift', seconds: secondsOf(parts.length) };
  return parts.clocks && !parts.repeats ? { type: 'new-time', parts, scope: null, isCorrection: false } : null;
}

function dayOffOf(parts: TimeParts, context: TimeContext): Revision | null {
  const isDay = namesDay(parts) && !parts.clocks && !parts.repeats && !parts.until && !parts.starting;
  const period = isDay ? resolvePeriod(parts, context) : null;
  return period && { type: 'call-off', periods: [period], isHold: false };
}

export function readNews(
  text: string,
  item: KnownItem,
  { isSpokenOf }: Standing,
  lexicon: Lexicon,
  context: TimeContext,
): RevisionReading | null {
  const { delayed, negation, is, asking, no, article, of } = lexicon.words;
  const tokens = withoutCourtesy(tokenise(text, lexicon), lexicon);
  const isDelayed = contains(tokens, delayed);
  const isQuestion = text.includes('?') || startsWith(tokens, asking);
  if (isDelayed === contains(tokens, negation) || isQuestion || findFrame(tokens, lexicon)) return null;
  const said = removeAll(tokens, `${delayed}|${negation}|${is}`);
  const [phrase, another] = scanPhrases(said, lexicon, null);
  if (!phrase || another || phrase.groups.length > 1 || phrase.groups[0].isUnreadable) return null;

  const [parts] = phrase.groups;
  const revision = isDelayed ? delayOf(parts) : dayOffOf(parts, context);
  const naming = namingWords(without(said, phrase.tokens), lexicon).filter(({ word }) => word.length > 1);
  const title = tokenise(item.title, lexicon);
  const named = naming.filter((token) => isNamedIn(title, token));
  if (!revision || (named.length === 0 && (naming.length > 0 || !isSpokenOf))) return null;
  // "No, mañana" corrects the day, and does not call it off.
  if (!isDelayed && startsWith(tokens, no) && (named.length === 0 || contains(tokens, ','))) return null;
  // The "noch" of "heute noch nicht" is a small word, but turns the meaning round.
  const saysMore = removeAll(without(said, phrase.tokens, named), `${article}|${of}`).some(isWord);
  // "Not tomorrow" would delete what rings only once, where the user may have meant another day.
  const isGuess = isDelayed ? item.repeat !== undefined : item.repeat === undefined || saysMore;
  return {
    revision,
    wordsNamed: named.length,
    isGuess: isGuess || parts.isDoubtful === true,
    isOneOfSeveral: false,
    isOfAll: false,
    unused: textOf(without(naming, named), text) || undefined,
  };
}
