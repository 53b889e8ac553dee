/** A question that one item's title or notes answer. Undefined if none does, or several might. */

import { isNamed, timersMentioned } from '@/lib/engine/items/match';
import { distinct, isOpen } from '@/lib/engine/items/queries';
import { toDosNamed } from '@/lib/engine/items/to-dos';
import { openItems } from '@/lib/engine/items/undated';
import type { Decision } from '@/lib/features/decision';
import { chatWordingOf, keyWords } from '@/lib/language';
import type { ListTalk } from '@/lib/language/core/list-talk';
import { beginsWords, wordsOf } from '@/lib/language/core/text';
import type { Timer } from '@/lib/store/rows';
import { detailSentences, stateSentence } from '../reply/describe';
import type { Heard } from './heard';

const WORDS_SEARCHED = 8;
const MOST_NOTES_READ = 20;
const PHONE_NUMBER = /(\d[ ()-]*){7}/;

export async function decideLookUp(
  { words, asksIfSet, asksOwnDeed, mayNameItem, numberOf }: ListTalk & { does: 'look-up' },
  { present }: Heard,
): Promise<Decision | undefined> {
  const asked = keyWords(words);
  if (asked.length === 0) return undefined;
  const toDos = await Promise.all(asked.slice(0, WORDS_SEARCHED).map((word) => toDosNamed(word)));
  const isOnlyNamed = (timer: Timer): boolean => mayNameItem && isOpen(timer) && isNamed(timer, words);
  const answers = (timer: Timer): boolean => {
    const { title, notes, isUndated } = timer;
    if (asksIfSet || isOnlyNamed(timer)) return isNamed({ title }, words);
    // A number is seldom written down with the word "number".
    if (numberOf && isUndated && PHONE_NUMBER.test(title) && isNamed({ title }, numberOf)) return true;
    if (notes) return isNamed({ title: words }, title) || isNamed({ title: `${title} ${notes}` }, words);
    // A fact that was kept by itself is all in its title.
    if (isUndated && asksOwnDeed) return beginsWords(asked, wordsOf(title));
    return Boolean(isUndated) && asked.length > 1 && isNamed({ title }, words);
  };
  const { items: noted } = await openItems({ query: asked.slice(0, WORDS_SEARCHED).join(' ') }, MOST_NOTES_READ);
  const [timer, another] = distinct([...(await timersMentioned(words)), ...toDos.flat(), ...noted]).filter(answers);
  if (!timer || another) return undefined;
  const reply =
    timer.notes && !asksIfSet && !isOnlyNamed(timer)
      ? chatWordingOf(present).lists.notes(timer.title, timer.notes, timer.page?.url)
      : [stateSentence(timer, present), ...detailSentences(timer, present)].join(' ');
  return { carryOut: async () => ({ reply, timers: [timer] }) };
}
