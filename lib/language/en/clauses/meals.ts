/** One task at several meals: "metformin with breakfast at 7:30 and dinner at 6". */

import type { NewItem } from '@/lib/language/core/reading';
import { contains, find, isExactly, trimEnd } from '@/lib/language/core/search';
import { type Token, textOf } from '@/lib/language/core/tokens';
import { MEAL } from '../moments/landmarks';
import { tokenise } from '../words/tokens';

const LINK = 'with|before|after';
const AT_MEAL = `(${LINK}) (${MEAL})`;

export function namesMealOfTask(tokens: Token[]): boolean {
  return contains(tokens, AT_MEAL);
}

/** A later item that is called only by its meal takes the task of `first`, whose clause has the tokens `said`. */
export function withTaskOfMeal(item: NewItem, first: NewItem | undefined, said: Token[]): NewItem {
  const link = find(said, AT_MEAL)?.match[0]?.word;
  const { title } = item;
  if (!link || !title || !first?.title) return item;
  const words = tokenise(title);
  // Said of one day, "call Bo after lunch and dinner at 7" is two things.
  if (!isExactly(words, `(${LINK})? (${MEAL})`) || (link !== 'with' && !item.when?.repeat)) return item;
  const task = textOf(trimEnd(tokenise(first.title), AT_MEAL), first.title);
  return { ...item, title: [task, ...(isExactly(words, MEAL) ? [link] : []), title].join(' ').trim() };
}
