/**
 * All that a language other than English has to supply to be read: its words, and a few small recognisers. Patterns are
 * written in the language's real spelling, and match with or without accents. An apostrophe or a hyphen parts words.
 */
import type { Chrono } from 'chrono-node';
import type { Unit } from '@/lib/language/core/length';
import type { Pattern } from '@/lib/language/core/pattern';
import type { ChangeRequest, Target } from '@/lib/language/core/reading';
import type { TimeParts } from '@/lib/language/core/time-parts';
import type { Token } from '@/lib/language/core/tokens';
import type { LanguageCode } from '@/lib/time/context';
import type { Weekday } from '@/lib/time/recurrence-rule';

/** The longest match wins. */
export type Table<Meaning> = Record<Pattern, Meaning>;

/** What a preposition says of the time after it. `on` has an article, so that a bare number after it is a day. */
export type Lead = 'at' | 'on' | 'in' | 'for';

/**
 * With a length that is not the timer's own, `remove` takes time off, and otherwise it deletes. Anything can be added,
 * so `add` is a change only with a length or the word for time.
 */
export type Action = Exclude<ChangeRequest['type'], 'rename' | 'amend'> | 'add' | 'remove';

export interface TimeWords {
  and: Pattern;
  /** Opens a phrase that may only say which thing is meant: "the meeting (of) Friday". */
  of: Pattern;
  /** Looks like a time, and is none: "good morning". */
  notTime: Pattern;
  /** Makes a number an hour of the day, and nothing else. */
  oclock: Pattern;
  /** Follows both an hour of the day and a number of hours. */
  hourMark: Pattern;
  /** Between minutes and the hour that they come after, or before. */
  minutesPast: Pattern;
  minutesTo: Pattern;
  /** Between an hour and the minutes that are added, or taken off. */
  plusMinutes: Pattern;
  minusMinutes: Pattern;
  /** After a number, shows that it is no time: "euros". */
  counted: Pattern;
  /** So do these, unless more than the number shows an hour: "um 8 Tabletten nehmen". */
  things: Pattern;
  ordinalMark: Pattern;
  /** "(the) day (5)" */
  dayWord: Pattern;
  /** Between a date's fields. */
  dateOf: Pattern;
  endOf: Pattern;
  ofTheMonth: Pattern;
  /** Before or after a weekday. */
  next: Pattern;
  coming: Pattern;
  last: Pattern;
  /** Weekdays' short forms that are also words or names. */
  alsoWords: Pattern;
  /** After a length: "from now", "long". */
  later: Pattern;
  lasting: Pattern;
  /** After a length, at a clause's end, it asks for a warning: "earlier". */
  beforehand: Pattern;
  /** Where one word is both "hour" and "o'clock", these show a length: "(deux heures) après le repas". */
  afterAThing?: Pattern;
  /** A word for "next" that, after its noun, may count from the item that is moved and not from today. */
  following?: Pattern;
  /** One word or phrase for a day beforehand: "la veille". */
  dayBefore: Pattern;
  every: Pattern;
  /** Before a weekday, an article that always means each week, and one that may. */
  eachWeekday: Pattern;
  maybeEachWeekday: Pattern;
  /** After a day or a week: "out of two". */
  everyOther: Pattern;
  /** A repeat after "reminder", but part of the name in "annual review". */
  repeatAdjective: Pattern;
  times: Pattern;
  per: Pattern;
  from: Pattern;
  /** Opens a range of dates. */
  fromDay: Pattern;
  to: Pattern;
  starting: Pattern;
  until: Pattern;
  except: Pattern;
  /** Left in a title, any of these is a doubt. */
  timeWords: Pattern;
  /** So are these, unless an hour is given: "after", "when". */
  relative: Pattern;
  morningThings: Pattern;
  eveningThings: Pattern;
}

