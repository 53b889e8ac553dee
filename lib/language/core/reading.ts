import type { LanguageCode } from '@/lib/time/context';
import type { Period, When } from '@/lib/time/when';
import type { Length } from './length';
import type { TimeParts } from './time-parts';
import type { Span } from './tokens';

/** One more ping on the same item. */
export interface ExtraPing {
  /** `start`: "flip at 10". `end`: "warn me 2 hours before", "when 2 minutes are left". */
  from: 'start' | 'end';
  seconds: number;
  /** Whole days before the end, counted on the calendar ahead of `seconds`, so that DST keeps the clock time. */
  days?: number;
  text: string | null;
}

export interface NewItem {
  /** `tab` is "snooze this tab until…". */
  kind: 'reminder' | 'alarm' | 'countdown' | 'tab';
  title: string | null;
  /** Null while the time, or a countdown's length, is missing. */
  when: When | null;
  /** With no `when`, what the words did say. The answer to "when?" adds to it. */
  partlyRead?: TimeParts;
  /** What else the time words could mean, likeliest first. */
  alternatives: When[];
  /** A countdown's length. */
  seconds: number | null;
  extraPings: ExtraPing[];
  nagMinutes: number | null;
  urgent: boolean;
  /** The words point at the open page: "this tomorrow", "read this page on friday". */
  aboutPage: boolean;
  /** An alarm that was asked for with "wake me", which names it if nothing else does. */
  wakes?: boolean;
  /** It needs no time, so without one it is stored as a to-do rather than asked about. */
  isToDo?: true;
  list?: string;
  notes?: string;
  /** An address that was typed. */
  url?: string;
  /** How long the thing itself takes. */
  durationMinutes?: number;
}

/** Which timers the words pick. With nothing set, whichever is meant by "it". */
export interface Target {
  /** The naming words, less articles and "timer" or "reminder". */
  name: string | null;
  /** `reminder` takes in alarms too. */
  kind: 'countdown' | 'reminder' | 'alarm' | null;
  /** "that reminder", "them": what was just spoken of. */
  pointsBack: boolean;
  /** "the 10 minute one" */
  lengthSeconds: number | null;
  /** "my 7am alarm": each time of day, in minutes, that the words could mean. */
  clockMinutes: number[];
  /** "tomorrow's", "this week" */
  period: Period | null;
  /** "the second one" is 2, "the last one" is -1. */
  position: number | null;
  /** "the next one", "my next alarm" */
  soonest: boolean;
  overdue: boolean;
  /** "all", "every", "both" or a plural. */
  all: boolean;
  /** Of a repeat, when the words say: "just this once", "from now on". */
  scope: 'occurrence' | 'series' | null;
  /** "the rest": all but those that were just spoken of. */
  isRest?: true;
  /** "(everything) except the vet" */
  except?: Target[];
  /** "the bank and the vet" may be two names. */
  each?: Target[];
  /** Words that narrow it in a way that the other fields cannot hold. */
  unread?: string;
}

/** What changes about how a timer rings. Whatever is left out stays. */
export interface Amendment {
  urgent?: boolean;
  /** Null stops the nagging. */
  nagMinutes?: number | null;
  warnings?: ExtraPing[];
  /** The warnings to take away. "The warning" is its `only` one. */
  withoutWarnings?: ExtraPing[] | 'only' | 'all';
}

export type ChangeRequest =
  /**
   * `seconds` is null when no amount was given. "Push it back an hour" adds. With `daysLonger`, a course is to
   * end later. `length` has the months or working days that `seconds` only estimates.
   */
  | { type: 'add-time' | 'take-time'; target: Target; seconds: number | null; daysLonger?: number; length?: Length }
  | { type: 'pause' | 'resume' | 'restart' | 'done' | 'skip'; target: Target }
  /** With `isAwake`, an alarm has done its job. */
  | { type: 'silence'; target: Target; isAwake?: true }
  /** With `isLoose` the words need not mean deleting: "clear it", "forget them". */
  | { type: 'cancel'; target: Target; isLoose?: true }
  /** `to` stays words, since what "6" or "thursday" means depends on the timer that is picked. */
  | { type: 'snooze' | 'move'; target: Target; to: string | null }
  | { type: 'rename'; target: Target; title: string | null }
  /** `orCancel` is for "cancel the storm warning", if an item has that name. */
  | ({ type: 'amend'; target: Target; orCancel?: Target } & Amendment);

