import { type Cursor, scan } from '@/lib/language/core/cursor';
import { endsWith } from '@/lib/language/core/search';
import { splitAround } from '@/lib/language/core/text';
import { isDigits, type Token } from '@/lib/language/core/tokens';
import { HOURS, MINUTES, SECONDS } from '@/lib/language/en/durations/units';
import { isAtBoundary } from '@/lib/language/en/words/boundary';
import { MONTH } from '@/lib/language/en/words/calendar-names';
import { readWholeNumber } from '@/lib/language/en/words/numbers';
import { tokeniseProse } from '@/lib/language/en/words/prose';
import { readMeasured } from './length';

/** What stands before a fragment. A `stop` is a full stop, a semicolon, an arrow or "then". */
export type Joint = 'line' | 'stop' | 'comma';

export interface Fragment {
  text: string;
  joint: Joint;
  number?: string;
}

const BULLET = /^(?:[-*•–]\s*)?(?:\[[ x]?\]\s*)?(?:(\d{1,3})[.)]\s+)?/i;
/** Nothing inside brackets or quotes parts tasks. */
const ENCLOSED = /\([^()]{0,200}\)|"[^"]{0,200}"|“[^“”]{0,200}”/g;
const BRACKETED_LENGTH = /^\((\d+\)|.*(\d ?[hmd]|hour|minute|day))/i;
const ARROW = /(?<!-)-+>|=>/g;
const ABBREVIATION = 'approx|dr|mr|mrs|ms|st|vs';
const LENGTH = `DIGITS (${HOURS}|${MINUTES})|hour|hours|minute|minutes|day|days`;
const DATE = `(${MONTH}) DIGITS (st|nd|rd|th)?`;

type Break = 'stop' | 'then' | 'comma';

/** Every character keeps its place. What is enclosed is hidden, as § if it is a length, and arrows are of one kind. */
function simplified(line: string): string {
  return line
    .replace(ENCLOSED, (words) => (BRACKETED_LENGTH.test(words) ? '§' : '#').repeat(words.length))
    .replace(ARROW, (arrow) => '→'.repeat(arrow.length));
}

/** Just past the comma of "Friday, March 5", "Friday, 3pm", "March 5, 2028" or "1 hour, 30 minutes". */
function isInsideTime(cursor: Cursor, before: Token | undefined): boolean {
  if (isDigits(before)) return /^20\d\d$/.test(cursor.word);
  if (before?.word.endsWith('day')) {
    if (/^\d\d?:\d\d/.test(cursor.word) || cursor.sees('DIGITS (am|pm)')) return true;
    return cursor.take(DATE) && (cursor.isDone || cursor.sees(',|.|;|:|at'));
  }
  const isAfterHours = before?.word === 'hour' || before?.word === 'hours';
  return isAfterHours && cursor.take('DIGITS minutes') && (cursor.isDone || cursor.sees(',|.|;'));
}

/** Just past the "and" of "an hour and a half" or "an hour and ten". */
function continuesLength(cursor: Cursor): boolean {
  if (cursor.sees('DIGITS|a half|a quarter')) return true;
  return readWholeNumber(cursor) !== null && (cursor.sees(`${MINUTES}|${SECONDS}`) || isAtBoundary(cursor));
}

function readBreak(cursor: Cursor): Break | null {
  const { tokens, at, previous } = cursor;
  if (cursor.take('→|and? then|followed by')) return 'then';
  if (cursor.take(';')) return 'stop';
  if (!cursor.token?.glued && !tokens[at + 1]?.glued && cursor.take('/')) return 'comma';
  if (cursor.take(',')) return cursor.peek((ahead) => isInsideTime(ahead, previous)) ? null : 'comma';
  if (cursor.take('and')) {
    // "Peel 10 and boil 20"
    const partsBareLengths =
      isDigits(previous) && isDigits(tokens.at(-1)) && /^\p{L}{3}/u.test(cursor.word) && !cursor.sees('half');
    if (previous?.raw.endsWith('§') || partsBareLengths) return 'comma';
    const isAfterLength = endsWith(tokens.slice(Math.max(0, at - 2), at), LENGTH);
    // "8 days writing and 3 days for feedback"
    const leadsNextTask =
      !isAfterLength && cursor.peek((ahead) => readMeasured(ahead) && !ahead.isDone && !ahead.sees(',|.|;')) === true;
    return cursor.sees('meanwhile') || leadsNextTask || (isAfterLength && !cursor.peek(continuesLength))
      ? 'comma'
      : null;
  }
  const isStop = /^[.!?]$/.test(cursor.word) && !cursor.follows(ABBREVIATION) && !tokens[at + 1]?.glued;
  return isStop && cursor.take('_') ? 'stop' : null;
}

function fragmentsOfLine(line: string): Fragment[] {
  const [bullet = '', number] = BULLET.exec(line) ?? [];
  const text = line.slice(bullet.length);
  const breaks = scan(tokeniseProse(simplified(text)), readBreak);
  const fragments: Fragment[] = [];
  let joint: Joint = 'line';
  let opening = '';
  for (const [index, piece] of splitAround(text, breaks).entries()) {
    const words = piece.trim();
    if (words) {
      fragments.push({ text: opening + words, joint, ...(joint === 'line' && { number }) });
      joint = 'comma';
      opening = '';
    }
    const next = breaks[index]?.value;
    if (joint === 'comma' && next !== 'comma') joint = 'stop';
    if (next === 'then') opening = 'then ';
  }
  return fragments;
}

export function fragmentsOf(body: string): Fragment[] {
  // A line that ends in a comma was only wrapped.
  return body
    .replace(/,\n(?=\p{L})/gu, ', ')
    .split('\n')
    .flatMap(fragmentsOfLine);
}
