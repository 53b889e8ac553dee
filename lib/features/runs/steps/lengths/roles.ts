import { withPlurals, withVerbForms } from '@/lib/language/en/words/inflections';
import { closesWith, mentions, opensWith, spansOf } from '@/lib/language/en/words/prose';
import { isLookalike, type Setting } from './lookalikes';
import { type Amount, findSpans, type LengthSpan, OVERNIGHT_SECONDS } from './spans';

/** A step's own length, a time inside it, or words that set no clock. */
export type Role = 'length' | 'every' | 'after' | 'beforeEnd' | 'vague' | 'none';

export interface Length extends LengthSpan {
  role: Role;
}

const CONTEXT_LENGTH = 70;
export const PER_SIDE = `(per|each|a|every|on both|for each|/) (${withPlurals('side|leg|arm|foot|hand|direction')})
  |each way|e / s`;
const SIDE_OF_BODY = 'side|leg|arm|foot|hand|knee|hip|shoulder|ankle|wrist|calf|hamstring|quad|eye|ear|nostril';
const BEFORE_END =
  'before (the end|_? _? _? (done|ready|up|finished|finishes|ends))|from the end|before _? _? _? (comes|come) out|left|remaining|to go';
/** "Once the chicken has had 30 minutes" */
const HAS_HAD = '(has|have) (had|(been _ _? _? _?|cooked|roasted|baked|simmered|rested|chilled) for)';
const CHECKS = withVerbForms('check|test|taste|watch|look');
const CHOICE = 'or|up to|ideally|preferably|(no|not) (more|longer) than|at least|max|maximum';

function roleOf(setting: Setting): Role {
  const { before, written, after } = setting;
  if (isLookalike(setting)) return 'none';
  if (closesWith(before, 'every')) return 'every';
  if (closesWith(before, '(the|during) (last|final)')) return 'beforeEnd';
  const isBeforeEnd = opensWith(after, BEFORE_END) && !opensWith(after, `left (${SIDE_OF_BODY})`);
  if (isBeforeEnd && !closesWith(before, '(for|rest|cool|stand|sit|wait) about?')) return 'beforeEnd';
  if (mentions(written, 'few|several')) return 'vague';
  if (closesWith(before, 'from (about|around)?') && mentions(before, `${CHECKS}|an eye`)) return 'after';
  if (
    closesWith(before, `(after|at|${HAS_HAD}) (about|around|(the|its|their) first?)?`) ||
    opensWith(after, 'in (,|.)|into|mark')
  )
    return 'after';
  return 'length';
}

/** Whether the last clause of the words offers a choice. */
function offersChoice(words: string): boolean {
  const choice = spansOf(words, CHOICE).at(-1);
  return choice !== undefined && !mentions(words.slice(choice.end), ',|and');
}

/** "2 hours or overnight", "overnight (12-16 h)", "4 minutes a side, 8 in total": the second is no step of its own. */
function absorb(first: Length, second: Length, text: string): boolean {
  const between = text.slice(first.end, second.start);
  const after = text.slice(second.end, second.end + CONTEXT_LENGTH);
  const isBracketed =
    between.lastIndexOf('(') > between.lastIndexOf(')') && !opensWith(after, 'rest|resting|off|recovery');
  const isChoice = offersChoice(between.slice(-28));
  const isCase = opensWith(after, 'for|if') && !opensWith(after, 'for (a|an)') && opensWith(between, 'for|if');
  const isTotal = opensWith(after, 'in? (total|all)') || closesWith(between, 'total of?');
  const isOvernight =
    first.seconds === OVERNIGHT_SECONDS && closesWith(text.slice(first.start, first.end), 'overnight|night');
  const isGloss = isOvernight && second.seconds > 3600 && between.length < 25;
  if (mentions(between, 'then|;') || !(isBracketed || isChoice || isCase || isTotal || isGloss)) return false;
  if (isCase || isTotal) return true;
  const upper = second.upToSeconds ?? second.seconds;
  if (isOvernight && !mentions(between, 'up to')) {
    first.seconds = second.seconds;
    first.upToSeconds = second.upToSeconds ?? (second.seconds < OVERNIGHT_SECONDS ? OVERNIGHT_SECONDS : null);
  } else if (upper > (first.upToSeconds ?? first.seconds) && isChoice && !opensWith(after, 'if|for')) {
    first.upToSeconds = upper;
  }
  return true;
}

export function findLengths(text: string, workout: boolean): Length[] {
  const lengths: Length[] = [];
  let last: Length | undefined;
  for (const span of findSpans(text)) {
    const before =
      text
        .slice(Math.max(0, span.start - CONTEXT_LENGTH), span.start)
        .split(/[.!?] (?=\p{Lu})/u)
        .at(-1) ?? '';
    const after = text.slice(span.end, span.end + CONTEXT_LENGTH);
    const written = text.slice(span.start, span.end);
    const length = { ...span, role: roleOf({ before, written, after, seconds: span.seconds, workout }) };
    if (length.role === 'length') {
      const isClose = last && length.start - last.end < CONTEXT_LENGTH * 2;
      if (last && isClose && absorb(last, length, text)) length.role = 'none';
      else last = length;
    }
    lengths.push(length);
  }
  return lengths;
}

/** How long the text says that its step takes. */
export function statedLength(text: string, workout: boolean): Amount | null {
  const length = findLengths(text, workout).find(({ role }) => role === 'length');
  if (!length) return null;
  const after = text.slice(length.end, length.end + 40);
  const isPerSide = mentions(after, PER_SIDE) || mentions(text.slice(0, length.start), '(each|per) (side|leg|arm)');
  const sides = isPerSide && !opensWith(after, 'in? total') ? 2 : 1;
  return { seconds: length.seconds * sides, upToSeconds: length.upToSeconds && length.upToSeconds * sides };
}
