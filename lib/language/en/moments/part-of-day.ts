import type { Cursor } from '@/lib/language/core/cursor';
import { contains, endingLength } from '@/lib/language/core/search';
import {
  atDayPart,
  type DayPart,
  isEmpty,
  namesDay,
  type Surroundings,
  type TimeParts,
} from '@/lib/language/core/time-parts';
import { isAtBoundary } from '../words/boundary';
import { MONTH, WEEKDAY } from '../words/calendar-names';
import { TASK_VERB } from '../words/task-verbs';
import { isPossessive } from '../words/tokens';
import { readClockFace } from './clock-face';

export const PARTS: Record<string, DayPart['name']> = {
  'morning|mornings': 'morning',
  'afternoon|afternoons|after noon': 'afternoon',
  'evening|evenings|eve': 'evening',
  'night|nights|nighttime': 'night',
};

/** "Parents' evening", unlike "call parents evening". */
function isNameOfEvent({ tokens, at }: Cursor): boolean {
  const length = endingLength(tokens, `(parents ('|’)?|open|quiz) evening|coffee morning`, at + 1);
  return length > 0 && !contains(tokens.slice(0, at + 1 - length), 'call|ring|phone|visit|text|my|buy');
}

/** "tonight", "this morning", "last night" */
export function partOfToday(cursor: Cursor): TimeParts | null {
  if (cursor.take('later? (tonight|tonights|to night)')) return { daysAhead: 0, ...atDayPart('night') };
  if (cursor.take('last thing tonight')) return { daysAhead: 0, ...atDayPart('night', 120) };
  const daysAhead = cursor.pick({ '(later|earlier|early|late)? this': 0, last: -1 });
  const name = daysAhead === null ? null : cursor.pick(PARTS);
  return name && daysAhead !== null ? { daysAhead, ...atDayPart(name) } : null;
}

/** Whether the words around make it a time. "Movie night" and "the morning paper" are names of things. */
function saysWhen(cursor: Cursor, { lead, soFar, expectsTime }: Surroundings, hasArticle: boolean): boolean {
  if (!isEmpty(soFar) && lead !== 'for') return lead !== null || !hasArticle;
  if (cursor.sees('of'))
    return lead === 'on' || !hasArticle || cursor.at === 2 || cursor.sees(`of (the DIGITS|${MONTH})`);
  if (lead === 'at' || (lead === 'in' && hasArticle)) return true;
  if (lead !== null || expectsTime) return isAtBoundary(cursor) && (expectsTime || !namesDay(soFar));
  if (hasArticle) return false;
  if (cursor.follows('night')) return cursor.peek(readClockFace) !== null;
  const clock = cursor.peek((ahead) => {
    ahead.take('at|around');
    const face = readClockFace(ahead);
    // "Parents evening 11 March"
    return ahead.sees(MONTH) ? null : face;
  });
  return cursor.isDone || clock !== null;
}

function everyDayAt(...names: DayPart['name'][]): TimeParts {
  return { repeats: true, dayParts: names.map((name) => ({ name, shiftMinutes: 0 })) };
}

/** "in the morning", "(friday) afternoon", "(every) morning and evening", "first thing" */
export function partOfDay(cursor: Cursor, surroundings: Surroundings): TimeParts | null {
  if (cursor.take('first thing (in the morning)?')) return surroundings.soFar.dayParts ? {} : atDayPart('morning');
  if (cursor.take('morning ,? (noon|midday|lunchtime) ,? and? night')) return everyDayAt('morning', 'noon', 'night');
  const isAnyDay =
    cursor.sees('morning and') && !contains(cursor.tokens, `today|tomorrow|this|next|on|in _ _|${WEEKDAY}|${MONTH}`);
  if (isAnyDay && cursor.take('morning and night')) return everyDayAt('morning', 'night');
  if (isAnyDay && cursor.take('morning and evening')) return everyDayAt('morning', 'evening');
  if (cursor.take('am (and|/|+) pm')) return everyDayAt('morning', 'night');
  if (cursor.follows('every|each') && cursor.take('am')) return atDayPart('morning');
  if (surroundings.lead === 'in' && cursor.take('the am')) return atDayPart('morning');
  const isAllSaid = surroundings.expectsTime && cursor.tokens.length === 1;
  const half =
    isAllSaid || namesDay(surroundings.soFar) ? cursor.pick({ am: 'morning', pm: 'afternoon' } as const) : null;
  if (half && isAllSaid) return { dayParts: [{ name: half, shiftMinutes: 0, keepsDial: true }] };
  if (half) return isAtBoundary(cursor) ? atDayPart(half) : null;
  if (cursor.take('midmorning|mid morning')) return atDayPart('morning', 60);
  if (cursor.take('midafternoon')) return atDayPart('afternoon');
  if (cursor.follows('good') || isNameOfEvent(cursor)) return null;

  const hasArticle = cursor.take('the');
  const shiftMinutes = cursor.pick({ early: -120, late: 120, mid: 0 }) ?? 0;
  const names = cursor.readList(() => cursor.pick(PARTS), ',? and (at|in the)?|,');
  if (!names) return null;
  const standsAlone = !hasArticle && (isAtBoundary(cursor) || cursor.sees(TASK_VERB));
  const isCourse = names.length > 1 && (standsAlone || cursor.sees('for|until|every|daily'));
  if (!(isCourse || saysWhen(cursor, surroundings, hasArticle))) return null;
  const dayParts = names.map((name) => ({ name, shiftMinutes }));
  const isPlural = cursor.previous?.word.endsWith('s') && !isPossessive(cursor.previous);
  return isPlural ? { dayParts, repeats: true } : { dayParts };
}
