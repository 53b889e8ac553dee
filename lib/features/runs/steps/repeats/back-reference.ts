/** "Repeat steps 2-4 three times", "Repeat twice more", "Repeat on the other side". */

import { type Cursor, scan } from '@/lib/language/core/cursor';
import { splitAround } from '@/lib/language/core/text';
import { readWholeNumber } from '@/lib/language/en/words/numbers';
import { mentions, opensWith, tokeniseProse } from '@/lib/language/en/words/prose';
import { ROUNDS } from '@/lib/language/en/words/rounds';
import type { DraftList } from '../draft-list';
import type { Draft } from '../kind';
import { statedLength } from '../lengths/roles';
import { WARM_UP } from '../vocabulary';
import { readCount, TIMES_SIGN } from './count';
import { restsBetween } from './rests';

/** Where earlier things began, as counts of steps. */
export interface Marks {
  section: number;
  line: number;
  previousLine: number;
  numbered: Map<number, { start: number; end: number }>;
}

interface StepRange {
  first: number;
  last: number;
}

interface HowOften {
  count: number;
  /** "3 times", unlike "3 rounds". */
  saysTimes: boolean;
}

const OPENING =
  '(and|then|now)? (repeat|go back? to (step|steps)|(do|(go|run) through) (this|that|it|these|them|everything|the whole))';
const NO_PLAIN_REPEAT = 'following|until|if|as needed';
const OTHER_SIDE = '(other|opposite|left|right|second) (side|leg|arm|foot)';
const MORE = 'more|additional|further';

function readStepNumber(cursor: Cursor): number | null {
  const digits = cursor.takeShaped(/^\d{1,4}$/);
  return digits && Number(digits[0]);
}

/** In "steps 2, 3, 4 times", the 4 is no step. */
function readListedStep(cursor: Cursor): number | null {
  const number = cursor.take(', and?') ? readStepNumber(cursor) : null;
  return cursor.sees('x|times|more') ? null : number;
}

/** "step 2", "steps 2-4", "steps 2, 3, and 4" */
function readStepRange(cursor: Cursor): StepRange | null {
  const first = cursor.take('step|steps') ? readStepNumber(cursor) : null;
  if (first === null) return null;
  const end = cursor.read(() => (cursor.take('(-|to|through|and) step?') ? readStepNumber(cursor) : null));
  if (end !== null) return { first, last: end };
  let last = first;
  for (let next = cursor.read(readListedStep); next !== null; next = cursor.read(readListedStep)) last = next;
  return { first, last };
}

/** "twice", "x3", "3 more times" */
function readHowOften(cursor: Cursor): HowOften | null {
  const short = cursor.pick({ once: 1, twice: 2 }) ?? (cursor.take(TIMES_SIGN) ? readWholeNumber(cursor) : null);
  if (short !== null) return { count: short, saysTimes: false };
  const count = readCount(cursor);
  if (count === null) return null;
  cursor.take(MORE);
  const saysTimes = cursor.take('time|times');
  return saysTimes || cursor.take(`${ROUNDS}|${TIMES_SIGN}`) ? { count, saysTimes } : null;
}

/** "Go back to step 2" repeats all that came after it too. */
function numberedSteps(list: DraftList, { first, last }: StepRange, marks: Marks, sentence: string): Draft[] {
  const [from, to] = [marks.numbered.get(first), marks.numbered.get(last)];
  return from && to ? list.drafts.slice(from.start, opensWith(sentence, 'go') ? undefined : to.end) : [];
}

function recentSteps(list: DraftList, marks: Marks, workout: boolean): Draft[] {
  const lastText = list.drafts.at(-1)?.text ?? '';
  const isAfterRest = opensWith(lastText, '(let _)? (rest|resting|wait)') || mentions(lastText, 'break');
  const lineAbove = workout ? marks.section : marks.previousLine - (isAfterRest ? 1 : 0);
  const drafts = list.drafts.slice(Math.max(marks.section, list.length > marks.line ? marks.line : lineAbove));
  return drafts.slice(drafts.findLastIndex(({ text }) => mentions(text, `${WARM_UP}|warming up`)) + 1);
}

/** @returns Whether the sentence was such a reference, and its steps were added. */
export function addRepeat(list: DraftList, sentence: string, marks: Marks, workout: boolean): boolean {
  if (!opensWith(sentence, OPENING) || /:(?!\d)/.test(sentence) || mentions(sentence, NO_PLAIN_REPEAT)) return false;
  const last = list.drafts.at(-1);
  const [steps] = scan(tokeniseProse(sentence), readStepRange);
  const otherWords = steps ? splitAround(sentence, [steps]).join('') : sentence;
  const often = scan(tokeniseProse(otherWords), readHowOften)[0]?.value;
  if (!steps && !often && last && mentions(sentence, OTHER_SIDE) && !statedLength(sentence, workout)) {
    list.add({ ...last, text: sentence, heading: undefined });
    return true;
  }
  const drafts = steps ? numberedSteps(list, steps.value, marks, sentence) : recentSteps(list, marks, workout);
  const pause = restsBetween(sentence) ? statedLength(sentence, workout) : null;
  const span = often || pause ? null : statedLength(sentence, workout);
  const roundSeconds = drafts.reduce((sum, { seconds }) => sum + (seconds ?? Number.NaN), 0);
  if (drafts.length === 0 || !(often || steps || (span && roundSeconds > 0))) return false;

  const count = span && roundSeconds > 0 ? Math.round(span.seconds / roundSeconds) : (often?.count ?? 1);
  // "Do it twice" is two rounds, where "repeat twice" is three.
  const addsRounds = mentions(sentence, 'repeat|go (back|to)') && mentions(sentence, 'once|twice');
  const isMore = addsRounds || mentions(sentence, `${MORE}|another|again`) || count === 1;
  const isTotal = mentions(sentence, 'total|in all') || !(isMore || (steps && often?.saysTimes));
  const rounds = isTotal ? count : count + 1;
  const rest: Draft[] = pause ? [{ text: 'Rest', kind: 'timed', ...pause, handsFree: false }] : [];
  const again = drafts.filter(({ text, isInRound }) => !workout || isInRound || !restsBetween(text));
  for (let round = 2; round <= rounds; round++) list.addRound([...rest, ...again], round, rounds);
  marks.section = list.length;
  return true;
}
