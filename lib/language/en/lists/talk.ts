/** Questions and orders about lists, to-dos and notes. */

import type { ListTalk } from '@/lib/language/core/list-talk';
import { matchLength } from '@/lib/language/core/pattern';
import {
  contains,
  endingLength,
  find,
  isExactly,
  removeAll,
  startsWith,
  trimEnd,
  trimStart,
} from '@/lib/language/core/search';
import { isWord, type Token, textOf } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import { asToDo, read, readerOf } from '../read';
import { withoutCourtesy } from '../words/courtesy';
import { withPlurals } from '../words/inflections';
import { tokenise } from '../words/tokens';
import {
  address,
  clearTime,
  file,
  length,
  newAmount,
  newValue,
  note,
  occurrenceNote,
  rename,
  retime,
  swap,
} from './details';
import { filingIn, readFiling } from './filed';
import { lookUp, show } from './questions';
import type { Rule } from './talk-rule';
import { clear, tickOrRemove } from './ticking';

const MOST_TOKENS = 120;

/** "Add milk to acme" if that is a list, and "add bread too" after one was spoken of. */
const add: Rule = (tokens, text, context) => {
  const opening = matchLength(tokens, 'add|plus|(i|we) also? need');
  const saysMore = opening > 0 || /^\s*(and|also|oh,? and)\b/i.test(text) || contains(tokens.slice(-2), 'too|as well');
  const things = trimEnd(trimStart(tokens.slice(opening), 'some'), 'too|as well|also');
  const more =
    saysMore && !contains(things, 'to|it|me|i') && asToDo(textOf(things, text), context)
      ? { list: null, things, after: [], isPlain: false }
      : null;
  const filing = filingIn(text, []) ?? more;
  if (!filing || (filing.isPlain && filing.list !== null)) return null;
  const { request } = readFiling(filing, text, [], readerOf(context)) ?? {};
  if (request?.type !== 'create' || !request.items.every(({ isToDo }) => isToDo || filing !== more)) return null;
  return {
    does: 'add',
    list: filing.list,
    items: request.items,
    saysAdd: startsWith(tokens, 'add'),
    isPlain: filing.isPlain,
  };
};

const RUNS_OUT = '(we|weve|i|ive|im|were|we are|i am)? have? (run|ran|running|nearly|almost|all)? (out of|low on)';
const NEEDS = '(we|i) need (to (buy|get))?';
const NO_GOODS =
  'time|office|town|ideas|here|there|it|the|my|i|ill|we|so|but|to|of|for|until|patience|energy|money|luck|breath';
const A_PACK = withPlurals(
  'tin|can|jar|bag|box|bottle|pack|packet|roll|carton|tub|bunch|pint|litre|liter|gallon|loaf|bar',
);
const FROM_THE_SHOP = '(from|at) the grocery? (shop|shops|store|supermarket)';

/** "We've run out of olive oil", "we need milk and eggs from the store" */
const lacking: Rule = (tokens, text, context) => {
  const shop = endingLength(tokens, FROM_THE_SHOP);
  const isListed = startsWith(tokens, 'we need') && !startsWith(tokens, 'we need (a|an)') && contains(tokens, ',');
  const opening = matchLength(tokens, shop > 0 || isListed ? `${NEEDS}|${RUNS_OUT}` : RUNS_OUT);
  const things = trimStart(tokens.slice(opening, tokens.length - shop), 'some|more');
  if (opening === 0 || things.length === 0 || contains(removeAll(things, `(${A_PACK}) of`), NO_GOODS)) return null;
  const { request } = readFiling({ list: null, isPlain: false, things, after: [] }, text, [], readerOf(context)) ?? {};
  const areGoods = request?.type === 'create' && request.items.every(({ isToDo }) => isToDo);
  return areGoods ? { does: 'buy', items: request.items, isPlain: false } : null;
};

const OF_QUESTIONS: Rule[] = [note, occurrenceNote, show, add, lookUp];
const OF_ORDERS: Rule[] = [
  note,
  occurrenceNote,
  address,
  retime,
  clearTime,
  length,
  clear,
  show,
  tickOrRemove,
  file,
  newValue,
  swap,
  newAmount,
  rename,
  lacking,
  add,
  lookUp,
];

/** "Back from the shop, got the milk": the other clause only explains, unless it takes something back or asks for more. */
function clausesBesideAnAside(tokens: Token[]): Token[][] {
  const found = find(tokens, ',|.|;');
  if (!found || contains(found.before, ':')) return [];
  const isAside = (words: Token[]): boolean =>
    words.length > 2 && !contains(words, 'but|not|no|didnt|need|still|also|and|if|DIGITS');
  return [isAside(found.before) ? [found.after] : [], isAside(found.after) ? [found.before] : []].flat();
}

export function readListTalk(text: string, context: TimeContext): ListTalk[] {
  const tokens = withoutCourtesy(tokenise(text));
  if (!tokens.some(isWord) || text.trim().includes('\n')) return [];
  const talkBy = (rules: Rule[], words: Token[]): ListTalk[] =>
    rules.flatMap((rule) => rule(words, text, context) ?? []);
  if (tokens.length > MOST_TOKENS) return talkBy([note], tokens);
  const asks = text.includes('?');
  const whole = talkBy(asks ? OF_QUESTIONS : OF_ORDERS, tokens);
  const clauses = clausesBesideAnAside(tokens);
  if (clauses.length === 0) return whole;
  const { request } = read(text, context);
  if (request.type !== 'other' && !(request.type === 'create' && !request.items[0].when)) return whole;
  const inClauses = clauses.flatMap((words) => talkBy(asks ? [show] : [show, tickOrRemove], words));
  return [...inClauses.map((talk) => ({ ...talk, isPlain: false })), ...whole];
}

const NO_TIME = `no (time|date|deadline|rush|particular time|specific time) (yet|needed)?|some day|someday
  |(some time|sometime) later?|any time|anytime|whenever|later|eventually|at some point
  |(i? (dont|do not) know|not sure|idk) when? yet?
  |((put|keep|leave|add|save) it? (in|to|on)|just|in) (my|the)? (inbox|to do list|todo list)`;

export function wantsNoTime(text: string): boolean {
  return isExactly(withoutCourtesy(tokenise(text)), NO_TIME);
}
