/** When a message gives several items, each has to read like one. Talk that was cut into pieces does not. */

import type { NewItem } from '@/lib/language/core/reading';
import { contains, startsWith } from '@/lib/language/core/search';
import type { Token } from '@/lib/language/core/tokens';
import { isStatement, OWNS_A_TASK } from '../clauses/facts';
import { tokenise } from '../words/tokens';
import type { Leftovers } from './leftovers';

const TALK = `i|im|ive|id|ill|we|its|theyre|dont|cant|wont|isnt|hmm|ugh|actually|so|but
  |(all|both|each) of (them|these)|(have|has) to|gimme|none|both|bc|because|an hour|for (all|both)`;
const OWN_PLAN = `${OWNS_A_TASK}|(i|we) (have|got)|ive got`;

/** Less what explains it, which follows in brackets. */
function ownWords({ title }: NewItem): Token[] {
  return tokenise(title?.replace(/ \(.*\)$/, '') ?? '');
}

function isTalk(words: Token[]): boolean {
  return contains(words, TALK) && !startsWith(words, OWN_PLAN);
}

/** A task that is named in every one is a list of times, or a course of doses, and was read as one thing. */
function areSeveralThings(titles: Token[][]): boolean {
  return new Set(titles.map(([first]) => first?.word)).size > 1;
}

/** The title's opening words, where they stand in the message. */
function inMessage(words: Token[], { sentence: { tokens } }: Leftovers): Token[] {
  const sharedFrom = (start: number): Token[] => {
    const length = words.findIndex(({ raw }, at) => tokens[start + at]?.raw !== raw);
    return tokens.slice(start, start + (length < 0 ? words.length : length));
  };
  return tokens
    .map((_, start) => sharedFrom(start))
    .reduce((best, shared) => (shared.length > best.length ? shared : best), []);
}

export function unevenItems(left: Leftovers): Token[][] {
  const titles = left.items.map(ownWords);
  if (!areSeveralThings(titles)) return [];
  // "Mason has karate at 4 and Lily has ballet at 5" states both. One statement beside a task is the reason for it.
  const areAllStated = titles.every(isStatement);
  const odd = titles.filter(
    (words) => isTalk(words) || (!areAllStated && isStatement(words) && !startsWith(words, OWN_PLAN)),
  );
  return odd.map((words) => inMessage(words, left)).filter((words) => words.length > 0);
}

/** Beside "jury duty next week", a repeat with no end was probably meant for that week only. */
export function spansBesideRepeat({ items, sentence: { phrases } }: Leftovers): Token[][] {
  const isEndless = items.some(({ when }) => when?.repeat?.type === 'calendar' && !when.repeat.until);
  const spans = phrases.filter(
    ({ parts }) => !parts.repeats && !parts.except && (parts.range ?? (parts.period && !parts.weekdays)),
  );
  return isEndless
    ? spans.filter(({ before }) => !before || !startsWith([before], 'starting|from')).map(({ tokens }) => tokens)
    : [];
}
