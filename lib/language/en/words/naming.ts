/** Which words of a message stand for a stored title. */

import { contains, find, removeAll, startsWith } from '@/lib/language/core/search';
import { isWord, type Token, without } from '@/lib/language/core/tokens';
import { keyWords, tellingWords } from './key-words';
import { TASK_VERB } from './task-verbs';
import { tokenise } from './tokens';

const NAMES_NOTHING = 'the|a|an|my|our|to|for|of|about|with|and|on|at|in|one|up|off|out|no|now|back';
const ANY_ITEM = `${NAMES_NOTHING}|his|her|this|that|next|appointment|appt|meeting|reminder|thing|dose|session|time
  |so|oh|ok|sorry|actually|today|todays|tonights|tomorrow|tomorrows`;
const LONGEST_SUBJECT = 4;
const SHARED_START = 7;

/** "Nudging" is "nudge". */
function stemOf(word: string): string {
  return word.replace(/(?<=...)(ing|e)$/, '').replace(/(?<=..)(.)\1$/, '$1');
}

export function namingTokens(tokens: Token[], title: string): Token[] {
  const words = keyWords(title);
  const stems = new Set(words.map(stemOf));
  return tokens.filter((token, at) => {
    // "Pickup" is "pick up".
    if (words.some((word, index) => word + words[index + 1] === token.word)) return true;
    // "Chiro" is the chiropractor.
    if (
      token.word.length > 4 &&
      words.some((word) => word.length > token.word.length + 3 && word.startsWith(token.word))
    )
      return true;
    // "Meditation" is "meditate".
    if (token.word.length > SHARED_START && words.some((word) => word.startsWith(token.word.slice(0, SHARED_START))))
      return true;
    if (contains([token], NAMES_NOTHING)) return words.includes(token.word) && stems.has(tokens[at - 1]?.word ?? '');
    return tellingWords(token.raw).some((word) => stems.has(stemOf(word)));
  });
}

/** "Emma's birthday is in April" shares a word with "pick up Emma", but is about the birthday. */
export function isAboutAnotherThing(text: string, title: string): boolean {
  const subject = find(tokenise(text), 'is|are')?.before ?? [];
  const naming = namingTokens(subject, title);
  if (naming.length === 0 || subject.length > LONGEST_SUBJECT || naming.length >= keyWords(title).length) return false;
  return without(removeAll(subject, ANY_ITEM), naming).some(isWord);
}

/** A title's verb names nothing: "call Bo" is not about "call the bank". */
export function speaksOf(text: string, title: string): boolean {
  const [said, words] = [tellingWords(text), keyWords(title)];
  const names = words.length > 1 && startsWith(tokenise(title), TASK_VERB) ? words.slice(1) : words;
  return names.some((word) => said.includes(word)) && !isAboutAnotherThing(text, title);
}

/** "My next meeting" is whatever the calendar has, and seldom something with that title. */
export function meansAnyMeeting(name: string): boolean {
  return /^(calendar )?(meeting|appointment|event)s?$/i.test(name.trim());
}

export function meansAnyDose(name: string): boolean {
  return /^(dose|shot)s?$/i.test(name.trim());
}
