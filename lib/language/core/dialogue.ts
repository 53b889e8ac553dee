/** What a language must read beyond single requests: words whose meaning depends on what was said or set before. */

import type { TimeContext } from '@/lib/time/context';
import type { Recurrence } from '@/lib/time/recurrence-rule';
import type { When } from '@/lib/time/when';
import type { Clause } from './clause';
import type { DoneReport, ReportFit } from './done-report';
import type { Length } from './length';
import type { ListTalk } from './list-talk';
import type { ChangeRequest, NewItem, Request } from './reading';
import type { RevisionReading, Standing } from './revision';
import type { TimeParts } from './time-parts';
import type { Span } from './tokens';

/** What the grammar may know of a stored item. */
export interface KnownItem {
  kind: NewItem['kind'];
  title: string;
  isUntitled: boolean;
  /** Its next moment. */
  atMs: number;
  setAtMs: number;
  /** It was set for a day, so its hour is only the default one. */
  isVague: boolean;
  /** It has rung, and has had no answer. */
  isWaiting: boolean;
  repeat?: Recurrence;
}

/** A time that is counted from a stored item's. */
export interface Counting {
  /** Null for the item last spoken of. */
  name: string | null;
  /** As they were typed: "3 hours before". */
  words: string;
  span: Span;
  /** "An hour later" may also count from now, which is unlikely after a word such as "then". */
  mayBeFromNow?: 'likely' | 'unlikely';
  /** "Before that" and "later" go on from the very last item, even if that was itself counted from another. */
  isOfLast: boolean;
  /** One for each ring. */
  shifts: Length[];
  /** The time of day to ring at, if the words give one. */
  hour: TimeParts;
  /** It is to ring each time that the item does, and with `every` the words say how often that is. */
  repeats: boolean;
  every?: TimeParts['every'];
}

/** The parts of a title such as "leave (the flight is at 6)" or "leave 3 hours before the flight". */
export interface Anchored {
  task: string;
  anchor: string;
}

export interface InMind {
  /** Those that have just rung, and wait for an answer. */
  rung: KnownItem[];
  /** One that was just set, and that the last message set or changed. */
  item?: KnownItem;
  /** The message that set it, if that was the last. */
  setBy?: string;
}

/** Hints at what kind of message this is. They only ever raise a doubt, and never decide a time. */
export interface Cues {
  /** "remind me", "set an alarm" */
  asksForOne: boolean;
  /** "late checkout", "set the dentist for 4": a change, if an item has that name. */
  hintsAtChange: boolean;
  /** It has a subject or a verb such as "is", unlike "dentist friday". */
  isSentence: boolean;
  /** "I have to", "we need" */
  ownsATask: boolean;
  /** "buy", "call" */
  opensWithTask: boolean;
  /** "10 more minutes" */
  saysMore: boolean;
  endsWithInstead: boolean;
  saysIt: boolean;
  /** "from now on", "that's the last" */
  isNews: boolean;
  /** It opens with "oops" or the like, or speaks of "the other one". */
  corrects: boolean;
  /** "Waiting on Sam, remind me tomorrow" may be about what has just rung. */
  givesOnlyAReason?: boolean;
  /** "from now on" */
  isForGood?: boolean;
  isQuestion: boolean;
  /** "what day is the vet", which the item's next time answers. */
  asksWhen: boolean;
  /** "should I move it", "maybe I'll cancel" */
  weighsAChange: boolean;
}

/** A request for something that was deleted. */
export interface RestoreWords {
  /** What it may be called, the likeliest first. With none, it is whatever was deleted last. */
  names: string[];
  /** The words can mean nothing else, even if no such thing was deleted. */
  isPlain: boolean;
}

export interface ReasonedSkip {
  request: ChangeRequest;
  note: string;
}

export type SmallTalk = 'greeting' | 'help' | 'thanks' | 'assent';

