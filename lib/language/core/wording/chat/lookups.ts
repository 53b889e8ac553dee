import type { Target } from '@/lib/language/core/reading';
import type { TimeContext } from '@/lib/time/context';
import type { Recurrence } from '@/lib/time/recurrence-rule';
import type { Period } from '@/lib/time/when';
import type { FateName } from './changes';

/** Answers to questions about what is set, and what rang. */
export interface LookupWording {
  nothingFound(target: Target): string;
  nothingFoundToChange(target: Target): string;
  /** To a question, which may not be about an item at all. */
  noAnswer(target: Target): string;
  theClosest: string;
  youHave(lines: string[], total: number): string;
  withRepeat(line: string, repeat: Recurrence, context: TimeContext): string;
  ringsIn(title: string, atMs: number, context: TimeContext): string;
  ringsLeft(title: string, count: number, lastMs: number, context: TimeContext): string;
  waiting(lines: string[], total: number): string;
  rangLine(title: string, atMs: number, fate: FateName | undefined, context: TimeContext): string;
  /** `isAskedPeriod` is false for the last day, which is looked at when nothing waits. */
  rang(lines: string[], total: number, isAskedPeriod: boolean): string;
  clash(title: string, lines: string[]): string;
  stillSet(lines: string[]): string;
  /** @param lengthless The first few of the `total` items that lie in those hours and have no length. */
  gaps(days: { hours: Period; gaps: Period[] }[], lengthless: string[], total: number, context: TimeContext): string;
  taken(lines: string[], total: number): string;
  /** @param justBefore Items with no length that begin shortly before. */
  free(period: Period, justBefore: string[], context: TimeContext): string;
}
