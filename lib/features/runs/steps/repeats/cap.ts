/** The time allowed for all the rounds together: "5 rounds in 20 minutes", "(15 min cap)". */
import type { Pattern } from '@/lib/language/core/pattern';
import { closesWith, mentions, opensWith, textAfter, textBefore } from '@/lib/language/en/words/prose';
import { ROUNDS } from '@/lib/language/en/words/rounds';
import { findSpans } from '../lengths/spans';

const CONTEXT_LENGTH = 40;
const OPENING = '(,|;)? BRACKET? with? (a|an)?';

/** The words on each side of a length that are left once the cap's own are gone. */
type Sides = [before: string, after: string];

/** What follows a cap's last word, if the cap ends there. */
function pastEnd(words: string, next: Pattern): string | null {
  if (words.startsWith(')')) return words.slice(1);
  return words === '' || opensWith(words, next) ? words : null;
}

/** "5 rounds in under 20 minutes" */
function readWithin([before, after]: Sides): Sides | null {
  const head = textBefore(before, ',? BRACKET? (in|within) (under|less than)?');
  const tail = pastEnd(textAfter(after, 'or less|total') ?? after, ':|,|.|;|of|BRACKET|-');
  return head !== null && tail !== null && closesWith(head, `(${ROUNDS}) (for time)?`) ? [head, tail] : null;
}

/** "with a time cap of 20 minutes" */
function readCapBefore([before, after]: Sides): Sides | null {
  const head = textBefore(before, `${OPENING} time? cap (of|:)?`);
  return head ? [head, after.replace(/^\)/, '')] : null;
}

/** "(20 min cap)" */
function readCapAfter([before, after]: Sides): Sides | null {
  const rest = textAfter(after, 'time? cap');
  const tail = rest === null ? null : pastEnd(rest, ':|,|.|;');
  const head = textBefore(before, OPENING) ?? before;
  return head && tail !== null ? [head, tail] : null;
}

export function takeCap(text: string): { seconds: number; rest: string } | null {
  if (!mentions(text, 'in|within|cap')) return null;
  for (const { start, end, seconds } of findSpans(text)) {
    const [from, to] = [Math.max(0, start - CONTEXT_LENGTH), end + CONTEXT_LENGTH];
    const sides: Sides = [text.slice(from, start), text.slice(end, to)];
    const left = readWithin(sides) ?? readCapBefore(sides) ?? readCapAfter(sides);
    if (left) return { seconds, rest: text.slice(0, from) + left[0].trimEnd() + left[1] + text.slice(to) };
  }
  return null;
}
