/** The words that ask for a watch. */

import type { Pattern } from '@/lib/language/core/pattern';
import { readForm } from '@/lib/language/en/words/form';
import { isOnly, opensWith, textAfter } from '@/lib/language/en/words/prose';

export interface WatchRequest {
  /** "This page", or an address. Missing if the message says only "this" or "the price". */
  page?: string;
  /** What the page must be about, if it is called by name: “the lamp”. */
  thing?: string;
  /** The condition, if there is one. */
  words?: string;
}

const PAGE = '(this|the) (page|site)';
const THIS = '(the price of)? (this|these)';
const TELL = '((tell|notify|alert|ping|warn|email|text|message) me|let me know) (when|if|once|as soon as)';
const WATCH = 'watch|monitor|track|keep an eye on';
export const ASKS_FOR_A_WATCH = `${WATCH}|${TELL}|when`;

const BUYABLE = 'i can (buy|order) (this|these) (one|item)? again?|(this is|these are) back';
const CHEAPER = '(this|these) (gets|get|is|are) cheaper|the price (drops|falls|goes down|comes down)';
const ADDRESS = /^https?:\/\/\S+/i;
const CONTRACTED_IS = /['’]s /;

/** As it was written. "It's" gives "it". */
function openingOf(text: string, pattern: Pattern): string | undefined {
  const [words = ''] = text.split(CONTRACTED_IS, 1);
  const rest = textAfter(words, pattern);
  return rest === null ? undefined : words.slice(0, words.length - rest.length);
}

function pageOpening(text: string): string | undefined {
  return ADDRESS.exec(text)?.[0] ?? openingOf(text, PAGE);
}

/** What follows "watch": "this page until it says sold out". */
function readWatched(text: string): WatchRequest | null {
  if (isOnly(text, `${THIS} (for me)?`)) return { page: text };
  const page = pageOpening(text);
  if (!page) return null;
  const rest = text.slice(page.length);
  if (rest === '' || isOnly(rest, 'for (changes|me)')) return { page };
  const words = textAfter(rest, `,? (and? ${TELL}|until|for)`)?.trim();
  return words ? { page, words } : null;
}

/** What follows "tell me when": "the price is under $80". */
function readTold(text: string): WatchRequest | null {
  if (isOnly(text, BUYABLE)) return { words: 'in stock' };
  const { words: event } = readForm(text, `<words> on ${PAGE}`) ?? {};
  if (event && opensWith(event, 'i|im|to')) return null;
  if (event ?? isOnly(text, CHEAPER)) return { page: 'this page', words: event ?? text };
  const named = readForm(text, 'the <thing> (is|are) (back? in stock again?|available again)');
  if (named) return { thing: named.thing, words: 'in stock' };
  const page = pageOpening(text);
  // "These boots are available again"
  const thing = /^(?:this|these|those)(?: \p{L}+){1,3}(?= (?:is|are|goes|go|gets|get|drops?|falls?) )/iu.exec(
    text,
  )?.[0];
  const subject = page ?? thing ?? openingOf(text, '(this|the) price|this|it|these|those');
  const [, words] = /^(?:['’]s)? (.+)/.exec(text.slice(subject?.length)) ?? [];
  return subject && words ? { page, words } : null;
}

export function readWatchRequest(text: string): WatchRequest | null {
  const watched = textAfter(text, WATCH);
  if (watched !== null) return readWatched(watched.trim());
  const told = textAfter(text, `${TELL}|when`);
  return told === null ? null : readTold(told.trim());
}
