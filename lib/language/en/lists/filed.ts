/** Items that the words put in a list or the inbox: "add milk to the shopping list", "todo: …", "#acme …". */

import { matchLength } from '@/lib/language/core/pattern';
import { unquote } from '@/lib/language/core/quotes';
import { BLANK_ITEM, type NewItem, type Reading } from '@/lib/language/core/reading';
import { contains, endingLength, find, startsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import { type Span, spanOf, type Token, textOf } from '@/lib/language/core/tokens';
import { withoutCourtesy } from '../words/courtesy';
import { tokenise } from '../words/tokens';
import { findListPlace, INBOX, listNamedBy, type NamedList } from './list-name';
import { blanked, marksIn } from './marks';
import { joined, movedBy, type Reader, shifted } from './pieces';
import { thingsIn } from './things';

const ADDING = `(i|we)? (need|want)? (add|put|stick|pop|throw|chuck|save|write|jot|note) down?|(i|we) need|need`;
const ONTO = 'to|on|onto|in|into';
const NEW_LIST = '(make|start|create|new) (a|my)? new?';
const NEW_TO_DO = `(add|new|create|make)? (a|an)? new? (todo|to do|task)|note to self`;
const MOST_THINGS = 100;

/** The words that say where things go, and the things. */
export interface Filing extends NamedList {
  things: Token[];
  /** Words after the list's name, which hold for each thing: "(to the list) for friday". */
  after: Token[];
}

export function filingIn(text: string, plain: Span[]): Filing | null {
  const tokens = withoutCourtesy(tokenise(text, plain));
  const heading = find(
    tokens.slice(0, 9),
    startsWith(tokens, `${NEW_LIST} (shopping|grocery|packing) list`) && contains(tokens, ',|and') ? ':|with|of' : ':',
  );
  const named =
    heading &&
    listNamedBy(trimStart(heading.before, `${NEW_LIST}|(${ADDING})? (${ONTO}|for)? (the|my|our)|add to?`), text);
  if (named) return { ...named, things: tokens.slice(heading.before.length + 1), after: [] };
  const opening = matchLength(tokens, `(${NEW_TO_DO}) (:|-|,)|(add|new|create) a? new? (todo|to do|task) to?|todo`);
  if (opening > 0 && !startsWith(tokens.slice(opening), 'list'))
    return { list: '', isPlain: true, things: tokens.slice(opening), after: [] };

  const verb = matchLength(tokens, ADDING);
  const pointing = endingLength(tokens, '(to it|on there|in there) (too|as well)?');
  const toIt = { list: null, isPlain: false, before: tokens.slice(0, -pointing), after: [] };
  const place = verb > 0 && (pointing > 0 ? toIt : findListPlace(tokens, ONTO, text));
  if (!place) return null;
  const { list, isPlain, before, after } = place;
  const things = trimEnd(trimStart(before.slice(verb), 'some'), `back|(${ADDING}) (it|them|those|these|that)`);
  // "Add to the shopping list milk and eggs"
  if (things.length === 0) return { list, isPlain, things: trimStart(after, INBOX), after: [] };
  return contains(things.slice(0, 1), 'it|them|me')
    ? null
    : { list, isPlain, things, after: trimEnd(after, 'too|as well') };
}

/** Null if there is nothing to add. */
export function readFiling(
  { things, after, list, isPlain }: Filing,
  text: string,
  plain: Span[],
  read: Reader,
): Reading | null {
  const pieces = thingsIn(things);
  if (pieces.length > MOST_THINGS) return null;
  const readings: Reading[] = [];
  // In "plasters to the chemist list and bags to the shopping list", each thing goes to the next list that is named.
  let nextList = list;
  for (const piece of pieces.toReversed()) {
    const own = findListPlace(piece, ONTO, text);
    const hasOwn =
      own && (own.isPlain || (!isPlain && pieces.length > 1)) && own.before.length > 0 && own.after.length === 0;
    if (hasOwn) nextList = own.list;
    const { start, end } = spanOf(hasOwn ? own.before : piece);
    const tail = after.length > 0 ? spanOf(after) : { start: end, end };
    const words = blanked(text, { start: end, end: tail.start }).slice(start, tail.end);
    const reading = shifted(readThing(words, movedBy(plain, -start), read), start);
    readings.unshift(joined([reading], { list: nextList || undefined }) ?? reading);
  }
  return joined(readings, {});
}

/** Words that are an item whatever they look like. They ring only if they name a moment. */
export function readThing(text: string, plain: Span[], read: Reader): Reading {
  const { rest, ...marks } = marksIn(text, plain);
  const natural = read(rest, plain);
  const isReminder = natural.request.type === 'create' && natural.request.items[0].kind !== 'countdown';
  const reading = isReminder ? natural : read(rest, plain, { isAskedFor: true });
  const items = reading.request.type === 'create' ? reading.request.items : [];
  const isTimed = items.some(({ when, partlyRead, seconds }) => (when && !seconds) || partlyRead);
  if (isTimed && items.every(({ title, aboutPage }) => title || aboutPage)) return joined([reading], marks) ?? reading;

  const [asRead] = isReminder && !isTimed ? items : [];
  const title = asRead?.title ?? unquote(textOf(tokenise(rest), rest));
  const item: NewItem = { ...BLANK_ITEM, ...marks, title, aboutPage: items[0]?.aboutPage ?? false, isToDo: true };
  const request = { type: 'create', items: [item], isFiled: true } satisfies Reading['request'];
  return { ...reading, request, when: null, alternatives: [], seconds: null, spans: [], unread: [], doubts: [] };
}

/** A message with a #list or a note. Null if it has neither, or asks for no item. */
export function readMarked(text: string, plain: Span[], read: Reader): Reading | null {
  const { rest, ...marks } = marksIn(text, plain);
  if (rest === text || rest.trim() === '') return null;
  const natural = read(rest, plain);
  const { request } = natural;
  if (request.type === 'create' && (request.items[0].when || !marks.list)) return joined([natural], marks);
  const isTask = request.type === 'create' || request.type === 'other' || text.trimStart().startsWith('#');
  const asks = /\?\s*$/.test(rest) || startsWith(tokenise(rest), 'what|whats|show|list|anything|is|are|did');
  return marks.list && isTask && !asks ? readThing(text, plain, read) : null;
}
