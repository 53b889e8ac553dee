import { readWhen } from '@/lib/language/en/answers';
import { opensWith } from '@/lib/language/en/words/prose';
import type { TimeContext } from '@/lib/time/context';
import type { When } from '@/lib/time/when';

const MOST_TIME_WORDS = 12;
/** In "pasta night every day at 7", the night belongs to the name. */
const ENDS_A_NAME =
  '(day|night|morning|afternoon|evening|breakfast|lunch|dinner) (every|each|daily|weekly|on|weekdays)';

export interface Timed {
  rest: string;
  words: string;
  when: When;
}

/** Parts a text from the longest time at its end that is wanted. */
export function splitClosingTime(
  text: string,
  isWanted: (timed: Timed) => boolean,
  context: TimeContext,
): Timed | undefined {
  const all = text.replace(/[.!]$/, '').split(' ');
  for (let start = Math.max(1, all.length - MOST_TIME_WORDS); start < all.length; start++) {
    const words = all.slice(start).join(' ');
    if (opensWith(words, ENDS_A_NAME)) continue;
    const when = readWhen(words, context)?.when;
    const timed = when && { rest: all.slice(0, start).join(' ').replace(/,$/, ''), words, when };
    if (timed && isWanted(timed)) return timed;
  }
  return undefined;
}
