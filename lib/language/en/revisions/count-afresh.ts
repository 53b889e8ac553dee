/** "restart the patch from now", "changed it just now, count the 72 hours from now" */

import { DAY_SECONDS, secondsOf } from '@/lib/language/core/length';
import { daysBetweenRings } from '@/lib/language/core/resolve/repeat/afresh';
import { contains, removeAll } from '@/lib/language/core/search';
import { textOf, without } from '@/lib/language/core/tokens';
import { tellsOf } from '../dialogue/deed-fit';
import { scanPhrases, tokensOf } from '../phrases/scan';
import { clausesIn, type Found, type Told, unusedAmong } from './told';

const RESTARTS = 'restart|reset|start _? _? _? _? (again|over|afresh)|count';
const FROM_NOW = '(from|starting|as of) (right? now|today)';
const VOCABULARY = 'restart|reset|start|again|over|afresh|count|clock|cycle|next';

/** Of a repeat with one step from each ring to the next. */
export function countAfresh(told: Told): Found | null {
  const { tokens, naming, item, text, context } = told;
  const { repeat } = item;
  const stepSeconds = repeat?.type === 'interval' ? repeat.everySeconds : (daysBetweenRings(repeat) ?? 0) * DAY_SECONDS;
  if (!stepSeconds || !contains(without(tokens, naming), RESTARTS)) return null;
  const clauses = clausesIn(told);
  const order = clauses.find((clause) => contains(without(clause, naming), RESTARTS));
  if (!order || (contains(order, 'count') && !contains(order, FROM_NOW))) return null;

  // "Restart the vitamins" is about a pause.
  if (repeat?.type === 'calendar' && !contains(order, FROM_NOW)) return null;

  const words = removeAll(order, FROM_NOW);
  const ownStep = scanPhrases(words, { context, expectsTime: false }).filter(({ parts }) => {
    const { everySeconds, length, repeats, ...others } = parts;
    const seconds = everySeconds ?? (length && secondsOf(length));
    return seconds === stepSeconds && Object.values(others).every((value) => value === undefined);
  });
  const others = clauses.filter((clause) => clause !== order);
  const report = others.find((clause) =>
    tellsOf(textOf(removeAll(clause, 'i|ive|we|just now?|now|already'), text), item.title),
  );
  const rest = [...without(words, tokensOf(ownStep)), ...others.filter((clause) => clause !== report).flat()];
  return {
    revision: { type: 'count-afresh', isDone: report !== undefined },
    unused: unusedAmong(rest, VOCABULARY, told),
  };
}
