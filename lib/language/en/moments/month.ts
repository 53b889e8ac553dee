import type { Cursor } from '@/lib/language/core/cursor';
import type { Surroundings, TimeParts } from '@/lib/language/core/time-parts';
import { isAtBoundary } from '../words/boundary';
import { MONTHS } from '../words/calendar-names';
import { readYear } from './year';

/** "in March", "next June", "mid September". Alone, a month is as likely to be someone's name. */
export function monthAlone(cursor: Cursor, { lead, soFar }: Surroundings): TimeParts | null {
  const nth = cursor.pick({
    'mid -?|the? middle of': 15,
    early: 1,
    late: 25,
    'the? first half of': 1,
    'the? second half of': 16,
  });
  // "this may or may not"
  const isPointedAt = !cursor.sees('this may _') && cursor.take('next|this');
  const leadingYear = Number(cursor.takeShaped(/^20\d\d$/)?.[0]);
  const month = cursor.lookUp(MONTHS);
  if (month === null) return null;
  // "the 2027 May figures"
  if (leadingYear && !isAtBoundary(cursor)) return null;
  // A repeat's start is read with its end: "from April to September".
  if (lead === 'from' && soFar.repeats && !nth) return null;
  const year = leadingYear || readYear(cursor);
  const isLed =
    lead === 'in' ||
    (lead === 'on' && cursor.isDone && !cursor.follows('may|april|june')) ||
    lead === 'during' ||
    (lead === 'of' && soFar.monthDays) ||
    soFar.repeats;
  if (!(isLed || year || ((isPointedAt || nth) && isAtBoundary(cursor)))) return null;
  return { month, ...(year && { year }), ...(nth && { monthDays: [{ pick: 'day', nth }] }) };
}
