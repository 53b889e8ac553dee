/** "Got the milk", "take eggs off the list", "clear the shopping list" */

import { matchLength } from '@/lib/language/core/pattern';
import { contains, find, isExactly, startsWith, trimEnd } from '@/lib/language/core/search';
import type { Token } from '@/lib/language/core/tokens';
import { opensWithWork } from '../words/task-verbs';
import { tokenise } from '../words/tokens';
import { findListPlace, listNamedBy } from './list-name';
import { nameOf, type Rule } from './talk-rule';
import { thingsIn } from './things';

const TICK = '(tick|check|cross|strike|mark) off?';
const GOT = `(i|we|ive|weve|i have)? (just|already)? (got|bought|picked up|grabbed|packed|did|done with?|finished)`;
const REMOVE = 'remove|delete|take off?|drop|scratch|cancel|get rid of|(i|we)? (dont|do not|no longer) need';
const EVERYTHING = 'everything|all (of it|the (items|things))?|it all|the lot|the rest';
const IS_DONE = 'done|bought|sorted|✓|✔';

/** "Mac and cheese" may be one name or two. */
function waysToCut(tokens: Token[], text: string): string[][] {
  const namesOf = (things: Token[][]): string[] => things.flatMap((thing) => nameOf(thing, text) ?? []);
  return [namesOf([tokens]), namesOf(thingsIn(tokens))].filter(({ length }) => length > 0);
}

export const clear: Rule = (tokens, text) => {
  const opening = matchLength(tokens, 'clear out?|empty|wipe|delete|get rid of|remove');
  const named = opening > 0 ? listNamedBy(tokens.slice(opening), text) : null;
  return named?.isPlain && contains(tokens, 'list|#')
    ? { does: 'remove', list: named.list, things: [], hasBought: false, isPlain: contains(tokens, 'my|our|shopping') }
    : null;
};

export const tickOrRemove: Rule = (all, text) => {
  const exception = find(all, 'except for?|but|apart from|other than');
  const tokens = exception?.before ?? all;
  const removing = matchLength(tokens, REMOVE);
  const opening = removing || matchLength(tokens, TICK) || matchLength(tokens, GOT);
  const place = findListPlace(tokens.slice(opening), 'off of?|from|on|in', text);
  const list = place?.isPlain || (place && opening > 0 && contains(tokens, 'off|from')) ? place : null;
  const said = list?.before ?? tokens.slice(opening);
  const words = trimEnd(said, `(is|are|as)? (${IS_DONE})|off|anymore|any more|already|now|today`);
  // "Check the oven" and "drop off the keys" are tasks.
  const isTask =
    startsWith(tokens, 'drop off') ||
    (startsWith(tokens, 'check|take|cross|mark|drop') && !contains(tokens, 'off|from|done'));
  if (isTask || (opening === 0 && !contains(said.slice(words.length), IS_DONE))) return null;

  const isAll = isExactly(words, EVERYTHING);
  const things = isAll ? [] : waysToCut(words, text);
  const isUnclear = isAll ? !list && removing > 0 : things.length === 0 || exception !== null;
  if (isUnclear) return null;
  return {
    does: removing > 0 ? 'remove' : 'tick',
    list: list || isAll ? (list?.list ?? null) : undefined,
    things,
    except: exception ? waysToCut(exception.after, text).at(-1) : undefined,
    hasBought: contains(tokens.slice(0, opening), 'got|bought|picked|grabbed|packed'),
    isPlain: Boolean(list?.isPlain && list.list !== ''),
  };
};

/** "Milk" and "buy stamps", unlike "return the shoes". */
export function isThingToBuy(title: string): boolean {
  const tokens = tokenise(title);
  return startsWith(tokens, 'buy|get|pick up|grab|collect|order|reorder|restock') || !opensWithWork(tokens);
}
