/** Cuts a course into pieces, each with its dose and its time. */

import { clash } from '@/lib/language/core/clash';
import { Cursor } from '@/lib/language/core/cursor';
import { isElapsed } from '@/lib/language/core/length';
import type { Stage } from '@/lib/language/core/resolve/course';
import { contains, endsWith, findAll, isExactly, removeAll } from '@/lib/language/core/search';
import type { TimeParts } from '@/lib/language/core/time-parts';
import { isDigits, type Token, without } from '@/lib/language/core/tokens';
import { readAmount } from '../durations/amount';
import { scanPhrases, tokensOf } from '../phrases/scan';
import { isOfWholeDay } from '../repeats/frequency';
import type { Sentence } from '../sentence';
import { DOSE_UNIT } from '../words/doses';
import { type Segment, segmentsOf } from './split';

const OTHER_DAYS = `on? (all|every|the|all the) other days|on? (all|the)? (other|remaining) (days|nights)|otherwise
  |the rest (of the (week|time))?`;
export const FROM_THEN_ON = `after that|from (then|there) on?|thereafter|ongoing|indefinitely|going forward|for good
  |onwards|onward`;
export const ENDING = '(i|he|she|im|hes|shes)? (is|am)? all? (stop|stops|done|finished|off|nothing|thats it) it?';

export interface Piece extends Stage {
  segment: Segment;
  dose: Token[];
  words: Token[];
  timeWords: Token[];
}

export function findDoses(tokens: Token[]): Token[][] {
  const doses: Token[][] = [];
  for (let at = 0; at < tokens.length; at++) {
    const cursor = new Cursor(tokens, at);
    const isAmount = cursor.take('half a?|DIGITS') || cursor.takeShaped(/^\d*[./]\d+$/) || cursor.read(readAmount);
    // The "u" of "20u" is spelt out as "you".
    const unit = cursor.token?.glued ? `${DOSE_UNIT}|you` : DOSE_UNIT;
    if (!isAmount || tokens[at]?.word === 'a' || !cursor.take(unit)) continue;
    cursor.take('(/|per) (kg|ml|m 2)');
    doses.push(tokens.slice(at, cursor.at));
    at = cursor.at - 1;
  }
  return doses;
}

/** A second dose in a segment opens another, as dictation leaves them. */
function cutAtDoses(segment: Segment, doses: Token[][]): Segment[] {
  const starts = doses.map(([first]) => segment.tokens.indexOf(first as Token)).filter((at) => at >= 0);
  const cuts = [0, ...starts.slice(1)];
  return cuts.map((from, index) => ({
    ...(index === 0 ? segment : { joint: [], opensLine: false }),
    tokens: segment.tokens.slice(from, cuts[index + 1]),
  }));
}

/** Null if its times do not make one. */
function pieceOf(segment: Segment, doses: Token[][], hasUnit: boolean, { context }: Sentence): Piece | null {
  const [first, second] = segment.tokens;
  // The unit is said once: "40mg for 3 days, 30 for 3 days".
  const isBareDose = hasUnit && isDigits(first) && contains(second ? [second] : [], 'for|x|daily|every|on');
  const dose = doses.find(([start]) => segment.tokens.includes(start as Token)) ?? (isBareDose && first ? [first] : []);
  const otherDays = findAll(segment.tokens, OTHER_DAYS).flat();
  const rest = without(segment.tokens, dose, otherDays);
  const afterDose = rest.filter(({ place }) => place > (dose.at(-1)?.place ?? -1)).slice(0, 2);
  const perDay = endsWith(afterDose, '(a|per) day') ? afterDose : [];
  const scanned = removeAll(without(rest, perDay), `more|another|additional|further|x|${FROM_THEN_ON}`);
  const phrases = scanPhrases(scanned, { context, expectsTime: false }).filter(({ parts }) => !parts.isDoubtful);

  let parts: TimeParts = {};
  for (const { parts: said } of phrases) {
    const { length, ...others } = said;
    const next = length ? { lasting: length } : others;
    if (said.isUnreadable || (length && isElapsed(length)) || clash(parts, next)) return null;
    parts = { ...parts, ...next };
  }
  const words = without(scanned, tokensOf(phrases));
  const amount = isOfWholeDay(dose.at(-1)) ? [...dose, ...perDay] : dose;
  const timeWords = without(segment.tokens, amount, words);
  const more = phrases.flatMap((phrase) => phrase.more);
  return { segment, dose: amount, words, timeWords, parts, more, takesOtherDays: otherDays.length > 0 };
}

function splitAround(run: Token[], dose: Token[]): Token[][] {
  const at = run.indexOf(dose[0] as Token);
  return at === -1 ? [run] : [run.slice(0, at), run.slice(at + dose.length)];
}

/** Null if the times of any piece do not make one. */
export function piecesOf(tokens: Token[], doses: Token[][], sentence: Sentence): Piece[] | null {
  const { text, context } = sentence;
  const phrases = doses
    .reduce((runs, dose) => runs.flatMap((run) => splitAround(run, dose)), [tokens])
    .flatMap((run) => scanPhrases(run, { context, expectsTime: false }));
  const pieces = segmentsOf(tokens, phrases, text)
    .flatMap((segment) => cutAtDoses(segment, doses))
    .filter((segment) => !isExactly(segment.tokens, ENDING))
    .map((segment) => pieceOf(segment, doses, doses.length > 0, sentence));
  return pieces.every((piece) => piece !== null) ? pieces : null;
}
