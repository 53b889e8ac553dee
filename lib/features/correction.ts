/** "Make that 7 instead", said just after a schedule, a watch, a plan or the time of a meal was set. */

import { readWhen } from '@/lib/language/en/answers';
import { readForm } from '@/lib/language/en/words/form';
import type { TimeContext } from '@/lib/time/context';

export const SECOND_THOUGHT = '(actually|no|sorry|oops|oh|wait|hmm)';
const CHANGES_IT = '(lets|can you)? (make|move|change|switch|set|push) (it|that) back? to?|i meant';
const CORRECTION = `${SECOND_THOUGHT}? ${SECOND_THOUGHT}? please?
  ((${CHANGES_IT}) <words> instead?|<words> instead) please?|${SECOND_THOUGHT} <words>
  |<reason> , so? (${CHANGES_IT}) <words> instead?`;

/** The words that take the old ones' place. */
export function readCorrection(text: string): string | undefined {
  return readForm(text, CORRECTION)?.words;
}

/** The moment that the words name in place of an old one. A length is none. */
export function correctedMoment(words: string, oldMs: number, context: TimeContext): number | undefined {
  const when = (readWhen(`at ${words}`, context, oldMs) ?? readWhen(words, context, oldMs))?.when;
  return when && when.basis !== 'elapsed' && !when.repeat ? when.atMs : undefined;
}