export type Request =
  /**
   * `orChange`: what the same words ask if its target exists, as with "cancel gym tomorrow".
   * With `isFiled` they say where the items go, and so are about no stored one.
   */
  | { type: 'create'; items: [NewItem, ...NewItem[]]; orChange?: ChangeRequest; isFiled?: true }
  | ChangeRequest
  | { type: 'list'; target: Target }
  /** With `asksForLast`, it is "when did I last…". */
  | { type: 'was-done'; target: Target; asksForLast?: boolean }
  /** With `isOfCourse`, until a repeat's last ring. */
  | { type: 'time-left'; target: Target; isOfCourse?: true }
  | { type: 'what-rang'; period: Period | null }
  | { type: 'what-done'; period: Period }
  /** "Am I free at 1?" asks about one minute. */
  | { type: 'free'; period: Period }
  /** "When am I free?" is about working hours, unless it names an evening. */
  | { type: 'gaps'; period: Period; isAfterWork: boolean }
  /** "Never mind" reaches no further back than the last turn. */
  | { type: 'undo'; isOfLastTurn?: true }
  /** The time or date now, here (null) or elsewhere. */
  | { type: 'time-now'; asks: 'time' | 'date' | 'week' | 'zone'; zone: string | null }
  | { type: 'convert'; atMs: number; fromZone: string; toZone: string }
  | { type: 'zone-gap'; zone: string; otherZone: string }
  /** Counted from now and in days, unless the words say otherwise. */
  | { type: 'time-until'; when: When; fromMs?: number; countIn?: 'workday' | 'week' | 'month' }
  | { type: 'date-of'; when: When }
  | { type: 'unknown-place'; place: string }
  | { type: 'other' };

/** A time as chrono-node reads it, by itself. */
export interface SecondReading extends Span {
  text: string;
  /** The day and the clock, as far as the words state them. Empty for "in 20 minutes" or "morning". */
  parts: TimeParts;
}

/** Words that give reason to think that a new item is not what was meant. */
export interface DoubtedWords extends Span {
  because: 'unused-time' | 'fragment' | 'report' | 'negation' | 'other-language' | 'two-readings';
}

export interface Reading {
  request: Request;
  /** The moment that the text names, whatever is asked. */
  when: When | null;
  alternatives: When[];
  /** A countdown's length, or the amount to add, take off or snooze. */
  seconds: number | null;
  /** The words that were read as time, in order. */
  spans: Span[];
  /** Words that look like part of the time but could not be read: "on feb 30", "at 25:00", "every blue moon". */
  unread: Span[];
  /** With any, nothing may be stored until the user has seen the reading and taken it. */
  doubts: DoubtedWords[];
  /** Every time that chrono-node finds in the text, in order. One that is not among `spans` may raise a doubt. */
  secondReading: SecondReading[];
  /** Only if the text is plainly in another language than English. */
  language?: LanguageCode;
}

export const BLANK_ITEM: NewItem = {
  kind: 'reminder',
  title: null,
  when: null,
  alternatives: [],
  seconds: null,
  extraPings: [],
  nagMinutes: null,
  urgent: false,
  aboutPage: false,
};

/** The target of "it". */
export const BARE_TARGET: Target = {
  name: null,
  kind: null,
  pointsBack: false,
  lengthSeconds: null,
  clockMinutes: [],
  period: null,
  position: null,
  soonest: false,
  overdue: false,
  all: false,
  scope: null,
};

export type ClockQuestion = Extract<
  Request,
  { type: 'time-now' | 'convert' | 'zone-gap' | 'time-until' | 'date-of' | 'unknown-place' }
>;

export function isClockQuestion(request: { type: string }): request is ClockQuestion {
  return ['time-now', 'convert', 'zone-gap', 'time-until', 'date-of', 'unknown-place'].includes(request.type);
}
