/** A title that is plainly a piece of something else shows that the time was cut out wrongly. */

import { contains, endingLength, isExactly, removeAll, startsWith } from '@/lib/language/core/search';
import type { Token } from '@/lib/language/core/tokens';
import { isWord, textOf } from '@/lib/language/core/tokens';
import { isStatement } from '../clauses/facts';
import { CLOCK_UNIT_WORD } from '../durations/units';
import { LIGHT_WORDS } from '../words/light-words';
import { isPossessive, tokenise } from '../words/tokens';
import type { Leftovers } from './leftovers';

const DANGLING =
  'about|of|the|or|from|was|next|last|every|each|per|than|between|the (after|before)|to|, (say|like)|my|our|give me|gimme';
const OPENS_MID_TIME = `${CLOCK_UNIT_WORD}|pm|oclock|ish|or|is|are|was|/`;
/** No task begins so. Such words are about something that is set already. */
const ANSWERS_OR_ORDERS = `but|again if|same for|(done|taken) (,|.)|_ done ,|make (both|them|it total)`;
const GLUE = 'it|its|that|the|for|with|on|at|to|i|me|is';
const FILLER = `hmm|hm|like|ugh|ok|okay|well|maybe|idk|so|um|oh|wait|no|nope|sorry|actually|oops|nvm|lol|yeah|yes|not
  |none|negative|wrong|correction|still|then|but`;

function isFragment(title: Token[]): Token[] | undefined {
  if (title.every((token) => !/\p{L}/u.test(token.raw) || isExactly([token], FILLER)) && startsWith(title, FILLER))
    return title;
  // "Go with for that" names nothing.
  if (
    contains(title, 'it|its|that') &&
    !removeAll(title, `${LIGHT_WORDS}|${FILLER}|${GLUE}`).some(isWord) &&
    title.length > 2
  )
    return title;
  if (
    startsWith(title, '(only|all|just|both) ,|add to (my|the)|set (another|one)') ||
    isExactly(title, 'same (thing|again|one)?')
  )
    return title.slice(0, 1);
  if (startsWith(title, ANSWERS_OR_ORDERS) || isExactly(title, 'done|taken|given|should|the? next (one|time)'))
    return title.slice(0, 1);
  // "Make the bedtime dose (8pm)" is a change to something that was not found.
  if (startsWith(title, 'actually? make (the|my|his|her)') && contains(title, 'dose|doses|one|ones'))
    return title.slice(0, 1);
  if (isExactly(title, `(like|about|say|maybe) DIGITS (${CLOCK_UNIT_WORD})`)) return title;
  if (isPossessive(title.at(-1)) && contains(title, 'so')) return title.slice(-1);
  if (startsWith(title, OPENS_MID_TIME) && !startsWith(title, 'minutes|hours|second|minute|hour'))
    return title.slice(0, 1);
  const ending = endingLength(title, DANGLING);
  return ending > 0 ? title.slice(-ending) : undefined;
}

/** What clings to the time and was not read with it: the "C" of "at 4C", the "min" of "in 20ish min". */
function piecesOfTime({ sentence: { tokens }, used, unused }: Leftovers): Token[][] {
  const isPiece = (token: Token): boolean =>
    (token.glued &&
      (/^\p{L}/u.test(token.raw) || (token.word === '-' && tokens[tokens.indexOf(token) + 1]?.glued === true))) ||
    isExactly([token], 'min|mins|hr|hrs|pm|oclock|ish');
  return tokens.flatMap((token, at) =>
    used.has(tokens[at - 1]) && unused.has(token) && isPiece(token) ? [[token]] : [],
  );
}

/** "Push the call back 30 minutes" names no countdown. */
function verbsOfChange({ items, frame, sentence: { tokens } }: Leftovers): Token[][] {
  const isChange = startsWith(tokens, '(bump|push|extend|shorten|delay|postpone|snooze) (the|my|it|that)');
  return isChange && !frame && items.some(({ kind }) => kind === 'countdown') ? [tokens.slice(0, 1)] : [];
}

/** Cut out of "the saturday before" or "best sunday ever", the time leaves a seam. */
function seams({ sentence: { tokens }, used, unused }: Leftovers): Token[][] {
  return tokens.flatMap((token, at) => {
    const isCut = used.has(tokens[at - 1]) && unused.has(token) && startsWith([token], 'before|after|ever|prior');
    const lead = isCut ? tokens.slice(0, at).findLast((it) => !used.has(it)) : undefined;
    return lead && startsWith([lead], 'the|best|worst|longest') ? [[lead, token]] : [];
  });
}

/** A fact and the request after it were not told apart, so the title is stitched from both. */
function stitchedTitle(left: Leftovers): Token[][] {
  const { frame, segments, items, used, unused, sentence } = left;
  const at = segments.findIndex(({ tokens }) => tokens.some((token) => token === frame?.tokens.at(-1)));
  const asking = segments[at];
  const task = asking?.tokens.filter((token) => unused.has(token) && !frame?.tokens.includes(token)) ?? [];
  if (
    !asking ||
    task.length < 2 ||
    !contains(asking.joint, '.') ||
    contains(asking.tokens, 'those|these|them|all|both|each')
  )
    return [];
  const facts = segments
    .slice(0, at)
    .filter(({ tokens }) => isStatement(tokens) && tokens.some((token) => used.has(token)));
  const opening = facts[0]?.tokens.filter((token) => unused.has(token)).slice(0, 2) ?? [];
  return opening.length > 0 && items[0]?.title?.startsWith(textOf(opening, sentence.text)) ? [opening] : [];
}

export function fragmentWords(left: Leftovers): Token[][] {
  return [...stitchedTitle(left), ...seams(left), ...verbsOfChange(left), ...piecesOfTime(left), ...cutOffTitles(left)];
}

function cutOffTitles({ items, sentence, unused }: Leftovers): Token[][] {
  return items.flatMap(({ title }) => {
    const words = isFragment(tokenise(title ?? '')) ?? [];
    const inMessage = words.flatMap(
      ({ word }) => sentence.tokens.findLast((token) => token.word === word && unused.has(token)) ?? [],
    );
    return inMessage.length > 0 ? [inMessage] : [];
  });
}
