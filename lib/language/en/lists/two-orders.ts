/** "Cross off milk and add bread", "add bread to the shopping list and remind me to shop at 5" */

import { contains, find, startsWith } from '@/lib/language/core/search';
import { type Token, textOf } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import { scanPhrases } from '../phrases/scan';
import { withoutCourtesy } from '../words/courtesy';
import { TASK_VERB } from '../words/task-verbs';
import { tokenise } from '../words/tokens';
import { filingIn } from './filed';

const TAKES_OFF = 'remove|delete|(cross|tick|check|take|strike) _? _? _? off|(i|ive)? (got|bought)';
const JOINT = '(,|,? and) (then|also)?';

function cutBefore(tokens: Token[], opening: string): [Token[], Token[]] | undefined {
  const found = find(tokens, `${JOINT} (${opening})`);
  const start = found?.match.findIndex((token) => !contains([token], ',|and|then|also')) ?? 0;
  return found ? [found.before, [...found.match.slice(start), ...found.after]] : undefined;
}

export function ordersAboutAList(text: string, context: TimeContext): [string, string] | undefined {
  const tokens = withoutCourtesy(tokenise(text));
  const hasTime = (words: Token[]): boolean => scanPhrases(words, { context, expectsTime: false }).length > 0;
  const [first, second] =
    cutBefore(tokens, startsWith(tokens, TAKES_OFF) ? 'add' : `${TAKES_OFF}|remind me|${TASK_VERB}`) ?? [];
  if (!first || !second || text.includes('\n') || hasTime(first)) return undefined;
  const texts: [string, string] = [textOf(first, text), textOf(second, text)];
  if (startsWith(tokens, TAKES_OFF)) return hasTime(second) ? undefined : texts;
  // "…and remind me at 5" gives a time to what was added.
  const isOwnOrder =
    startsWith(second, TAKES_OFF) || (hasTime(second) && (!startsWith(second, 'remind') || contains(second, 'to _')));
  return isOwnOrder && filingIn(texts[0], [])?.isPlain ? texts : undefined;
}
