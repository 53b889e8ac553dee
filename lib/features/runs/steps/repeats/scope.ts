/** How far a count reaches: within its sentence, or over the lines below it. */

import { withVerbForms } from '@/lib/language/en/words/inflections';
import { NUMBER_WORD } from '@/lib/language/en/words/numbers';
import { closesWith, firstSpan, mentions, opensWith, spansOf, withoutOpening } from '@/lib/language/en/words/prose';
import { ROUNDS } from '@/lib/language/en/words/rounds';
import { statedLength } from '../lengths/roles';
import type { Line } from '../text/lines';
import { jointsOf, tidy } from '../text/sentences';
import { COOL_DOWN, EXERCISE, REST } from '../vocabulary';
import { TIMES_SIGN, takeCount, WASHING } from './count';
import { readPlan } from './plan';
import { restsBetween } from './rests';

const ALTERNATES = `alternate between? (DIGITS|${NUMBER_WORD})`;
const COUNT = `(DIGITS|${NUMBER_WORD}) (${ROUNDS}) (of|(in|within) (under|less than)? DIGITS|for time|:|BRACKET)
  |DIGITS (${TIMES_SIGN}) (DIGITS|BRACKET)|tabata|emom|amrap|${ALTERNATES}`;
const TIMES = `times|twice|DIGITS (${TIMES_SIGN})`;
const LEAD = '(and|then|followed by|do|repeat|alternate)';
const SEQUENCE = 'and? then|followed by';
const NEXT_PIECE = `${SEQUENCE}|and (${withVerbForms('incubate|block|mount|stain')}|${WASHING})`;
const CLOSES = `${COOL_DOWN}|cooling down|final|finally|finish|hold at`;
/** "Squats 3x10" counts the sets of one exercise, where "3 x 30s plank, 30s squats" may count both. */
const SETS_OF_ONE =
  /^[a-z -]+ \d+ ?[x×] ?\d+(?: ?(?:s|secs?|seconds|reps))?(?:,|$)|^\d+ ?[x×] ?\d+ (?!sec|min|s\b|m\b)[a-z]/i;
const NEW_PART = { text: '', isDosed: false, hasCount: false, hasList: false, isWashed: false, isShut: false };

/** Where the first count begins. That of "wash 3 times" begins with its verb. */
function countStart(text: string): number | null {
  const washes = spansOf(text, WASHING).find(({ end }) => {
    const [clause = ''] = text.slice(end, end + 40).split(/[,;]/, 1);
    return (firstSpan(clause, TIMES)?.start ?? Infinity) <= 30;
  });
  const starts = [washes, firstSpan(text, COUNT)].flatMap((span) => span?.start ?? []);
  return starts.length > 0 ? Math.min(...starts) : null;
}

/** The count may follow the name of what is counted, in a word or two: "then bench press 3x10". */
function opensWithCount(piece: string): boolean {
  const start = countStart(piece);
  if (start === null) return false;
  return /^(?:[a-z-]+(?: [a-z-]+)?)?$/i.test(withoutOpening(piece.slice(0, start), `${LEAD} ${LEAD}? ${LEAD}?`));
}

function piecesOf(sentence: string): string[] {
  const afterMarks = [...sentence.matchAll(/[,;] /g)].map(({ index }) => index + 2);
  const cuts = [...new Set([...afterMarks, ...jointsOf(sentence, NEXT_PIECE)])].sort((a, b) => a - b);
  return [0, ...cuts].map((start, index) => sentence.slice(start, cuts[index]));
}

/** In "walk, then run and walk 3 times, then walk", the count ends with its own stage, and begins there unless a comma parts them. */
function aroundTimes(sentence: string): string[] {
  const times = firstSpan(sentence, `(DIGITS|${NUMBER_WORD}) times|twice`);
  const joints = jointsOf(sentence, SEQUENCE);
  const end = times && joints.find((at) => at > times.start);
  if (!end) return [sentence];
  const start = closesWith(sentence.slice(0, times.start), ',') ? 0 : (joints.findLast((at) => at < times.start) ?? 0);
  return [sentence.slice(0, start), sentence.slice(start, end), sentence.slice(end)].map(tidy).filter(Boolean);
}

/** "Warm up 5 min, then 8 x 20/10, then cool down 5 min" has three parts. */
export function partsOf(sentence: string, workout: boolean): string[] {
  if (countStart(sentence) === null) return workout ? aroundTimes(sentence) : [sentence];
  const parts: string[] = [];
  let part = { ...NEW_PART };
  let previous = '';
  const pieces = piecesOf(sentence);
  const last = pieces.at(-1) ?? '';
  // A list that closes with a rest is one round, however its steps are joined.
  const isRound = mentions(last, REST) && !restsBetween(last);
  for (const piece of pieces) {
    const isNext = previous.endsWith(';') || opensWith(piece, SEQUENCE);
    // A round that has had its rest is whole: "3 sets of plank with 15 seconds rest, then stretch".
    const isWhole =
      part.hasList ||
      (workout && mentions(part.text, 'with') && mentions(part.text, REST)) ||
      (!isRound && mentions(part.text, 'sets of'));
    const isOwn =
      workout && SETS_OF_ONE.test(part.text) && (mentions(piece, EXERCISE) || statedLength(piece, true) !== null);
    const isOver = mentions(piece, CLOSES) || ((part.isShut || isOwn || (isWhole && isNext)) && !mentions(piece, REST));
    const isForAll = workout && parts.length > 0 && piece === last && !mentions(piece, COUNT) && restsBetween(piece);
    if ((part.isDosed && opensWithCount(piece)) || (part.hasCount && isOver) || isForAll) {
      parts.push(part.text);
      part = { ...NEW_PART };
    }
    part.hasList ||= part.hasCount && !isNext;
    part.hasCount ||= countStart(piece) !== null;
    part.isDosed ||= part.hasCount || statedLength(piece, workout) !== null;
    // A count of washes is the washes' alone.
    part.isWashed ||= mentions(piece, WASHING);
    const hasTotal =
      mentions(`${part.text} ${piece}`, ALTERNATES) && takeCount(`${part.text} ${piece}`, workout) !== null;
    part.isShut = hasTotal || /[)\]][,;]? ?$/.test(piece) || (part.isWashed && statedLength(piece, workout) !== null);
    previous = piece.trim();
    part.text += `${part.text && ' '}${previous}`;
  }
  return parts.length === 0 ? [sentence] : [...parts, part.text].map(tidy).filter(Boolean);
}

/** The index just past the lines that belong to the header at `at`. */
export function blockEnd(lines: Line[], at: number, workout: boolean): number {
  const [header, first] = [lines[at], lines[at + 1]];
  if (!header || !first) return at + 1;
  const belongs = (line: Line): boolean => {
    if (first.indent > header.indent) return line.indent > header.indent;
    if (line.marker === 'heading' || (line !== first && line.isAfterGap)) return false;
    if (readPlan(line.text, workout)?.body === '') return false;
    if (restsBetween(line.text)) return true;
    if (line.marker !== first.marker) return false;
    return first.marker !== header.marker && first.marker !== null
      ? true
      : !mentions(line.text, CLOSES) && !opensWith(line.text, 'then');
  };
  let end = at + 1;
  for (let line = lines[end]; line && belongs(line); line = lines[end]) end++;
  return end;
}
