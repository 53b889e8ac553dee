import { matchLength } from '@/lib/language/core/pattern';
import type { NewItem } from '@/lib/language/core/reading';
import { find, isExactly, startsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import { isPunctuation, type Token, without } from '@/lib/language/core/tokens';
import { ALARM, COUNTDOWN, OWN_THING } from '../changes/nouns';
import { tokensOf } from '../phrases/scan';
import type { Sentence } from '../sentence';
import { type Frame, leadingUp } from './frame';

const MAKING = `set up?|setup|setting up?|create|creating|make|making|add|adding|start up?|starting|begin|put on?
  |schedule|prepare|program|get|give|have|need|want|like|send|(turn|switch) on|enable|activate|run|launch|initiate
  |place|arrange|book|sound|ring|play|do|use|establish|generate|save|enter|issue|leave|repeat|mark|keep`;
const ASKING_FOR = `(${MAKING}) (me|us|up|a|an|the|my|another|new)`;
const BEFORE_NOUN = `${MAKING}|how (do|can|to|about)|i|id|we|would|to|you|me|us|up|a|an|the|my|our|another|new|one
  |(a|the) (second|third|backup)|some|two|three|2|3|that|this|please|for|with|quick|recurring|repeating|repeated|next
  |can|could|also|named|wake up|wakeup|ready|calendar`;
const AFTER_NOUN = `(and (a|an))? (${OWN_THING})|(for|to) (me|us)|please|now|(thats|to? be)? set up?|going|up
  |on my phone|(that|which|to)? will? (go off|goes off|ring|rings|sound|repeats)
  |(to|that|and)? (remind (me|us)|wake (me|us)? up?|get (me|us) up)`;
const LONGEST_REQUEST = 8;

function kindOf(noun: Token[]): NewItem['kind'] {
  if (startsWith(noun, COUNTDOWN)) return 'countdown';
  return startsWith(noun, ALARM) ? 'alarm' : 'reminder';
}

/** All but a name: "set a new" of "set a new pasta", and "give me a" of "pills are due, give me a". */
function openingWords(before: Token[]): Token[] {
  const start = before.findIndex(
    (_, at) => at >= before.length - LONGEST_REQUEST && matchLength(before, ASKING_FOR, at) > 0,
  );
  const preamble = before.slice(0, Math.max(0, start));
  const request = without(before, preamble);
  const name = trimEnd(trimStart(request, BEFORE_NOUN), BEFORE_NOUN);
  const isAllFiller = trimStart(preamble, BEFORE_NOUN).length === 0;
  return [...(isAllFiller ? preamble : leadingUp(preamble)), ...without(request, name)];
}

/** "set up a new (pasta) timer for me": the words around the noun, but not a name or a time among them. */
export function nounFrame({ tokens, phrases }: Sentence): Frame | null {
  const noun = find(tokens, OWN_THING);
  if (!noun) return null;
  const timeWords = tokensOf(phrases);
  const after = without(noun.after, timeWords);
  // Commas and "and" stay, where they part one countdown from the next.
  const isJoiner = (token: Token): boolean =>
    isPunctuation(token) || (token.word === 'and' && phrases.length > 1 && startsWith(noun.match, COUNTDOWN));
  const closing = without(after, trimStart(after, AFTER_NOUN)).filter((token) => !isJoiner(token));
  const lead = without(noun.before, timeWords);
  const isName = isExactly(lead, 'run|book|launch|play|leave') && !startsWith(noun.match, COUNTDOWN);
  const opening = isName ? [] : openingWords(lead);
  return { kind: kindOf(noun.match), tokens: [...opening, ...noun.match, ...closing] };
}

/** "time 4 minutes", "set the bath time for an hour", "give me 5 minutes", "put 5 minutes on the clock" */
export function timingFrame({ tokens, phrases }: Sentence): Frame | null {
  const clock = startsWith(tokens, 'put|set|give') ? find(tokens, 'on the clock') : null;
  if (clock && phrases.some(({ parts }) => parts.length))
    return { kind: 'countdown', tokens: [...tokens.slice(0, matchLength(tokens, '_ (me|us)?')), ...clock.match] };
  const isForSomething = phrases.some(
    ({ parts, before, after }) => parts.length && before === tokens[1] && after?.word === 'for',
  );
  if (isForSomething && startsWith(tokens, '(i|we) need')) return { kind: 'countdown', tokens: tokens.slice(0, 2) };
  const length = matchLength(tokens, 'time (me|this|it|my)?|(set|start) (the|a|my)? _? time|count|(give|clock) me');
  const isTimed = phrases.some(({ parts }) => parts.length) || startsWith(tokens, 'time (me|my)');
  const asksForMore = startsWith(tokens, 'give') && phrases[0]?.tokens.length !== tokens.length - length;
  return length > 0 && isTimed && !asksForMore ? { kind: 'countdown', tokens: tokens.slice(0, length) } : null;
}
