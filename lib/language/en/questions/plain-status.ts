import { matchLength } from '@/lib/language/core/pattern';
import { contains, isExactly, startsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import { without } from '@/lib/language/core/tokens';
import { FOREIGN_THING, OCCASION } from '../changes/nouns';
import { targetOf } from '../changes/target';
import { tokensOf } from '../phrases/scan';
import type { Finding, Sentence } from '../sentence';
import { TASK_VERB } from '../words/task-verbs';
import { asking } from './asking';

const HOW_LONG = `how (much|many) more? (time|minutes|seconds|hours)? (is|are|do (i|we) have)? there? (left|remaining
  |remains|to go)
  |how much (longer|more time)|how (long|longs) (is|do (i|we) have|have (i|we) got)? (left|to go|remaining)
  |(whats the|the)? ((time|minutes|seconds) (left|remaining)|remaining time)|do i have _? _? _? time left
  |(when is|whens|is) the? time up|how (long|much time) (on|for|until|before) (the|my)|how long on (everything|each|them|both|all)
  |how long (until|before) i (have|need) to
  |how many (days|weeks|hours|minutes) (to go|left|are left)? (until|before|to) (the|my)
  |(when|whens) (is|are|will)? the? _ be? (done|ready)|(is|are) the _ (done|ready)
  |how (long|much time) is? on (it|that)|(hows|how (is|are)) (the|my) _ _? (doing|coming along)
  |how (much time|long) has (passed|elapsed|it been)`;

const SEARCHING = `(is there|do i have|have i got)? anything (with|about|called|mentioning)
  |(when|what time) (do i (need|have) to|am i (supposed|meant) to)|(did|will) you remind me (about|to|of)`;

const LONGEST_QUESTION = 10;
const LONGEST_WHEN_QUESTION = 6;

/** "how long left?", "when is the dentist?" */
export function plainStatusQuestion(sentence: Sentence): Finding | null {
  const words = without(trimStart(sentence.tokens, 'tell me|let me know'), tokensOf(sentence.phrases));
  if (words.length > LONGEST_QUESTION || contains(words, FOREIGN_THING)) return null;
  if (startsWith(words, HOW_LONG) || isExactly(words, 'how long (do (i|we) have|have (i|we) got)'))
    return asking('time-left', sentence);
  const searchLength = matchLength(words, SEARCHING);
  if (searchLength > 0)
    return { request: { type: 'list', target: targetOf(sentence.tokens.slice(searchLength), sentence) } };
  if (isExactly(words, 'when does (the|my) _ _? (end|finish|run out)'))
    return {
      request: {
        type: 'time-left',
        target: targetOf(trimEnd(words.slice(2), 'end|finish|run out'), sentence),
        isOfCourse: true,
      },
    };
  const asksWhen =
    startsWith(words, '(when|what time) (is|are|do i have|am i)|whens') &&
    (contains(words, `my|i|the|next|due|${OCCASION}`) || isExactly(words, '(whens|when is|what time is) _'));
  // "When is pay rent?" names an item by its title.
  const namesTask = startsWith(words, `(whens|(when|what time) (is|do i)) (${TASK_VERB}) _`);
  return (asksWhen || namesTask) && words.length <= LONGEST_WHEN_QUESTION ? asking('list', sentence) : null;
}
