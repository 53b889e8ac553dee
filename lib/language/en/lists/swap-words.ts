import { wordsOf } from '@/lib/language/core/text';
import { opensWithWork } from '../words/task-verbs';
import { tokenise } from '../words/tokens';

/** "Change level 3 to level 5" keeps the rest of "I parked on level 3". New words that restate the rest replace it all. */
export function withWordsSwapped(title: string, old: string, wanted: string): string {
  const tokens = tokenise(title);
  const at = title.toLowerCase().indexOf(old.toLowerCase());
  const isWhole = tokens.some(({ start }) => start === at) && tokens.some(({ end }) => end === at + old.length);
  if (!isWhole) return wanted;
  const [before, after] = [title.slice(0, at), title.slice(at + old.length)];
  const rest = wordsOf(`${before} ${after}`);
  const hasNewAmount = /\d/.test(wanted) && !/\d/.test(old) && /\d/.test(before + after);
  const isNewTask = opensWithWork(tokenise(wanted)) && !opensWithWork(tokenise(old));
  const restates = wordsOf(wanted).some((word) => rest.includes(word) && !wordsOf(old).includes(word));
  return hasNewAmount || isNewTask || restates ? wanted : before + wanted + after;
}
