import type { Cursor } from '@/lib/language/core/cursor';
import { withSharedHalf } from '@/lib/language/core/resolve/hours';
import { type Clock, isEmpty, type Surroundings, type TimeParts } from '@/lib/language/core/time-parts';
import type { ClockMinutes } from '@/lib/time/context';
import { readUnit } from '../durations/units';
import { isPossible, readClockFace } from '../moments/clock-face';
import { isAtBoundary } from '../words/boundary';
import { MONTH } from '../words/calendar-names';

function clockAt(minutes: ClockMinutes): Clock {
  return { hour: Math.floor(minutes / 60), minutes: minutes % 60, isOpen: false };
}

const NIGHT_HOURS: [Clock, Clock] = [clockAt(22 * 60), clockAt(6 * 60)];
const WORKING_HOURS: [Clock, Clock] = [clockAt(9 * 60), clockAt(17 * 60)];

/** "from 9 to 5", "between 7pm and 8pm", "2-4pm". One that does not repeat rings at its start. */
export function timeWindow(cursor: Cursor, surroundings: Surroundings): TimeParts | null {
  const { lead, soFar, context } = surroundings;
  if (soFar.everySeconds && cursor.take('(work|working|business|office) hours')) return { window: WORKING_HOURS };
  if (soFar.everySeconds && cursor.take('overnight|(throughout|through) the night|all night long?'))
    return { window: NIGHT_HOURS };
  if (
    soFar.everySeconds &&
    cursor.take('(throughout|through)? the (day|daytime)|all day|waking hours|(while|when) (im|i am)? awake')
  ) {
    const { morning, night } = context.dayTimes;
    const stated = cursor.read(() =>
      cursor.take(',|BRACKET|from') ? timeWindow(cursor, { ...surroundings, lead: 'from' }) : null,
    );
    return stated ?? { window: [clockAt(morning), clockAt(night)] };
  }
  const isBetween = cursor.take('between|btw|btwn|b / w');
  const from = readClockFace(cursor);
  if (!from || !cursor.take(isBetween ? 'and|to|-' : 'to|-|until|through')) return null;
  const mayBeEnd = cursor.follows('until|through');
  const to = readClockFace(cursor);
  if (!to || !isPossible(from) || !isPossible(to)) return null;
  // "At 7pm until 20 March" ends on a day.
  if (mayBeEnd && to.certainty === 'bare' && cursor.sees(`of? (${MONTH})`)) return null;
  if (cursor.peek(readUnit) && !(soFar.repeats && cursor.sees('weekdays'))) return null;
  const isShaped = from.certainty !== 'bare' || to.certainty !== 'bare';
  const isLed = isBetween || lead === 'from' || !isEmpty(soFar);
  if (!isShaped && !(isLed && isAtBoundary(cursor))) return null;
  const [start = from] = withSharedHalf([from, to]);
  return { window: [start, to], ...(!isShaped && isEmpty(soFar) && { isDoubtful: true }) };
}
