import { contains, find } from '@/lib/language/core/search';
import type { Token } from '@/lib/language/core/tokens';
import { hasShortIs } from '../clauses/facts';
import { isPossessive } from '../words/tokens';
import type { Leftovers } from './leftovers';

const TELLS_OF_CHANGE = `swapped|switched (our|my|the|us|me)|had a cancellation|been given|(would|will|might) be (better|easier)
  |(suits|works) (me|us)? better`;
const STANDS_IN = '(getting|taking|doing|covering|collecting|having) (them|it|him|her)';

/** News that changes something which it does not name. Stored as new, it would leave the old time ringing. */
export function newsOfChange({ frame, sentence: { tokens }, used, items }: Leftovers): Token[][] {
  if (frame) return [];
  const words = tokens.filter((token) => !used.has(token));
  const hasNoHour = items.every(({ when }) => when?.basis === 'vague');
  // "Nana's getting them today", "the instructor's away this week"
  const isOfSomeone = hasNoHour && (hasShortIs(words) || words.slice(0, 2).some(isPossessive));
  const found = find(words, TELLS_OF_CHANGE) ?? (isOfSomeone ? find(words, `${STANDS_IN}|away`) : null);
  return found && !contains(found.before, 'to|if') ? [found.match] : [];
}