export interface RequestWords {
  /** Articles, prepositions and pronouns. They name nothing, and show which language a message is in. */
  small: Pattern;
  article: Pattern;
  indefinite: Pattern;
  courtesy: Pattern;
  /** "remind me", "don't forget", anywhere in a message. */
  remind: Pattern;
  /** The same in two pieces, with the time between them. A `…` parts them. */
  remindApart: Pattern;
  wake: Pattern;
  /** Before "a timer" or "an alarm", or after it at the end. */
  set: Pattern;
  /** Taken off a title's start, its end, and from just before its last word. */
  titleStart: Pattern;
  titleEnd: Pattern;
  beforeVerb: Pattern;
  /** "called" */
  naming: Pattern;
  /** Stands for any item, and is no part of its name: "appointment". */
  anyItem: Pattern;
  pronoun: Pattern;
  all: Pattern;
  soonest: Pattern;
  latest: Pattern;
  thisOnce: Pattern;
  forGood: Pattern;
  /** Before the new time of something that is moved. */
  destination: Pattern;
  sameHour: Pattern;
  /** "time", where no amount is given. */
  someTime: Pattern;
  more: Pattern;
  less: Pattern;
  /** "no, rather…", and of a stored item "after all". */
  correction: Pattern;
  /** Opens the reason for an order, which names nothing. */
  because: Pattern;
  undo: Pattern;
  notNow: Pattern;
  yes: Pattern;
  no: Pattern;
  noTime: Pattern;
  /** Opens a question. */
  asking: Pattern;
  timeLeft: Pattern;
  /** Asks what is set, with no noun. `show` does so with one. */
  agenda: Pattern;
  show: Pattern;
  /** Words of a question that are no part of a name. */
  questionFiller: Pattern;
  /** Opens an order that only another kind of assistant could carry out: "play". */
  otherOrder: Pattern;
  /** "I have to", "I have": what follows is the user's task or appointment. */
  ownsTask: Pattern;
  /** Of those, the ones that only a task can follow. */
  must: Pattern;
  /** "is": of a thing with an hour, it sets a reminder. */
  is: Pattern;
  /** Worth a reminder even with no hour, in any sentence: "birthday". */
  occasion: Pattern;
  /** A subject or a verb that makes the words a remark. */
  remark: Pattern;
  past: Pattern;
  negation: Pattern;
  /** Opens a report of what was done: "I have". */
  didIt: Pattern;
  /** In such a report, a verb that fits any task: "taken", "done". */
  anyDeed: Pattern;
  /** In a question about the record, that a dose was had: "taken", "given", "got". */
  hadDose: Pattern;
  /** The other words of such a question that name nothing: "has", "her", "yet". */
  hadDoseFiller: Pattern;
  /** Says that something was not done: "forgot", "missed". */
  missed: Pattern;
  /** Says that something is to be later than it was: "is delayed". */
  delayed: Pattern;
}

export interface TimeTables {
  numbers: Table<number>;
  ordinals: Table<number>;
  /** Before a unit: "half an". */
  fractions: Table<number>;
  /** After a unit: "and a half". */
  extraFractions: Table<number>;
  units: Table<Unit>;
  leads: Table<Lead>;
  /** The minutes that words add to the hour after them, and to the hour before them. */
  beforeHour: Table<number>;
  afterHour: Table<number>;
  namedHours: Table<number>;
  weekdays: Table<Weekday>;
  shortWeekdays: Table<Weekday>;
  /** "Mondays" */
  eachWeekdays: Table<Weekday>;
  /** Phrases that are times wherever they stand. */
  times: Table<TimeParts>;
  /** Parts of the day that are times only beside another time. */
  dayParts: Table<TimeParts>;
}

export interface RequestTables {
  nouns: Table<{ kind: NonNullable<Target['kind']>; isPlural?: true }>;
  /** At a message's start, and at its end. A `…` in a pattern parts a verb from its particle at the end. */
  leadingVerbs: Table<Action>;
  trailingVerbs: Table<Action>;
  clockQuestions: Table<'time' | 'date'>;
  smallTalk: Table<'greeting' | 'help' | 'thanks' | 'assent'>;
}

export type Tables = TimeTables & RequestTables;

export interface Lexicon {
  language: LanguageCode;
  words: TimeWords & RequestWords;
  tables: Tables;
  chrono: { strict: Chrono; casual: Chrono };
  /** A date as chrono-node's locale reads it. */
  dateText(day: number, month: string): string;
  /** Without accents already. For spellings that differ in more. */
  spell?(word: string): string;
  /** Nouns that only their accent tells from a small word. */
  keepsAccent?: string[];
  /** Words that are read as two, in its two groups. */
  compound?: RegExp;
  /** People write 18:15 for the evening, so 6:15 is the morning. */
  writes24Hours: boolean;
  /** A number right after a weekday is its date, rather than an hour. */
  datesFollowWeekdays: boolean;
  /** Whether the words are a task, as an infinitive shows. */
  isTask(tokens: Token[]): boolean;
  /** The letters that a past form shares with its infinitive. Null if it is no past form. */
  stemOfDeed(token: Token): string | null;
  /** Opens a message that asks to be reminded, and one that snoozes. */
  says: { remind: string; snooze: string };
}
