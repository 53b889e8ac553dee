/** The conditions that need no model. */

import type { Amount } from '@/lib/engine/device';
import { Cursor } from '@/lib/language/core/cursor';
import type { Pattern } from '@/lib/language/core/pattern';
import { find, isExactly } from '@/lib/language/core/search';
import { withoutContractions } from '@/lib/language/en/words/contractions';
import { withPlurals } from '@/lib/language/en/words/inflections';
import {
  closesWith,
  isOnly,
  mentions,
  opensWith,
  textAfter,
  textBefore,
  tokeniseProse,
  withoutOpening,
} from '@/lib/language/en/words/prose';
import { amountsIn } from './amounts';

export type Condition =
  | { type: 'change' }
  | { type: 'text'; words: string; isWanted: boolean }
  | { type: 'number'; comparison: Comparison; amount: Amount }
  /** Only a model can judge it. */
  | { type: 'sentence'; text: string };

type Comparison = '<=' | '>=' | '<' | '>' | '=';

/** The words that stand before the amount, or after it. */
const COMPARISONS: { comparison: Comparison; before: Pattern; after?: Pattern }[] = [
  {
    comparison: '<=',
    before: '< =|≤|at most|no more than|at or (below|under)|(down|drop|drops|fall|falls) to',
    after: 'or (less|lower|below|under|fewer|cheaper)',
  },
  {
    comparison: '>=',
    before: '> =|≥|at least|no less than|at or (above|over)|(up|rise|rises|climb|climbs) to|reach|reaches|hit|hits',
    after: 'or (more|higher|above|over)',
  },
  { comparison: '<', before: '<|below|under|(less|lower|cheaper|fewer) than' },
  { comparison: '>', before: '>|above|over|exceed|exceeds|(more|higher|greater) than' },
  { comparison: '=', before: '=|equal to?|equals|exactly' },
];
/** "Prices" and "its" are also how "price's" and "it's" are tokenised. */
const SUBJECT = `(when|if|once)?
  ((this|the)? (${withPlurals('page|price|number|value|text|count')})|this|${withPlurals('it|anything|something')})?`;
const CHANGES = '(any|has|is)? (change|changes|changed|updates|updated|different) (at all)?';
const MOVES = `is|are|go|goes|get|gets|${withPlurals('drop|fall|rise|climb|cost')}`;
const SAYS = `saying|showing|${withPlurals('say|show|contain|mention|include|read')}`;
const STOPS_SAYING = `(no longer|doesnt|does not|stops) (${SAYS})`;
const STATE = 'in stock|out of stock|sold out|available|on sale';
const QUOTED = /^["'](.+)["']$/;
/** "Not in stock" does not say "in stock". */
const DENIAL = '(not|no|never|none|0) (yet|currently|item|items|longer)?|no longer (yet|currently)|when (it is)? back?';
/** "Email me when this is back in stock" and "in stock soon" speak of another day. */
const SUPPOSING = 'when|once|if|until|as soon as|will be|expected|due|(email|notify|alert|tell|text) me|notified';
const LATER = 'soon|shortly|again? (on|by|from|in) DIGITS|alert|alerts|notification|notifications';

/** As texts are compared: one kind of space and quote, and no case. */
function plain(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, ' ').trim();
}

/** `says sold out`, `"sale" disappears` */
function readText(words: string): Condition | undefined {
  const [, said] = /^:? (.+)/.exec(textAfter(words, `${STOPS_SAYING}|${SAYS}`) ?? '') ?? [];
  if (said) {
    const phrase = (textBefore(said, 'any more|anymore') || said).trim();
    return { type: 'text', words: phrase.replace(QUOTED, '$1'), isWanted: !opensWith(words, STOPS_SAYING) };
  }

  const appearing = textBefore(words, 'appears|shows up');
  const subject = appearing ?? textBefore(words, 'disappears|is gone|goes away') ?? '';
  const [, phrase] = QUOTED.exec(subject.trim()) ?? [];
  return phrase ? { type: 'text', words: phrase, isWanted: appearing !== null } : undefined;
}

/** "is back in stock" */
function readState(words: string): Condition | undefined {
  const cursor = new Cursor(tokeniseProse(words));
  cursor.take(MOVES);
  const isWanted = !cursor.take('no longer|not');
  const rest = cursor.tokens.slice(cursor.at);
  const state = isExactly(rest, `back? (${STATE}) again?`) && find(rest, STATE)?.match;
  return state ? { type: 'text', words: state.map(({ word }) => word).join(' '), isWanted } : undefined;
}

/** Currencies are known by their capitals, which the condition has lost. */
function soleAmount(words: string): Amount | undefined {
  const spellings = [words, words.toUpperCase(), words.replace(/\p{L}/u, (first) => first.toUpperCase())];
  return spellings.flatMap((it) => amountsIn(it).filter(({ text }) => text === it))[0];
}

/** "drops below $80", "is at 80 or less" */
function readComparison(words: string): Condition | undefined {
  const predicate = withoutOpening(words, MOVES);
  for (const { comparison, before, after } of COMPARISONS) {
    const led = textAfter(words, before) ?? textAfter(predicate, before);
    const followed = after && textBefore(withoutOpening(predicate, 'at'), after);
    const number = (led ?? followed ?? '').trim();
    const amount = soleAmount(number.replace(/ ?%$/, ''));
    if (amount) return { type: 'number', comparison, amount };
  }
  return undefined;
}

export function readCondition(text = ''): Condition {
  const words = withoutOpening(plain(text).replace(/[.!]$/, ''), SUBJECT);
  if (words === '' || isOnly(words, CHANGES)) return { type: 'change' };
  return readText(words) ?? readState(words) ?? readComparison(words) ?? { type: 'sentence', text };
}

/** The first line that says the words, whole and not denied. A phrase may also run over two lines. */
export function lineSaying(words: string, text: string): string | undefined {
  const says = (line: string): boolean => {
    const parts = plain(line).split(words);
    return parts.slice(1).some((after, index) => {
      const before = parts[index] ?? '';
      const isInsideWord =
        /[a-z\d]{2}/.test(before.slice(-1) + words[0]) || /[a-z\d]{2}/.test(words.slice(-1) + (after[0] ?? ''));
      const clause = withoutContractions(before.slice(-60).replace(/.*[.!?:;|]/, ''));
      const isSupposed =
        isOnly(words, STATE) &&
        (mentions(clause, SUPPOSING) || after.startsWith('?') || opensWith(after.slice(0, 30), LATER));
      return !isInsideWord && !isSupposed && !closesWith(clause, DENIAL);
    });
  };
  return text.split('\n').find(says) ?? (says(text) ? words : undefined);
}

export function compares(value: number, comparison: Comparison, limit: number): boolean {
  if (value === limit) return comparison.includes('=');
  return comparison.startsWith(value < limit ? '<' : '>');
}
