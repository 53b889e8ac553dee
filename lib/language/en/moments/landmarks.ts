import { Cursor } from '@/lib/language/core/cursor';
import { atDayPart, type DayPart, namesDay, type Surroundings, type TimeParts } from '@/lib/language/core/time-parts';
import type { Token } from '@/lib/language/core/tokens';
import { isAtBoundary } from '../words/boundary';
import { WEEKDAY_IN_FULL } from '../words/calendar-names';

const END_OF_DAY = `the? end of the? (work|working|business)? (day|workday)|eod|cob|eob|(close|end) of (business|play)
  |(the|this)? (day|days) end`;

const END_OF_NAMED_DAY = `the? end of the? (today|tomorrow|${WEEKDAY_IN_FULL})`;

/** "by end of day", "EOD", "after work", "the end of (friday)" */
export function endOfDay(cursor: Cursor, { lead }: Surroundings): TimeParts | null {
  if (lead === 'after' && cursor.take('work'))
    return isAtBoundary(cursor) || cursor.at === 2 ? atDayPart('endOfDay') : null;
  if (cursor.sees(END_OF_NAMED_DAY)) {
    cursor.take('the? end of the?');
    return atDayPart('endOfDay');
  }
  return cursor.take(END_OF_DAY) ? atDayPart('endOfDay') : null;
}

const LUNCH_BREAK = 'over lunch|my lunch (break|hour)';
const MEALS: Record<string, DayPart['name']> = {
  'breakfast time?': 'morning',
  'lunch time?|lunchtime': 'noon',
  '(dinner|supper) time?|dinnertime|suppertime': 'evening',
  'bedtime|bed time': 'night',
};
const EVERY_MEAL = 'meals|(each|every) meal';
const THREE_MEALS: DayPart['name'][] = ['morning', 'noon', 'evening'];
const BESIDE_A_MEAL: Record<string, number> = { before: -30, at: 0, after: 60 };
export const MEAL = Object.keys(MEALS).join('|');

/** "(with) breakfast and dinner", "(with) every meal" */
export function mealsAfter(tokens: Token[]): DayPart[] | null {
  const cursor = new Cursor(tokens);
  const names = cursor.take(EVERY_MEAL) ? THREE_MEALS : cursor.readList(() => cursor.pick(MEALS), ',? and with?|,');
  return names && isAtBoundary(cursor) ? names.map((name) => ({ name, shiftMinutes: 0 })) : null;
}

/** "(before) each meal", or "(after) breakfast, lunch and dinner". */
function readMeals(cursor: Cursor): DayPart['name'][] | null {
  if (cursor.sees(`(each|every) meal|meals ,? and at (bedtime|bed time)`) && cursor.take(EVERY_MEAL))
    return THREE_MEALS;
  const names = cursor.readList(() => cursor.pick(MEALS), ',? and|,');
  // In "after lunch and dinner at 7", the dinner is another thing.
  return names && names.length > 1 && isAtBoundary(cursor) && !cursor.sees('at|@|with') ? names : null;
}

/** "at lunch", "after dinner". Without such a word before it, a meal is more likely the task. */
export function meal(cursor: Cursor, { lead, soFar, expectsTime }: Surroundings): TimeParts | null {
  const mayBeBreak =
    !soFar.clocks && (lead === null ? cursor.sees('over') : ['on', 'in', 'at', 'during'].includes(lead));
  if (mayBeBreak && cursor.take(lead === 'during' ? `(my|the)? lunch (break|hour)?` : LUNCH_BREAK))
    return atDayPart('noon');
  const shiftMinutes = BESIDE_A_MEAL[lead ?? ''];
  const meals = shiftMinutes !== undefined && !soFar.clocks ? cursor.read(readMeals) : null;
  if (shiftMinutes !== undefined && meals) {
    const bedtime = cursor.take(',? and at (bedtime|bed time)') ? [{ name: 'night', shiftMinutes: 0 } as const] : [];
    return { dayParts: [...meals.map((name) => ({ name, shiftMinutes })), ...bedtime] };
  }
  // In "30 minutes before dinner" the shift has taken the word before.
  const isShifted = lead === null && cursor.follows('before|after');
  const name = (isShifted || lead === 'before') && cursor.take('bed time?') ? 'night' : cursor.pick(MEALS);
  const saysTime = cursor.previous?.word.endsWith('time');
  const isSure = lead !== null && (saysTime || namesDay(soFar));
  if (!name || soFar.clocks || !(isSure || isAtBoundary(cursor)) || cursor.sees('with')) return null;
  if (isShifted) return cursor.sees('at|@') ? null : atDayPart(name);
  if (shiftMinutes) return atDayPart(name, shiftMinutes);
  const endsTime = cursor.isDone && ((expectsTime && cursor.at === 1) || (lead === null && namesDay(soFar)));
  return saysTime || endsTime || lead === 'at' || lead === 'by' || lead === 'around' ? atDayPart(name) : null;
}
