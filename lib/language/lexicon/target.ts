/** Which items some words pick. */

import { secondsOf } from '@/lib/language/core/length';
import { BARE_TARGET, type Target } from '@/lib/language/core/reading';
import { clockMinutesOf } from '@/lib/language/core/resolve/hours';
import { resolvePeriod } from '@/lib/language/core/resolve/period';
import { contains, removeAll } from '@/lib/language/core/search';
import type { TimeParts } from '@/lib/language/core/time-parts';
import { isWord, type Token, textOf, without } from '@/lib/language/core/tokens';
import type { Lexicon } from './lexicon';
import { findNoun } from './nouns';
import { scanPhrases, tokensOf } from './phrases';
import type { Sentence } from './sentence';

/** Enough to tell words apart, and few enough to pass over their endings. */
const STEM_LENGTH = 5;

export function isNamedIn(title: Token[], { word }: Token): boolean {
  return title.some((own) => own.word.slice(0, STEM_LENGTH) === word.slice(0, STEM_LENGTH));
}

/** The words that tell one item from another. */
export function namingWords(tokens: Token[], { words }: Lexicon): Token[] {
  const named = removeAll(tokens, `${words.small}|${words.pronoun}|${words.courtesy}`).filter(isWord);
  const telling = removeAll(named, words.anyItem);
  return telling.length > 0 ? telling : named;
}

export function targetOf(
  tokens: Token[],
  { text, lexicon, context }: Pick<Sentence, 'text' | 'lexicon' | 'context'>,
): Target {
  const { words } = lexicon;
  const noun = findNoun(tokens, lexicon);
  const scope = contains(tokens, words.thisOnce) ? 'occurrence' : contains(tokens, words.forGood) ? 'series' : null;
  const unscoped = removeAll(tokens, `${words.thisOnce}|${words.forGood}`);
  const phrases = scanPhrases(unscoped, lexicon, noun?.kind === 'countdown' ? 'length' : noun ? 'time' : null);
  const parts: TimeParts = Object.assign({}, ...phrases.map(({ groups }) => groups[0]));
  const rest = without(unscoped, tokensOf(phrases), noun?.tokens ?? []);
  const naming = namingWords(
    removeAll(rest, `${words.all}|${words.soonest}|${words.latest}|${noun ? words.naming : ''}`),
    lexicon,
  );
  const name = textOf(naming, text);
  const length = parts.length ?? (noun?.kind === 'countdown' ? parts.offset : undefined);
  const isSeries = parts.repeats && !parts.isDoubtful;
  const { clocks, dayParts, until, starting, ...day } = parts;
  const period = isSeries || length ? null : resolvePeriod(clocks ? day : { ...day, dayParts }, context);
  const unread = parts.isUnreadable || until || starting || parts.except ? textOf(tokensOf(phrases), text) : undefined;
  return {
    ...BARE_TARGET,
    name: name || null,
    kind: noun?.kind ?? null,
    pointsBack: !name && !noun && contains(rest, words.pronoun),
    lengthSeconds: length ? secondsOf(length) : null,
    clockMinutes: clockMinutesOf(parts),
    period,
    position: contains(rest, words.latest) ? -1 : null,
    soonest: !name && contains(rest, words.soonest),
    all: contains(rest, words.all) || noun?.isPlural === true,
    scope: scope ?? (isSeries ? 'series' : null),
    ...(unread && { unread }),
  };
}
