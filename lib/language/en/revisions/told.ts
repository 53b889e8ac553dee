/** A message laid beside one stored item, ready for the readers in this folder. */

import type { KnownItem } from '@/lib/language/core/dialogue';
import { matchLength, type Pattern } from '@/lib/language/core/pattern';
import type { Revision, Standing } from '@/lib/language/core/revision';
import { find, findAll, removeAll, startsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import { isWord, type Token, textOf, without } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import { scanPhrases, tokensOf } from '../phrases/scan';
import { STRENGTH_UNIT } from '../words/doses';
import { namingTokens } from '../words/naming';

export interface Told extends Standing {
  text: string;
  context: TimeContext;
  item: KnownItem;
  /** Less politeness and chatter. */
  tokens: Token[];
  /** Those that are in the item's title. */
  naming: Token[];
}

/** What a reader made of it. Any `unused` word is a reason to ask. */
export interface Found {
  revision: Revision;
  unused: Token[];
  isGuess?: boolean;
}

/** Says that what came before was wrong. */
export const CORRECTING = `actually|no|nope|nah|sorry|sry|wait|oops|whoops|oh|ah|ugh|argh|hmm|my (bad|mistake)|typo
  |correction|wrong (day|date|time|month|name|dose)|rather|i? (mean|meant)|i said|on second (thought|thoughts)
  |scratch that|hang on|negative|jk|i? beg your pardon|*`;
export const CHATTER = `btw|by the way|tho|though|obv|obvs|obviously|of course|ofc|fyi|lol|haha|omg|apparently|turns out
  |inclusive|,? still DIGITS (am|pm)?|(at? the)? same (date|time|times|place)
  |(the|my)? (doctor|doc|gp|nurse|vet) wants (me|us) to (take|have)`;

export const SLEEPS_IN = '(sleep|lie) in? until';

/** Words that stand for the item, or say nothing. */
const EMPTY = `the|a|an|my|our|his|her|their|it|its|that|thats|this|them|those|these|one|ones|thing|dose|doses|i|im|we|were
  |he|she|hes|shes|they|theyre|me|us|is|are|was|be|will|has|have|been|got|for|on|of|at|in|to|with|about|and|but|just|only
  |so|because|bc|cuz|all|then|now|please|(the|my|that|this) (reminder|appointment|appt)`;
/** Beside its name these are the item too. Alone they may be another. */
const KIND_OF_ITEM = 'reminder|reminders|alarm|alarms|appointment|appt|meeting|session|class|pill|pills|meds|visit';

const ENDS_CLAUSE = ',|;|.|!|-|:|BRACKET|so|because|bc|cause|cuz|coz|since|while|as (i|im|we|he|she|its)|due to';

/** The message cut into clauses, though never inside a time. Each but the first begins with what ended the last. */
export function clausesIn({ tokens, context }: Told): Token[][] {
  const phrases = scanPhrases(tokens, { context, expectsTime: false });
  const inner = new Set(tokensOf(phrases));
  const clauses: Token[][] = [[]];
  for (const [at, token] of tokens.entries()) {
    if (!inner.has(token) && matchLength(tokens, ENDS_CLAUSE, at) > 0) clauses.push([]);
    clauses.at(-1)?.push(token);
  }
  return clauses.map((clause) => trimStart(clause, `${ENDS_CLAUSE}|and|but`)).filter((clause) => clause.length > 0);
}

/** The words that neither name the item nor belong to the reader's own `vocabulary`. */
export function unusedAmong(tokens: Token[], vocabulary: Pattern, { naming }: Told): Token[] {
  const unused = without(removeAll(tokens, `${vocabulary}|${CORRECTING}|${EMPTY}`), naming).filter(isWord);
  if (naming.length === 0) return unused;
  // The alarm of "no vitamins or alarm" is another item.
  const others = findAll(tokens, `(and|or) (the|my)? (${KIND_OF_ITEM})|(${KIND_OF_ITEM}) (and|or)`).flat();
  const kept = removeAll(unused, KIND_OF_ITEM);
  return unused.filter((token) => kept.includes(token) || others.includes(token));
}

export function withoutCorrecting(tokens: Token[]): Token[] {
  return trimEnd(trimStart(tokens, CORRECTING), 'sorry|actually|i (mean|meant)|typo|*');
}

export function isCorrecting({ tokens }: Told): boolean {
  return withoutCorrecting(tokens).length < trimEnd(tokens, '!').length;
}

export function toldOf(text: string, tokens: Token[], item: KnownItem, standing: Standing, context: TimeContext): Told {
  const timeWords = tokensOf(scanPhrases(tokens, { context, expectsTime: false }));
  const wakeUp = find(tokens, 'wake -? up')?.match ?? find(tokens, SLEEPS_IN)?.match.slice(0, -1) ?? [];
  const isAlarm = (token: Token): boolean =>
    item.kind === 'alarm' && (startsWith([token], 'alarm|alarms|wake') || wakeUp.includes(token));
  const named = namingTokens(tokens, item.title);
  // The "5mg" of "ramipril 5mg" is part of its name.
  const strength = findAll(tokens, `DIGITS (${STRENGTH_UNIT})`).filter(
    (amount) => named.length > 0 && ` ${item.title} `.includes(` ${textOf(amount, text)} `),
  );
  const inTitle = [...named, ...strength.flat()];
  const naming = without(tokens, timeWords).filter((token) => inTitle.includes(token) || isAlarm(token));
  return { ...standing, text, context, item, tokens, naming };
}
