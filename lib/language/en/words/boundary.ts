import type { Cursor } from '@/lib/language/core/cursor';
import { isPunctuation } from '@/lib/language/core/tokens';
import { WEEKDAYS } from './calendar-names';

const OPENS_SOMETHING_ELSE = `to|that|about|and|or|but|so|then|for|with|on|at|@|in|by|from|until|through|inclusive
  |before|after|around|if|when|while|because|please|thanks|i|we|instead|sharp|ish|called|named|every|each|everyday|daily
  |weekly|monthly|except|starting|today|tomorrow|tonight|this|next|morning|afternoon|evening|weekdays|weekends|remind
  |set|alarm|alarms|reminder|as|not|no (wait|sorry|actually|scratch)|wait|sorry|actually`;

/** Whether the words just read stand on their own: true after "at 5" in "at 5 with Bo", false in "at 5 boxes". */
export function isAtBoundary(cursor: Cursor): boolean {
  const { token } = cursor;
  if (!token || token.word === '' || isPunctuation(token)) return true;
  return (
    WEEKDAYS.has(token.word) || cursor.sees(OPENS_SOMETHING_ELSE) || /^\p{Extended_Pictographic}/u.test(token.word)
  );
}
