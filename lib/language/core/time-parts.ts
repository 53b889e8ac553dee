import type { DayTimes, TimeContext } from '@/lib/time/context';
import type { DayOfMonth, Slot, Weekday } from '@/lib/time/recurrence-rule';
import type { Cursor } from './cursor';
import { DAY_SECONDS, isElapsed, type Length } from './length';

/** A time of day as it was said. "Quarter to six" is hour 6 and -15 minutes, and midnight is hour 24. */
export interface Clock {
  hour: number;
  minutes: number;
  /** The words leave am or pm open. Otherwise `hour` is on the 24-hour clock. */
  isOpen: boolean;
}

export interface DayPart {
  name: keyof DayTimes;
  /** "After lunch" is an hour on. */
  shiftMinutes: number;
  /** "I meant pm": a timer that is moved keeps its hour and minutes. */
  keepsDial?: true;
}

export interface CalendarPeriod {
  unit: 'week' | 'weekend' | 'month' | 'quarter' | 'year';
  /** "Next" is 1. */
  ahead: number;
}

/** Some days in a row, both ends included. What `last` leaves open is the first such day from `first` on. */
export type DayRange = { first: TimeParts; last: TimeParts } | { weekOf: TimeParts };

/** What a time phrase says, before any of it is placed on the calendar. Each recogniser supplies a field or two. */
export interface TimeParts {
  clocks?: Clock[];
  dayParts?: DayPart[];
  zone?: string;
  /** The same moment on another clock, which has to agree: "(10am ET) / 3pm UK". */
  elsewhere?: { clock: Clock; zone: string }[];

  /** "Tomorrow" is 1. */
  daysAhead?: number;
  weekdays?: Weekday[];
  which?: 'next' | 'last' | 'coming';
  monthDays?: DayOfMonth[];
  month?: number;
  year?: number;
  /** "4/5" could also be read with day and month swapped. */
  isSwappable?: true;
  /** Nothing is set from these words, so a weekday that contradicts its date need not be asked about. */
  isOnlyMentioned?: true;
  holiday?: string;
  period?: CalendarPeriod;
  /** As ISO 8601 counts them. */
  weekNumber?: number;
  /** One ring comes on its first day, and a repeat starts and ends with it. */
  range?: DayRange;
  /** Several dates or offsets, which share all the other parts. */
  listed?: TimeParts[];
  /** From now: "in 20 minutes". */
  offset?: Length;
  /** From the moment that the other parts name: "2 days before". */
  shift?: Length;
  /** The weekday just before (-1) or after (1) the day that the other parts name. */
  nearest?: { weekday: Weekday; direction: number };
  /** A day that is no workday gives way to the workday on this side of it. */
  toWorkday?: Slot['toWorkday'];
  /** It comes after the moment that was named before it: "and again at 10". */
  isLater?: true;
  /** A length that says nothing of when: "10 minutes". */
  length?: Length;

  repeats?: true;
  /** Counted in days or more. */
  every?: { amount: number; unit: 'day' | 'workday' | 'week' | 'month' | 'year' };
  /** "The last day of every quarter" means the calendar's quarters, not every third month from now. */
  followsQuarters?: true;
  everySeconds?: number;
  minutePastHour?: number;
  timesADay?: number;
  /** "Twice a week" cannot be placed until that many days are named. */
  needsDays?: number;
  fromCompletion?: true;
  window?: [Clock, Clock];
  starting?: TimeParts;
  /** An interval counts from here: "last dose at 6am". */
  lastAt?: Clock;
  /** A repeat counts from this past day: "last one was feb 12". */
  lastOn?: TimeParts;
  /** Its first day, which is past: "started on Saturday". */
  startedOn?: TimeParts;
  until?: TimeParts;
  lasting?: Length;
  count?: number;
  except?: TimeParts[];
  /** Weekdays with a time of their own: "(weekdays at 3,) thursdays at 1 instead". */
  instead?: TimeParts[];
  /** "4 on, 4 off" */
  rota?: { daysOn: number; daysOff: number };

  /** Time words that name no moment: "later". */
  isUnspecific?: true;
  /** Shaped like a time, but impossible or not understood. */
  isUnreadable?: true;
  /** As likely to be part of the title: the "at 5" of "at 5 boxes". */
  isDoubtful?: true;
}

export interface Setting {
  context: TimeContext;
  /** A time is expected, as in an answer to "when?" or after "alarm", so a bare "6" is one. */
  expectsTime: boolean;
  /** The words are the start or end of a repeat, which reads any "to …" after them itself. */
  isLimit?: true;
}

export interface Surroundings extends Setting {
  /** The preposition just before, which has already been taken. */
  lead: string | null;
  /** The earlier parts of the same phrase. */
  soFar: TimeParts;
}

/** Reads one phrase form at the cursor. */
export type Recogniser = (cursor: Cursor, surroundings: Surroundings) => TimeParts | null;

/** As a `holiday`, it stands for all public holidays. */
export const ANY_HOLIDAY = '*';

export const UNREADABLE: TimeParts = { isUnreadable: true };

export function atDayPart(name: DayPart['name'], shiftMinutes = 0): TimeParts {
  return { dayParts: [{ name, shiftMinutes }] };
}

export function namesDay(parts: TimeParts): boolean {
  const { daysAhead, weekdays, monthDays, month, holiday, period, range, listed, offset } = parts;
  return (daysAhead ?? weekdays ?? monthDays ?? month ?? holiday ?? period ?? range ?? listed ?? offset) !== undefined;
}

export function namesTimeOfDay(parts: TimeParts): boolean {
  return (parts.clocks ?? parts.dayParts ?? parts.window) !== undefined;
}

export function isEmpty(parts: TimeParts): boolean {
  return Object.keys(parts).length === 0;
}

/** "Every weekday for 15 minutes" is how long each one takes, where "every 20 minutes for 2 hours" is a limit. */
export function lengthOfEach(parts: TimeParts): Length | undefined {
  const { lasting, everySeconds, minutePastHour, repeats, weekdays, clocks } = parts;
  const goesByDays = !everySeconds && minutePastHour === undefined && (repeats ?? weekdays ?? clocks) !== undefined;
  return goesByDays && lasting && isElapsed(lasting) && lasting.seconds < DAY_SECONDS ? lasting : undefined;
}

/** A time of day that has a first day, though no word says that it repeats. */
export function mayGoOnDaily(parts: TimeParts): boolean {
  const { repeats, starting } = parts;
  return !repeats && starting !== undefined && namesDay(starting) && namesTimeOfDay({ ...starting, ...parts });
}
