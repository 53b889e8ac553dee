import type { Cursor } from '@/lib/language/core/cursor';
import { isAbsurd, isElapsed, type Length, NO_LENGTH, negated, plus } from '@/lib/language/core/length';
import { contains } from '@/lib/language/core/search';
import { atDayPart, namesDay, type Recogniser, type TimeParts, UNREADABLE } from '@/lib/language/core/time-parts';
import { readLength, readTerm } from '../durations/length';
import { readLengths } from '../durations/length-list';
import { readUnit, WORKDAY } from '../durations/units';
import { MONTH, WEEKDAY_IN_FULL, WEEKDAYS } from '../words/calendar-names';
import { readOrdinal } from '../words/numbers';
import { gatherParts } from './gather';
import { PARTS } from './part-of-day';

const BEFORE = 'before|prior to|(ahead|in advance) of';
const REPEATS = `every|daily|weekly|weekdays|${WEEKDAY_IN_FULL.replaceAll('day', 'days')}`;

/** "the day", "the third business day" */
function readCountedUnit(cursor: Cursor): Length | null {
  cursor.take('the');
  const nth =
    readOrdinal(cursor) ??
    (cursor.take('next') || (cursor.sees(`last (${WORKDAY}|weekday)`) && cursor.take('last')) ? 1 : null);
  const unit = cursor.sees('day|week|month|business|working|work|workday|weekday') ? readUnit(cursor) : null;
  return unit && plus(NO_LENGTH, nth ?? 1, unit);
}

/** "2 days before 14 March", "the third business day after next Tuesday", "a week on Friday". */
export function shiftFrom(anchors: Recogniser[]): Recogniser {
  return (cursor, surroundings): TimeParts | null => {
    const length = cursor.read(readLength) ?? cursor.read(readCountedUnit);
    if (!length) return null;
    const isWeeks =
      length.days % 7 === 0 && length.days > 0 && surroundings.lead !== 'in' && !surroundings.soFar.repeats;
    const isBritish = isWeeks && surroundings.lead !== 'for' && (cursor.take('on') || cursor.sees('today|tomorrow'));
    const direction = isBritish ? 1 : cursor.pick({ 'after|from|following': 1, [BEFORE]: -1 });
    // "Two weeks after the first" is after the first dose.
    if (cursor.sees('the (first|second|third)') && !cursor.sees(`the _ (of|${MONTH}|${WEEKDAY_IN_FULL})`))
      return direction && cursor.take('the _') ? UNREADABLE : null;
    const anchor = direction === null ? null : gatherParts(cursor, anchors, surroundings);
    if (!anchor || anchor.shift || (anchor.isDoubtful && !anchor.holiday)) return null;
    if (isAbsurd(length) || anchor.isUnreadable) return UNREADABLE;
    // "Wednesdays, for 8 weeks from March 10" gives a repeat's start and length.
    if (surroundings.lead === 'for' && direction === 1 && contains(cursor.tokens, REPEATS)) {
      const { repeats, weekdays, clocks, dayParts, ...day } = anchor;
      const rhythm = {
        ...(repeats && { repeats, weekdays }),
        ...(clocks && { clocks }),
        ...(dayParts && { dayParts }),
      };
      return { ...rhythm, lasting: length, starting: repeats ? day : { ...day, ...(weekdays && { weekdays }) } };
    }
    if (!namesDay(anchor) && !isElapsed(length)) return null;
    return { ...anchor, isDoubtful: undefined, shift: direction === 1 ? length : negated(length) };
  };
}

/** "the night before christmas", "the morning after the 15th", "the day of the 20th" */
export function partOfDayFrom(anchors: Recogniser[]): Recogniser {
  return (cursor, surroundings): TimeParts | null => {
    const said = cursor.read(readPartBeside);
    const anchor = said && gatherParts(cursor, anchors, surroundings);
    if (!said || !anchor || !namesDay(anchor) || anchor.shift || anchor.dayParts) return null;
    return anchor.isDoubtful && !anchor.holiday ? null : { ...anchor, ...said, isDoubtful: undefined };
  };
}

function readPartBeside(cursor: Cursor): TimeParts | null {
  if (cursor.take('the day of')) return {};
  const isEve = cursor.take('the eve of');
  const hasArticle = isEve || cursor.take('the');
  const name = isEve ? 'evening' : cursor.pick(PARTS);
  if (name && !isEve && hasArticle && cursor.take('of')) return atDayPart(name);
  const days = isEve ? -1 : cursor.pick({ 'before|prior to': -1, 'after|following': 1 });
  return name && days ? { ...atDayPart(name), shift: { ...NO_LENGTH, days } } : null;
}

/** "14, 7 and 2 days before March 27", "three weeks and one week before April 24" */
export function shiftsFrom(anchors: Recogniser[]): Recogniser {
  return (cursor, surroundings): TimeParts | null => {
    const start = cursor.at;
    const whole = cursor.read(readLength);
    const wholeEnd = cursor.at;
    cursor.at = start;
    const lengths = surroundings.lead === 'at' ? null : readLengths(cursor, ',? and|,', readWholeTerm);
    const isList = lengths && lengths.length > 1 && !lengths.some(isElapsed);
    // "A week and 2 days before" is one length.
    const isOneLength = lengths?.length === 2 && whole !== null && wholeEnd === cursor.at;
    const direction = isList && !isOneLength ? cursor.pick({ 'after|from': 1, [BEFORE]: -1 }) : null;
    const anchor = direction ? gatherParts(cursor, anchors, surroundings) : null;
    if (!lengths || !anchor || !namesDay(anchor) || anchor.shift || anchor.listed || anchor.isDoubtful) return null;
    const { clocks, dayParts, zone, ...day } = anchor;
    const hour = { ...(clocks && { clocks }), ...(dayParts && { dayParts }), ...(zone && { zone }) };
    return {
      ...hour,
      listed: lengths.map((length) => ({ ...day, shift: direction === 1 ? length : negated(length) })),
    };
  };
}

function readWholeTerm(cursor: Cursor): Length | null {
  const term = readTerm(cursor);
  return term && plus(NO_LENGTH, term.amount, term.unit);
}

/** "the friday before christmas", "the monday after the 15th" */
export function weekdayFrom(anchors: Recogniser[]): Recogniser {
  return (cursor, surroundings): TimeParts | null => {
    cursor.take('the (first|last)?');
    const weekday = cursor.lookUp(WEEKDAYS);
    const direction = weekday && cursor.pick({ 'after|following': 1, before: -1 });
    const anchor = direction ? gatherParts(cursor, anchors, surroundings) : null;
    if (!weekday || !direction || !anchor || !(anchor.holiday ?? anchor.monthDays)) return null;
    return { ...anchor, isDoubtful: undefined, nearest: { weekday, direction } };
  };
}
