/** Questions and orders about lists, to-dos and notes. */

import type { ListTalk } from '@/lib/language/core/list-talk';
import { matchLength } from '@/lib/language/core/pattern';
import { contains, find, isExactly, startsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import { isWord, type Token, textOf } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import { asToDo, read, readerOf } from '../read';
import { withoutCourtesy } from '../words/courtesy';
import { tokenise } from '../words/tokens';
import { clearTime, file, length, note, occurrenceNote, rename, retime } from './details';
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

const OF_QUESTIONS: Rule[] = [note, occurrenceNote, show, add, lookUp];
const OF_ORDERS: Rule[] = [
  note,
  occurrenceNote,
  retime,
  clearTime,
  length,
  clear,
  show,
  tickOrRemove,
  file,
  rename,
  add,
  lookUp,
];

/** "Back from the shop, got the milk": the other clause only explains, unless it takes something back or asks for more. */
function clausesBesideAnAside(tokens: Token[]): Token[][] {
  const found = find(tokens, ',|.|;');
  if (!found || contains(found.before, ':')) return [];
  const isAside = (words: Token[]): boolean =>
    words.length > 2 && !contains(words, 'but|not|no|need|still|also|and|if');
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
  if (clauses.length === 0 || read(text, context).request.type !== 'other') return whole;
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
