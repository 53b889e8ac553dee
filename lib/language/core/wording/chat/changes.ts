import type { ChangeRequest } from '@/lib/language/core/reading';
import type { TimeContext } from '@/lib/time/context';

export type ChangeKind = ChangeRequest['type'] | 'create';

/** How an occurrence ended. */
export type FateName = 'done' | 'opened' | 'snoozed' | 'moved' | 'skipped' | 'missed' | 'cancelled';

/** Some occurrences of a repeat that a change has touched. */
export interface TouchedOccurrences {
  title: string;
  fate: FateName;
  /** Oldest first. */
  momentsMs: number[];
  /** When the one that was put off now rings. */
  postponedToMs?: number;
  nextAtMs?: number;
}

/** Confirmations. Each `sentences` says where the items now stand. */
export interface ChangeWording {
  changed(kind: ChangeKind, sentences: string[]): string;
  /** Of items that are gone, or too many to describe. */
  changedByName(kind: ChangeKind, titles: string[]): string;
  occurrences(touched: TouchedOccurrences, context: TimeContext): string;
  noLongerUrgent: string;
  noLongerNags: string;
  noLongerWarns: string;
  noSuchWarning(title: string): string;
  whichWarning(title: string): string;
  /** Of items that were counted from something that has moved. */
  moveAlong(titles: string[]): string;
  /** The same, where that thing is no item, and so it is not known how far it has moved. */
  onlyCountedFrom(titles: string[]): string;
  cancelled(title: string): string;
  undid(label: string, sentences: string[]): string;
  silenced(titles: string[]): string;
  hasNoEnd(title: string): string;
  heldByQuietHours(untilMs: number, context: TimeContext): string;
  hasJustPassed(atMs: number, context: TimeContext): string;
  isLaterAlready(title: string): string;
  stillRepeats(title: string): string;
  nothingIsRinging: string;
  ringsThenAnyway: string;
  declined: string;
  nothingChanged: string;
  leftAlone(titles: string[]): string;
  /** Of what rang and was not answered. */
  cleared(titles: string[], someRepeat: boolean): string;
  notPaused(titles: string[]): string;
  doesNotRingThen(title: string): string;
  unreadableTime(words: string): string;
  noPageToLeadTo: string;
  noLongerOpen: string;
}
