import type { Cursor } from '@/lib/language/core/cursor';
import type { CalendarPeriod, Surroundings, TimeParts } from '@/lib/language/core/time-parts';
import { readClockFace } from './clock-face';

const UNITS: Record<string, CalendarPeriod['unit']> = {
  'weekend|weekends|week end|wknd': 'weekend',
  'work? (week|weeks|wk)': 'week',
  'month|months': 'month',
  quarter: 'quarter',
  'year|years': 'year',
};

const AHEAD = {
  'the? next next': 2,
  'the? (next|following)|the coming': 1,
  'the? (last|past|previous)': -1,
  '(later|earlier)? this (coming|upcoming)?|the (current|upcoming)|the rest of (the|this)': 0,
};

const POINTED_AT = `${Object.keys(AHEAD).join('|')}|the? _ after next`;

const NAMES_A_UNIT = `over? (${Object.keys(AHEAD).join('|')}|the)? (${Object.keys(UNITS).join('|')})`;

export function readPeriod(cursor: Cursor): CalendarPeriod | null {
  const ahead = cursor.pick(AHEAD);
  if (ahead === null) cursor.take('the');
  const unit = cursor.pick(UNITS);
  if (!unit) return null;
  if (ahead === null && cursor.take('after next')) return { unit, ahead: 2 };
  return { unit, ahead: ahead ?? 0 };
}

/** "next week", "the weekend", "the month after next" */
export function period(cursor: Cursor, { lead, soFar, expectsTime }: Surroundings): TimeParts | null {
  // "Quarter past six" is a time of day.
  if (!cursor.sees(NAMES_A_UNIT) || cursor.peek(readClockFace)) return null;
  const followsLeft = cursor.tokens[cursor.at - 2]?.word === 'left';
  const isOver = cursor.take('over');
  const isPointedAt = cursor.sees(POINTED_AT);
  const found = readPeriod(cursor);
  if (!found) return null;
  const isWeekend = found.unit === 'weekend' && (lead !== null || isOver || expectsTime || cursor.isDone);
  const isOwned =
    (lead === 'of' && soFar.monthDays) || (lead === 'for' && expectsTime) || (lead === 'in' && followsLeft);
  if (!isPointedAt && !isWeekend && !isOwned) return null;
  if (lead !== 'after') return { period: found };
  return { period: { unit: found.unit === 'weekend' ? 'week' : found.unit, ahead: found.ahead + 1 } };
}
