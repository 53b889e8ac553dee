/** Messages that ask for no item, and get a fixed reply. */

import { Cursor } from '@/lib/language/core/cursor';
import type { SmallTalk } from '@/lib/language/core/dialogue';
import type { Pattern } from '@/lib/language/core/pattern';
import { endsWith, isExactly, removeAll } from '@/lib/language/core/search';
import { GREETING } from '../requests/greeting';
import { saysIt, wordTokens } from './cues';

const KINDS: [SmallTalk, Pattern][] = [
  ['greeting', GREETING],
  ['help', 'help|what else? (can|do) you do|who are you'],
  ['thanks', '_? (thank|thanks|thx|cheers) _? _? _?'],
  ['assent', '(ok|okay)? (ok|okay|good|great|perfect|cool|nice)'],
];

const CHANGE_A_SETTING = 'please? (set|turn (on|off)|change|open|show|use|switch to)? (my|the|a|an)?';
const HOURS = `${CHANGE_A_SETTING} (quiet|working) hours`;
const OTHER_SETTINGS = `${CHANGE_A_SETTING} (settings|(12|24) (h|hour) (clock|time|format))
  |(set|change) my (morning|afternoon|evening|end of day) time? to _ _?`;

export function smallTalkIn(text: string): SmallTalk | undefined {
  const words = wordTokens(text);
  if (words.length === 0) return 'help';
  return KINDS.find(([, pattern]) => isExactly(words, pattern))?.[0];
}

export function mayAnswerPing(text: string): boolean {
  const words = wordTokens(text);
  // "Joining now", "with him now"
  const isUnderWay = words.length <= 4 && endsWith(words, '_ now');
  return isUnderWay || isExactly(words, 'ok|okay|yes') || saysIt(removeAll(words, '(is|does) it'));
}

/** "Quiet hours from 10pm to 7am" must not set a reminder, which would leave the user thinking that they are on. */
export function isAboutASetting(text: string): boolean {
  const words = wordTokens(text);
  const cursor = new Cursor(words);
  if (!cursor.take(HOURS)) return isExactly(words, OTHER_SETTINGS) || endsWith(words, 'by default');
  return cursor.isDone || cursor.sees('from|to|are|between|until|on|off') || /^\d/.test(cursor.word);
}
