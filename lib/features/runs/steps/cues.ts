import { capitalised } from '@/lib/language/core/text';
import { CLOCK_UNIT_WORD } from '@/lib/language/en/durations/units';
import { withVerbForms } from '@/lib/language/en/words/inflections';
import {
  closesWith,
  firstSpan,
  mentions,
  opensWith,
  spansOf,
  textAfter,
  textBefore,
  textUpTo,
} from '@/lib/language/en/words/prose';
import type { Cue, Step } from '@/lib/store/step';
import { findLengths, type Length, PER_SIDE } from './lengths/roles';
import { checkLimit } from './limits';
import { tidy, withoutOpeningClause } from './text/sentences';

const WARNING = 'Two minutes left';
const WARNING_SECONDS = 120;
const SHORTEST_WARNED_SECONDS = 600;
const LONGEST_CUE = 160;

export const MIDWAY = 'half way|halfway|midway';
export const HALFWAY = `(at the)? (${MIDWAY}|half time|halftime)
  ((through|point|mark) (the? (cooking|baking) time?)?)?`;
/** "Fill halfway", "halfway up the sides" */
const HALFWAY_PLACE = `${withVerbForms('fill')}|(${MIDWAY}) (up|down|full|with|between)`;
const TURNING = 'turn|turning|flip|flipping|stir|stirring|rotate|rotating|toss|tossing|shake|shaking|baste|basting';
const LONGEST_TURNED_THING = 21;
const COOKING = withVerbForms('cook|sear|fry|grill|broil|brown|toast|bake|roast|griddle|char|chargrill');
const LEAD_WORD = '(every|after|at|from|with|when|(for|in|during) the (last|final)|about|around|the|first|there are)';
const SINCE = '(after|once|when) (the _ _?|it|they) (has|have)';
const LEAD_IN = `${LEAD_WORD}? ${LEAD_WORD}? ${LEAD_WORD}? ${LEAD_WORD}`;
const TAIL = 'or so|mark|before the end|from the end|left|remaining|to go|of (cooking|baking) time?';
const PLAIN_VERBS = new Map(
  Object.entries({
    stirring: 'stir',
    flipping: 'flip',
    rotating: 'rotate',
    shaking: 'shake',
    basting: 'baste',
    swapping: 'swap',
    removing: 'remove',
    scraping: 'scrape',
    skimming: 'skim',
    agitating: 'agitate',
    changing: 'change',
    giving: 'give',
    reducing: 'reduce',
    replacing: 'replace',
    topping: 'top',
    taking: 'take',
    tapping: 'tap',
  }),
);

function asCommand(words: string): string {
  return words.replace(/^[a-z]{3,}ing\b/i, (verb) => PLAIN_VERBS.get(verb.toLowerCase()) ?? verb.slice(0, -3));
}

/** "Bake 20 minutes turning every" gives "turning". */
function actionBefore(clause: string): string {
  if (opensWith(clause, SINCE)) return '';
  const words = (textBefore(clause, LEAD_IN) ?? clause).trimEnd();
  if (closesWith(words, 'intervals')) return tidy(words);
  const length = spansOf(words, `DIGITS (${CLOCK_UNIT_WORD}|h)`).findLast(({ end }) => words[end] === ' ');
  return tidy(words.slice(length?.end));
}

/** "before the end, add the peas" gives "add the peas". */
function actionAfter(words: string): string {
  const rest = textAfter(words, opensWith(words, 'in (,|.)') ? 'in' : TAIL) ?? withoutOpeningClause(words, 'before');
  const [clause = ''] = rest.split(/[;()]|[.!?](?: |$)/);
  return tidy(textUpTo(clause, ', and? then'));
}

/** The words around a time that say what to do then: "…, turning halfway", "after 10 minutes, add the peas". */
export function actionAt(text: string, start: number, end: number): string {
  const clause =
    text
      .slice(Math.max(0, start - LONGEST_CUE), start)
      .split(/[,;(]|[.!?] /)
      .at(-1) ?? '';
  return capitalised(asCommand(actionBefore(clause) || actionAfter(text.slice(end, end + LONGEST_CUE)) || 'check it'));
}

export function momentsOf({ role, seconds: offset }: Length, seconds: number): number[] {
  if (role === 'after') return [offset];
  if (role === 'beforeEnd') return [seconds - offset];
  if (role !== 'every') return [];
  const count = Math.ceil(seconds / offset) - 1;
  checkLimit('cuesPerStep', count);
  return Array.from({ length: count }, (_, index) => (index + 1) * offset);
}

/** The "turning them" of "turning them once". */
function doneOnce(text: string): string | null {
  for (const { start, end } of spansOf(text, TURNING)) {
    const [clause = ''] = text.slice(end, end + LONGEST_CUE).split(/[,.;]/);
    const once = firstSpan(clause, 'once');
    if (once && once.start <= LONGEST_TURNED_THING) return text.slice(start, end + once.start).trimEnd();
  }
  return null;
}

function halfwayText(text: string): string | null {
  const halfway = firstSpan(text, HALFWAY);
  if (halfway && !mentions(text, HALFWAY_PLACE)) return actionAt(text, halfway.start, halfway.end);
  const once = doneOnce(text);
  if (once) return capitalised(asCommand(once));
  if (!mentions(text, PER_SIDE)) return null;
  return mentions(text, COOKING) ? 'Turn it over' : 'Switch sides';
}

/** What to say during a step, in order. It follows the step's present length, which the user may have corrected. */
export function cuesOf({ text, seconds, ownCues = [] }: Pick<Step, 'text' | 'seconds' | 'ownCues'>): Cue[] {
  if (seconds === null || !(seconds > 0)) return [];
  const said = new Map<number, string>();
  let count = 0;
  const add = (atSeconds: number, words: string): void => {
    if (atSeconds <= 0 || atSeconds >= seconds) return;
    checkLimit('cuesPerStep', ++count);
    const earlier = said.get(atSeconds);
    said.set(atSeconds, earlier && earlier !== words ? `${earlier}. ${words}` : words);
  };

  const halfway = halfwayText(text);
  if (halfway) add(Math.round(seconds / 2), halfway);
  for (const length of findLengths(text, false)) {
    const moments = momentsOf(length, seconds);
    const words = moments.length > 0 ? actionAt(text, length.start, length.end) : '';
    for (const moment of moments) add(moment, words);
  }
  for (const cue of ownCues) add(cue.atSeconds, cue.text);
  if (seconds >= SHORTEST_WARNED_SECONDS) add(seconds - WARNING_SECONDS, WARNING);
  return [...said]
    .sort(([a], [b]) => a - b)
    .map(([atSeconds, words]) => ({ atSeconds, text: words, ...(words === WARNING && { isWarning: true }) }));
}
