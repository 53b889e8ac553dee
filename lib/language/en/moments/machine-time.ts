import type { Cursor } from '@/lib/language/core/cursor';
import { contains } from '@/lib/language/core/search';
import { namesDay, type Surroundings, type TimeParts, UNREADABLE } from '@/lib/language/core/time-parts';
import { MINUTES } from '../durations/units';
import { zoneOfPlace } from '../words/places';
import { isPossible } from './clock-face';
import { numericDate } from './numeric-date';

function atClock(hour: string | undefined, minutes: string | undefined): TimeParts {
  const clock = { hour: Number(hour), minutes: Number(minutes ?? 0), isOpen: false };
  return isPossible(clock) ? { clocks: [clock] } : UNREADABLE;
}

function readIsoZone(cursor: Cursor): TimeParts {
  if (!cursor.token?.glued) return {};
  if (cursor.take('z')) return { zone: 'UTC' };
  const sign = cursor.pick({ '+': '+', '-': '-' });
  if (!sign) return {};
  const zone = zoneOfPlace(`utc${sign}${cursor.takeShaped(/^[\d:]+$/)?.[0]}`);
  return zone ? { zone } : UNREADABLE;
}

/** "2027-03-14T10:00+02:00" */
export function isoMoment(cursor: Cursor, surroundings: Surroundings): TimeParts | null {
  const date = cursor.sees('_ t') ? numericDate(cursor, { ...surroundings, lead: 'on' }) : null;
  const time = date && cursor.take('t') ? cursor.takeShaped(/^(\d\d):(\d\d)(:[\d.]+)?$/) : null;
  return time && { ...date, ...atClock(time[1], time[2]), ...readIsoZone(cursor) };
}

/** "1700Z" */
export function zuluClock(cursor: Cursor): TimeParts | null {
  const time = cursor.takeShaped(/^(\d\d):?(\d\d)$/);
  return time && cursor.token?.glued && cursor.take('z') ? { ...atClock(time[1], time[2]), zone: 'UTC' } : null;
}

/** "0800 1400 2000", which has the shape of a phone number and so is one token. */
export function chartClocks(cursor: Cursor): TimeParts | null {
  const times = cursor.takeShaped(/^([01]\d|2[0-3])[03]0( ([01]\d|2[0-3])[03]0){2,}$/)?.[0].split(' ');
  return times ? { clocks: times.flatMap((time) => atClock(time.slice(0, 2), time.slice(2)).clocks ?? []) } : null;
}

/** "at 17h30", "friday 15h". Elsewhere it is a length, as in English it is before a noun: "friday 12h shift". */
export function continentalClock(
  cursor: Cursor,
  { expectsTime, lead, soFar, context }: Surroundings,
): TimeParts | null {
  const mayBeHour =
    Number(cursor.word) >= 7 &&
    (!context.locale.startsWith('en') || !cursor.sees('_ h _') || cursor.sees('_ h (00|15|30|45)'));
  // "Move it to 18h30", unlike "make it 1h30".
  const isAskedFor =
    (expectsTime || (lead === 'for' && contains(cursor.tokens, 'reminder'))) &&
    lead !== 'in' &&
    Number(cursor.word) >= 5 &&
    cursor.sees('_ h DIGITS') &&
    !cursor.sees(`_ h _ (${MINUTES})`);
  const hour =
    lead === 'at' || isAskedFor || (lead === null && namesDay(soFar) && mayBeHour)
      ? cursor.takeShaped(/^\d\d?$/)
      : null;
  if (!hour || !cursor.take('h')) return null;
  return atClock(hour[0], cursor.takeShaped(/^\d\d$/)?.[0]);
}

/** At a university, "14 c.t." is a quarter past, and "14 s.t." is on the hour. */
export function academicClock(cursor: Cursor): TimeParts | null {
  const [, hour] = cursor.takeShaped(/^(\d\d?)(?::00)?$/) ?? [];
  const late = hour ? cursor.pick({ '(h|oclock)? c . t .?': 15, '(h|oclock)? s . t .?': 0 }) : null;
  return late === null ? null : atClock(hour, String(late));
}
