/** Questions about a course of doses as a whole. */

import { contains, isExactly, removeAll, startsWith } from '@/lib/language/core/search';
import type { TimeContext } from '@/lib/time/context';
import { DAY_MS } from '@/lib/time/durations';
import type { Period } from '@/lib/time/when';
import { OWN_THING } from '../changes/nouns';
import { targetOf } from '../changes/target';
import { CLOCK_UNIT_WORD } from '../durations/units';
import type { Finding, Sentence } from '../sentence';

const DOSES = 'doses|pills|tablets|meds|medicines';
const LONGEST_QUESTION = 12;
/** As far back as the record keeps each day. */
const RECORD_MS = 400 * DAY_MS;

const ASKING = `how many more?|which|what|when|whens|is|are|was|were|does|do|did|has|have|been|got|there|i|we|he|she|the|my|of|for
  |dose|doses|times|course`;
const LEFT = 'left|remaining|remain|to (go|take|give)';
const HOW_MANY_LEFT = `how many more? _? _? (doses|times|pills|tablets)|how many _ _? (have i got|do i have|do i still have) left to take
  |how many _ (are|have i got|do i have) left`;
const LAST_DOSE =
  '(whens|when is) _ _? _? (last|final) _? (dose|pill|tablet)|(whens|when is) _ _? _? _? course (over|finished)';
const COURSE_ENDS = 'when does _ _? _? _? course (of _ _?)? (end|finish)';

/** "how many doses are left?", "when is Noah's last dose?" */
export function courseLeft(sentence: Sentence): Finding | null {
  const { tokens, phrases } = sentence;
  if (tokens.length > LONGEST_QUESTION || phrases.some(({ parts }) => !parts.isDoubtful)) return null;
  const countsAnother = contains(tokens, `${OWN_THING}|${CLOCK_UNIT_WORD}|days|weeks|items|things|tasks`);
  const asksHowMany = !countsAnother && startsWith(tokens, HOW_MANY_LEFT) && contains(tokens, `${LEFT}|many more`);
  if (!asksHowMany && !startsWith(tokens, `${LAST_DOSE}|${COURSE_ENDS}`)) return null;
  const name = removeAll(
    tokens,
    `${ASKING}|${LEFT}|pill|pills|tablet|tablets|last|final|over|finished|end|finish|need`,
  );
  return { request: { type: 'time-left', target: targetOf(name, sentence), isOfCourse: true } };
}

export function wholeRecord({ nowMs }: TimeContext): Period {
  return { fromMs: nowMs - RECORD_MS, untilMs: nowMs + 1 };
}

const MISSED = 'miss|missed|skip|skipped';

/** "which doses were missed?" With no day named, it is about the whole record. */
export function dosesMissed(sentence: Sentence): Finding | null {
  const { tokens, phrases, context } = sentence;
  const isAsked = startsWith(tokens, `(which|what|how many) _? _? (${DOSES})`) && contains(tokens, MISSED);
  if (!isAsked || tokens.length > LONGEST_QUESTION || phrases.length > 0) return null;
  const words = removeAll(tokens, `${ASKING}|${MISSED}|so far`);
  const name = isExactly(words, DOSES) ? [] : words;
  const period = wholeRecord(context);
  return { request: { type: 'was-done', target: { ...targetOf(name, sentence), period, all: true } } };
}