export interface Dialogue {
  cuesIn(text: string): Cues;
  /** The message cut where one request may end and another begin, each part read by itself. */
  clausesOf(message: Clause, context: TimeContext): (Clause & Span)[];
  /** Whether a clause that asks for nothing also leaves the others as they are: "I'm so behind". */
  isAside(clause: Clause): boolean;
  /** "Not friday" names a time in order to rule it out. */
  withoutDeniedTimes(text: string, context: TimeContext): string;
  /** Whether the words are a time of day and no more. */
  isTimeOfDay(text: string): boolean;
  /** "After dinner", whose hour is only a guess. */
  namesAMeal(text: string): boolean;
  /** The request that a time alone stands for while something rings. */
  snoozeWords(said: Clause, inMind: InMind, context: TimeContext): string | undefined;
  /** The time of "remind me again in 20 minutes", which names nothing to be reminded of. */
  readAgain(text: string, context: TimeContext): When | undefined;
  /** "Done, next one in 6 months". With no name, it is about what has just rung. */
  readDoneAndAgain(text: string, context: TimeContext): { name?: string; when: When } | undefined;
  /** Whether a title names a task that opening its page does not finish. */
  asksMoreThanALook(title: string): boolean;
  /** The answer to "is this a change, or something new?". */
  readChangeOrNew(text: string): 'change' | 'new' | undefined;
  /** A second alarm beside the one that was just set. */
  readBackupAlarm(said: Clause, first: KnownItem, context: TimeContext): Request | undefined;
  /** What the words ask of the item that was just set. */
  readFollowUp(said: Clause, inMind: InMind, context: TimeContext): Request | undefined;
  /** What the words say about that stored item, if anything. */
  readRevision(text: string, item: KnownItem, standing: Standing, context: TimeContext): RevisionReading | null;
  /** Whether the words begin to say what a reminder is for: "to call the vet". */
  opensTitle(text: string): boolean;
  /** Of "leave 3 hours before the flight", what is counted and from what. */
  readCounting(text: string, context: TimeContext): Counting | undefined;
  /** The title less "2 hours after that", which says nothing once the talk has moved on. */
  countedTitle(title: string, counting: Counting): string | null;
  /** Undefined unless the title says what its moment was counted from. */
  anchorIn(title: string, atMs: number, context: TimeContext): Anchored | undefined;
  /** Whether the message counts one of its times from another: "…, check in a day before". */
  countsWithin(text: string): boolean;
  /** "The flight", of "leave for the flight". */
  purposeOf(title: string): string | undefined;
  /** What a title has to do with a journey, if anything. */
  partInJourney(title: string): 'is-it' | 'leads-up' | undefined;
  /** "Flight to Oslo" is the flight, but "book the flight" is not. */
  isTheThing(title: string, name: string): boolean;
  /** Of "I fed the cat", what was done. */
  readDoneReport(said: Clause, context: TimeContext): DoneReport | undefined;
  /** Whether what was done is the task in that title. */
  tellsOf(deed: string, title: string): ReportFit;
  /** An invoice is sent once, but a cat is fed again and again. */
  isDoneOnlyOnce(deed: string): boolean;
  /** Each thing that the words could ask of lists and to-dos, the likeliest first. */
  readListTalk(text: string, context: TimeContext): ListTalk[];
  tellsAFactToKeep(text: string): boolean;
  /** The title with some of its words changed, or else the new words alone. */
  withWordsSwapped(title: string, old: string, wanted: string): string;
  /** The two orders of a message that changes a list and asks for something else too. */
  ordersAboutAList(text: string, context: TimeContext): [string, string] | undefined;
  /** Whether two names are those of one list: "groceries" and "Grocery". */
  isSameList(name: string, other: string): boolean;
  /** "The contract", "do the contract" and "the contract is due" speak of something that the listener knows of. */
  knownThingIn(title: string): string | undefined;
  /** "Milk" and "buy stamps", unlike "return the shoes". */
  isThingToBuy(title: string): boolean;
  /** An answer to "when?" such as "no time" or "some day". */
  wantsNoTime(text: string): boolean;
  /** The title of the to-do that the words could be, if they are no question or remark. */
  asToDo(text: string, context: TimeContext): string | null;
  /** "Dad seemed confused last night" */
  isAboutThePast(text: string, context: TimeContext): boolean;
  /** "Skip tonight's pill, the doctor said so": the request, which may only come to a skip, and its reason. */
  readReasonedSkip(text: string, context: TimeContext): ReasonedSkip | undefined;
  readRestore(text: string): RestoreWords | undefined;
  smallTalkIn(text: string): SmallTalk | undefined;
  /** "ok", or a remark about "it": while something rings, they may be meant for that. */
  mayAnswerPing(text: string): boolean;
  isAboutASetting(text: string): boolean;
}
