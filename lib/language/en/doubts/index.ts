/** The rules will never know every wording. These are the ways in which they notice that they do not. */

import type { DoubtedWords } from '@/lib/language/core/reading';
import { startsWith } from '@/lib/language/core/search';
import { mayGoOnDaily } from '@/lib/language/core/time-parts';
import { spanOf, type Token } from '@/lib/language/core/tokens';
import { fragmentWords } from './fragment';
import { type Leftovers, MOST_TOKENS_CHECKED, overlaps } from './leftovers';
import { newsOfChange } from './news';
import { negatingWords, reportingWords } from './no-request';
import { foreignWords } from './other-language';
import { proseWords } from './prose';
import { ramblingWords } from './rambling';
import { secondThoughts } from './second-thoughts';
import { spansBesideRepeat, unevenItems } from './uneven-items';
import { unusedTimeWords } from './unused-time';

const CHECKS: [DoubtedWords['because'], (left: Leftovers) => Token[][]][] = [
  ['other-language', foreignWords],
  ['negation', negatingWords],
  ['report', reportingWords],
  ['report', proseWords],
  ['report', newsOfChange],
  ['report', unevenItems],
  ['negation', secondThoughts],
  ['unused-time', spansBesideRepeat],
  ['unused-time', unusedTimeWords],
  ['unused-time', repeatedMoments],
  ['unused-time', timesBesideRepeat],
  ['two-readings', startsWithoutRepeat],
  ['fragment', fragmentWords],
  ['fragment', namelessAmongNamed],
  ['report', ramblingWords],
];

/** "At 7:30 starting tomorrow" may be every day from then on. */
function startsWithoutRepeat({ items, sentence: { phrases } }: Leftovers): Token[][] {
  if (items.some(({ when }) => !when || when.repeat)) return [];
  return phrases.flatMap(({ parts, tokens }) =>
    mayGoOnDaily(parts) && !startsWith(tokens, 'starting|starts|beginning|commencing') ? [tokens] : [],
  );
}

/** "Add a 3am check every night", "every day at 7 take the pill from March 10" */
function timesBesideRepeat({ frame, items, sentence: { phrases }, used, unused }: Leftovers): Token[][] {
  const when = items.find((item) => item.when?.repeat)?.when;
  if (!when) return [];
  return phrases.flatMap(({ parts, tokens, after }) => {
    const mayBeItsHour = !frame && when.basis === 'vague' && parts.clocks;
    const mayBeItsStart = !after && (parts.monthDays ?? parts.clocks) && startsWith(tokens, 'from');
    // "Took ibuprofen at 7, remind me every 6 hours"
    if (when.repeat?.type === 'interval' && parts.clocks && !parts.isDoubtful && !used.has(tokens[0])) return [tokens];
    return (mayBeItsHour || mayBeItsStart) && !parts.isDoubtful && unused.has(tokens[0]) ? [tokens] : [];
  });
}

/** A list that was misread often gives one moment twice. */
function repeatedMoments({ items, used }: Leftovers): Token[][] {
  const timed = items.filter(({ when }) => when !== null);
  const distinct = new Set(timed.map(({ title, when }) => `${title} ${when?.atMs}`));
  return distinct.size < timed.length ? [[...used].filter((token) => token !== undefined)] : [];
}

/** Among several tasks, a time with none is more likely a correction of one of them. */
function namelessAmongNamed({ items, sentence: { phrases }, used }: Leftovers): Token[][] {
  const isNameless =
    items.some(({ kind, title }) => kind !== 'countdown' && !title) && items.some(({ title }) => title);
  const last = phrases.findLast(({ tokens }) => used.has(tokens[0]));
  return isNameless && last ? [last.tokens] : [];
}

function anyUnusedPhrase({ sentence: { phrases }, unused }: Leftovers): DoubtedWords[] {
  const phrase = phrases.find(({ tokens, parts }) => !parts.isDoubtful && tokens.every((token) => unused.has(token)));
  return phrase ? [{ ...spanOf(phrase.tokens), because: 'unused-time' }] : [];
}

/** In the message's order. Words that two checks doubt are named once. */
export function doubtsIn(left: Leftovers): DoubtedWords[] {
  if (left.sentence.tokens.length > MOST_TOKENS_CHECKED) return anyUnusedPhrase(left);
  const doubts: DoubtedWords[] = [];
  for (const [because, check] of CHECKS) {
    for (const span of check(left).map(spanOf)) {
      const same = doubts.find((doubt) => overlaps(doubt, span));
      if (same) Object.assign(same, { start: Math.min(same.start, span.start), end: Math.max(same.end, span.end) });
      else doubts.push({ ...span, because });
    }
  }
  return doubts.sort((a, b) => a.start - b.start);
}
