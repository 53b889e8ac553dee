import { contains, startsWith } from '@/lib/language/core/search';
import type { Token } from '@/lib/language/core/tokens';

const QUESTION_WORD =
  '(at|for|on|in)? (what|whats|whatre|when|whens|where|wheres|which|who|whos|whose|whom|why|how|hows)';
const SUBJECT =
  'i|we|you|he|she|it|they|there|my|our|your|the|a|an|any|anything|this|that|all|today|tomorrow|everyone|anyone';
const INVERSION = `(is|isnt|are|arent|am|was|were|does|did|didnt|has|should|shall) _
  |(do|dont|have|havent) (i|we|you|they|any|people)|do _ (still|really|ever|usually|have|need)|do (the|my|our) _ (have|need)
  |(will|would|can|could|may|might) (${SUBJECT})`;

/** The "I" is left out. */
const NO_SUBJECT = 'should (probably|really)|didnt (get|sleep|have|make|manage)';
export const ASKS_TO_KNOW = `(tell|show|give|read|get|list) (me|us)|let (me|us) (know|see|hear)|do you (know|have)
  |know|see|hear|find out|i wonder|(i am|im|i was) wondering|check|confirm|verify`;

export function isQuestion(tokens: Token[]): boolean {
  if (startsWith(tokens, QUESTION_WORD)) return true;
  // "Did the treatment today. Remind me to…"
  return (
    startsWith(tokens, INVERSION) && !startsWith(tokens, NO_SUBJECT) && !contains(tokens, '(.|,|!) (remind|wake) me')
  );
}

const POLITE_REQUEST = `(how (do i|can i|to)|why (dont you|not)) (set|create|make|start|add)
  |(how|what) about (a|an|set|setting)|(can|could) (a|an) _? _? _ be`;

/** A question only in form: "how about a timer?", "could an alarm be set?" */
export function isPoliteRequest(tokens: Token[]): boolean {
  return startsWith(tokens, POLITE_REQUEST);
}
