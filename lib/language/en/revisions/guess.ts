/** Reasons to ask before a change whose every word was read. */

import type { Revision } from '@/lib/language/core/revision';
import { contains, find, isExactly, startsWith } from '@/lib/language/core/search';
import type { Token } from '@/lib/language/core/tokens';
import { EXCEPT } from '../changes/target';
import { opensWithTask } from '../requests/bare-task';
import { keyWords } from '../words/key-words';
import { tokenise } from '../words/tokens';
import { MOVE, WAS_MOVED } from './move-words';
import { clausesIn, type Told } from './told';

const HEDGES = 'if|unless|maybe|might|probably|perhaps';

/** "The library one" can only be an item of the list. */
function saysItsEntry({ tokens, naming }: Told): boolean {
  return (
    startsWith(tokens.slice(tokens.indexOf(naming.at(-1) as Token) + 1), 'one|thing|reminder') ||
    contains(tokens, 'alarm|off (my|the) list')
  );
}

function isBarelyNamed(told: Told, wordsNamed: number): boolean {
  return wordsNamed > 0 && wordsNamed < keyWords(told.item.title).length / 2 && !saysItsEntry(told);
}

/** "They want the car in at 8 now" is not about "renew the car insurance". */
function mayMoveAnother(told: Told, wordsNamed: number): boolean {
  const { text, tokens, item } = told;
  const missesItsThing =
    opensWithTask(tokenise(item.title)) && !keyWords(text).includes(keyWords(item.title).at(-1) ?? '');
  return missesItsThing && isBarelyNamed(told, wordsNamed) && !contains(tokens, `${MOVE}|${WAS_MOVED}`);
}

function mayDeleteAnother(told: Told, wordsNamed: number): boolean {
  // The "it" of "Kim is bringing the ice, so we don't need it" is no item.
  const pointsAtThing =
    wordsNamed === 0 && contains(find(told.tokens, 'it|that|them')?.before ?? [], 'the|my|our|a|an|some');
  // "Get rid of the flight, the packing and the alarm"
  const listsOthers = clausesIn(told)
    .slice(1)
    .some((clause) => isExactly(clause, '(the|my) _ _? (and (the|my) _ _?)?'));
  // "The gym is cancelled" need not be the end of "pack the gym bag".
  return pointsAtThing || listsOthers || isBarelyNamed(told, wordsNamed);
}

export function isOnlyAGuess({ type }: Revision, told: Told, wordsNamed: number): boolean {
  const { tokens, item } = told;
  if (contains(tokens, HEDGES) || (type === 'call-off' && contains(tokens.slice(1), EXCEPT))) return true;
  if (type === 'new-time') return mayMoveAnother(told, wordsNamed);
  return !item.repeat && ['call-off', 'end', 'done'].includes(type) && mayDeleteAnother(told, wordsNamed);
}
