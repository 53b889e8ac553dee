import { contains, endsWith, find } from '@/lib/language/core/search';
import type { Token } from '@/lib/language/core/tokens';
import { opensWithTask } from '../requests/bare-task';
import { isPossessive } from '../words/tokens';
import type { Leftovers } from './leftovers';

const TELLS_OF_CHANGE = `swapped|switched (our|my|the|us|me)|had a cancellation|been given|(would|will|might) be (better|easier)
  |(suits|works) (me|us)? better|instead|just this once|this one time|any more|anymore|i (only|just) meant
  |dont (wake|remind) me|for good|better make`;
const STANDS_IN =
  '(getting|taking|doing|covering|collecting|fetching|having) (them|it|him|her|my|the)|given (me|us)|being _ _? now';

/** News that changes something which it does not name. Stored as new, it would leave the old time ringing. */
export function newsOfChange({ frame, sentence: { tokens }, used, items }: Leftovers): Token[][] {
  if (frame) return [];
  const words = tokens.filter((token) => !used.has(token));
  const hasNoHour = items.every(({ when }) => when?.basis === 'vague');
  // "Nana's getting them today", "the instructor's away this week"
  const isOfSomeone = hasNoHour && words.some(isPossessive);
  const isNow = endsWith(words, '(is|are) now') ? find(words, '(is|are) now') : null;
  const found =
    find(words, TELLS_OF_CHANGE) ?? isNow ?? (isOfSomeone ? find(words, `${STANDS_IN}|away|shut|closed`) : null);
  return found && !contains(found.before.slice(-3), 'if') && !opensWithTask(words) ? [found.match] : [];
}
