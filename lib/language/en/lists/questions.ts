/** "What's on the shopping list?" */

import { matchLength } from '@/lib/language/core/pattern';
import { contains, isExactly, startsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import { textOf } from '@/lib/language/core/tokens';
import { read } from '../read';
import { findListPlace, listNamedBy } from './list-name';
import { nameOf, type Rule } from './talk-rule';

const SHOW = `(what|whats|which things|anything) else? (is|are)? (still|left|open)? (there|outstanding)? (on|in|for|under)
  |what else? (do|have) (i|we) still? (have|got|need) (to do|left|to get|to buy)? (on|in|for|under|from)
  |(do i have|have i got|is there) anything (left|to do|sitting|waiting)? (on|in|for|under)
  |how many (things|items|tasks) (are|are there|do i have|have i got)? left? (on|in|for)
  |(show|list|read|open|view|see|check|give|tell|pull up|bring up) (me|out)? ((everything|all|whats|what is) (on|in|for|under))?`;
const SHOW_LISTS = `(what|which) lists (do i have|have i got|are there)|(what are|show|list|show me)? (my|all|all my|the)? lists`;
const WHAT_HAS_NO_TIME = `(what (do i have|have i got|has|is there)|show me? (things|items|everything)) (with|without)? (no|a) (time|date)
  |(whats|what is|show) (undated|unscheduled)|(whats|what is) still? left to do|what do i still (have|need) to do
  |(what are|show me?|list) my (todos|to -? dos)`;
const WHAT_TO_BUY = `what else? (do|did) (i|we) still? (need|have) (to (buy|get)|(to (buy|get))? (from|at) the grocery? (shop|shops|store|supermarket))
  |what (do|did|was it) (i|we) (need|needed)|(whats|what is) still? left? to (buy|get)`;
const WHAT_TO_PACK = '(what else? do (i|we) still? (need|have)|(whats|what is) still? left?) to pack';

export const show: Rule = (tokens, text) => {
  if (isExactly(tokens, SHOW_LISTS)) return { does: 'show-lists', isPlain: true };
  if (isExactly(tokens, WHAT_HAS_NO_TIME)) return { does: 'show', list: '', isPlain: true };
  if (isExactly(tokens, WHAT_TO_BUY)) return { does: 'show', list: 'shopping', otherName: 'grocery', isPlain: false };
  if (isExactly(tokens, WHAT_TO_PACK)) return { does: 'show', list: 'packing', isPlain: false };
  const place = startsWith(tokens, 'is|are|do (i|we) have|did i (put|add)')
    ? findListPlace(tokens, 'on|in|to', text)
    : null;
  const thing = place && nameOf(trimStart(place.before, 'is|are|do (i|we) have|did i (put|add)|there|any'), text);
  if (place?.after.length === 0 && thing && !/^anything/i.test(thing))
    return { does: 'show', list: place.list, thing, isPlain: place.isPlain && contains(tokens, 'my|our|shopping') };
  const opening = matchLength(tokens, SHOW);
  const named = listNamedBy(trimEnd(tokens.slice(opening), 'now|right now|so far|items|stuff'), text);
  if (!named || (opening === 0 && !named.isPlain)) return null;
  // "Show the bestseller list" is about no list of the user's, unless they have one of that name.
  const isOwn = contains(tokens, 'my|our|#|shopping|grocery|groceries|(whats|what is) on') || named.list === '';
  return {
    does: 'show',
    list: named.list,
    isPlain: named.isPlain && isOwn && (opening > 0 || tokens.length > 1 || named.list === ''),
  };
};

const IS_IT_SET = '(do|did) (i|we) still? (need|have) to|(am i|are we) still? (supposed|meant) to';
const ASKS_WHEN_OR_WHERE = '(when|what time|where) (is|are)|whens|wheres';
const NUMBER = '(phone|mobile|cell)? number';
const ASKS_A_FACT = `${ASKS_WHEN_OR_WHERE}
  |(what|whats|who|whos|where|wheres|which|how (much|many)) (is|are|was|were|has|(do|did) (i|we))?`;

/** "What's the PO number for the contract?", "do I need to call the pharmacy?" */
export const lookUp: Rule = (tokens, text, context) => {
  const opening = matchLength(tokens, `${IS_IT_SET}|${ASKS_A_FACT}`);
  const words = trimEnd(tokens.slice(opening), 'again|still');
  if (opening === 0 || words.length === 0 || read(text, context).request.type !== 'other') return null;
  const owner = trimEnd(trimStart(words, `the? ${NUMBER} (for|of)`), NUMBER);
  return {
    does: 'look-up',
    numberOf: owner.length > 0 && owner.length < words.length ? textOf(owner, text) : undefined,
    words: textOf(words, text),
    asksIfSet: startsWith(tokens, IS_IT_SET),
    asksOwnDeed: startsWith(tokens, 'where did (i|we)'),
    mayNameItem: startsWith(tokens, ASKS_WHEN_OR_WHERE),
    isPlain: false,
  };
};
