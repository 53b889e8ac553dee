import type { Cursor } from '@/lib/language/core/cursor';
import { type Surroundings, type TimeParts, UNREADABLE } from '@/lib/language/core/time-parts';
import { readWholeNumber } from '../words/numbers';

const DAYS_IN = { 'day|days|night|nights': 1, 'week|weeks': 7 };
const MOST_DAYS_ON = 31;

/** "4 on 4 off", "21 days on, 7 days off", "(daily for) 21 days, then a 7 day break". It takes the place of a "daily" beside it. */
export function onAndOff(cursor: Cursor, { soFar }: Surroundings): TimeParts | null {
  const on = readWholeNumber(cursor);
  const size = cursor.pick(DAYS_IN) ?? 1;
  const isJoined = cursor.take('on (,|/|and|then|, then)?') || (soFar.repeats && cursor.take(',? and? then'));
  cursor.take('a');
  const off = on && isJoined ? readWholeNumber(cursor) : null;
  const offSize = cursor.pick(DAYS_IN) ?? size;
  if (!on || !off || !cursor.take('off|break')) return null;
  cursor.take(',? (and|then|and then) (repeat|start again)');
  if (on * size > MOST_DAYS_ON || soFar.everySeconds || soFar.weekdays) return UNREADABLE;
  return { repeats: true, rota: { daysOn: on * size, daysOff: off * offSize } };
}
