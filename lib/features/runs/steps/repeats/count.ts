import { type Cursor, type Scanned, scan } from '@/lib/language/core/cursor';
import { isWord } from '@/lib/language/core/tokens';
import { withVerbForms } from '@/lib/language/en/words/inflections';
import { readWholeNumber } from '@/lib/language/en/words/numbers';
import {
  closesWith,
  mentions,
  mentionsInOrder,
  opensWith,
  spansOf,
  textAfter,
  textBefore,
  tokeniseProse,
} from '@/lib/language/en/words/prose';
import { ROUNDS } from '@/lib/language/en/words/rounds';
import { findLengths, statedLength } from '../lengths/roles';

export const TIMES_SIGN = 'x|×';
export const WASHING = withVerbForms('wash|rinse');

const ALTERNATING = `${withVerbForms('alternate')}|alternately|total of`;
const LEADS_TO_ROUNDS = 'BRACKET|:|,|-|do|for|run|perform|complete|repeat|then';
const MULTIPLIER = /(?<![\w.,/])(\d{1,15}) ?[x×](?![a-z]) ?/i;
const TRAILING = /(?<![a-z\d])[x×] ?(\d{1,15})\)?[.:]?$/i;

/** One way to write how often, and the words around it that make it mean that. */
interface CountForm {
  count: Scanned<number> | undefined;
  applies: (before: string, after: string) => boolean;
}

/** "3", "three", or the low end of "3-4". Not the number of "3-round" or "T3". */
export function readCount(cursor: Cursor): number | null {
  const isInsideWord = cursor.token?.glued && isWord(cursor.previous) && !cursor.follows('x');
  const count = isInsideWord ? null : readWholeNumber(cursor);
  if (count === null || cursor.token?.hyphenated) return null;
  if (cursor.token?.glued) cursor.take('- DIGITS');
  return count;
}

/** "3 rounds of", "x 3 sets" */
function readRounds(cursor: Cursor): number | null {
  cursor.take(TIMES_SIGN);
  const count = readCount(cursor);
  if (count === null || !cursor.take(ROUNDS)) return null;
  cursor.take(cursor.sees(`(${TIMES_SIGN}) DIGITS`) ? TIMES_SIGN : 'of');
  return count;
}

/** "4 times", but not "twice a day". */
function readTimes(cursor: Cursor): number | null {
  const isTwice = cursor.take('twice through?');
  const count = isTwice ? 2 : readWholeNumber(cursor);
  if (count === null || !(isTwice || cursor.take('times through?'))) return null;
  return cursor.sees('a|per|daily') ? null : count;
}

function shaped(text: string, shape: RegExp): Scanned<number> | undefined {
  const match = shape.exec(text);
  return match ? { value: Number(match[1]), start: match.index, end: match.index + match[0].length } : undefined;
}

function multiplies(before: string, after: string, workout: boolean): boolean {
  const isPace = /^\d+ ?\/ ?\d+\b/.test(after) && !opensWith(after, 'DIGITS (/ DIGITS)? (cup|cups|tsp|tbsp|in|inch)');
  if (isPace || /^[(:[]|^\)?:?$/.test(after)) return workout || /\d|^:/.test(after) || before === '';
  if (mentions(before, WASHING)) {
    const isStrength = closesWith(before, 'in|with|of');
    return opensWith(after, 'DIGITS|for|with|in') && !isStrength && statedLength(after, false) !== null;
  }
  return workout ? /^\d/.test(after) : findLengths(after, false).some((it) => it.start === 0 && it.role === 'length');
}

/** "Repeat the whole thing" */
function asksToRepeat(before: string): boolean {
  const rest = textAfter(before, 'repeat|do');
  return before === '' || (rest !== null && /^[a-z ]{0,25}$/i.test(rest));
}

/** "(20s on, 10s off)", "40/20", "Circuit A", "Plank 30s" */
function endsRepeatable(before: string, workout: boolean): boolean {
  const clause = before.split(/, (?!$)/).at(-1) ?? '';
  const group = spansOf(clause, 'circuit|set|repeat|block|round').at(-1);
  if (group && /^[^,]{0,6}$/.test(clause.slice(group.end))) return true;
  return /[)\]] ?$|\d\/\d+ ?$/.test(before.slice(-30)) || statedLength(clause, workout) !== null;
}

/** "Alternate 1 min jog and 2 min walk for 21 minutes": as many rounds as fill the time. */
function takeTotal(text: string, workout: boolean): { rounds: number; rest: string } | null {
  if (!mentions(text, ALTERNATING) && !mentionsInOrder(text, 'on', 'off', 30)) return null;
  const lengths = findLengths(text, workout);
  const total = lengths.pop();
  const rest = textBefore(text.slice(0, total?.start), ',? for (a total of)?')?.trimEnd();
  const roundSeconds = lengths.reduce((sum, { seconds }) => sum + seconds, 0);
  if (!total || !rest || lengths.length < 2 || total.seconds < roundSeconds * 2) return null;
  return {
    rounds: Math.round(total.seconds / roundSeconds),
    rest: textAfter(rest, 'then? alternate between?') ?? rest,
  };
}

/** "Squats 3x10" leaves a bare 10. */
function withRepsNamed(after: string): string {
  const [number = ''] = /^ ?\d+(?:[-–]\d+)?(?![\d.,;]\d|\d)/.exec(after) ?? [];
  const rest = after.slice(number.length);
  const isBare = number !== '' && (rest === '' || opensWith(rest, ',|.|;|@|BRACKET|at|with|each|per|rest'));
  return isBare ? `${number} reps${rest}` : after;
}

/** "3 rounds of", "5x", "x3": how often, and the text without it. Not "9x13 pan", "1x PBS" or "cut into 8 rounds". */
export function takeCount(text: string, workout: boolean): { rounds: number; rest: string } | null {
  const tokens = tokeniseProse(text);
  const forms: CountForm[] = [
    {
      count: scan(tokens, readRounds)[0],
      applies: (before) => workout || before === '' || closesWith(before, LEADS_TO_ROUNDS),
    },
    { count: shaped(text, MULTIPLIER), applies: (before, after) => multiplies(before, after, workout) },
    {
      count: scan(tokens, readTimes)[0],
      applies: (before, after) =>
        asksToRepeat(before) ||
        ((workout || mentions(before, WASHING) || mentions(after, 'each')) && statedLength(text, workout) !== null),
    },
    { count: shaped(text, TRAILING), applies: (before) => endsRepeatable(before, workout) },
  ];
  for (const { count, applies } of forms) {
    if (!count) continue;
    const [before, after] = [text.slice(0, count.start), text.slice(count.end)];
    if (!applies(before, after)) continue;
    const lead = textBefore(before, 'do|perform|complete|repeat (the following|this|these)?') ?? before;
    return { rounds: Math.max(1, count.value), rest: `${lead}${withRepsNamed(after)}`.trim() };
  }
  return takeTotal(text, workout);
}
