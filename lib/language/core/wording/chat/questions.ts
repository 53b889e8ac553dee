import type { ChangeRequest, NewItem, Target } from '@/lib/language/core/reading';
import type { TimeParts } from '@/lib/language/core/time-parts';
import type { TimeContext } from '@/lib/time/context';
import type { When } from '@/lib/time/when';

/** Why the chat asks which item is meant. */
export type WhichReason =
  | { because: 'several' }
  | { because: 'near'; target: Target }
  | { because: 'done-report' }
  | { because: 'task-or-change'; change: ChangeRequest['type'] };

/** A change to one item, as it is offered. */
export type OfferedChange =
  | { does: 'cancel'; isSeries: boolean }
  | { does: 'skip'; momentsMs: number[] }
  | { does: 'done' }
  | { does: 'add-time' | 'restart'; seconds: number }
  | { does: 'rename'; to: string }
  /** With `fromMs`, only that occurrence. */
  | { does: 'move'; to: When; fromMs?: number };

/** What the chat asks, and the labels of the answers that it offers. A label must read as that answer if typed. */
export interface QuestionWording {
  /** A reply that offers one change always says, in the same words, how to take it. */
  withHowToAgree(reply: string): string;
  yes: string;
  no: string;
  undo: string;
  detail: Record<'amount' | 'title' | 'time', string>;
  /** With `unread`, the words that could not be read. */
  when(item: NewItem, unread: string[]): string;
  whenAfterPast(item: NewItem, atMs: number, context: TimeContext): string;
  whichDays(title: string | null, parts: TimeParts): string;
  isThatRight(unread: string[], atMs: number, context: TimeContext): string;
  which(reason: WhichReason, lines: string[], total: number): string;
  doneEarly(title: string, atMs: number, context: TimeContext): string;
  oneAtATime(requests: string[], unsure: string[]): string;
  /** Offers one clause of a message, whose other words are `unused`. */
  goByAlone(clause: string, unused: string): string;
  previewSeveral(requests: string[]): string;
  readsAsQuestion: string;
  rulesTimeOut: string;
  changeOrNew(state: string): string;
  offerReminder(title: string, timeWords: string): string;
  /** `unused` are the message's words that played no part in the offers. */
  isThisMeant(offers: string[], unused?: string): string;
  deleteThese(titles: string[], someRepeat: boolean): string;
  whatShouldChange(state: string, unused?: string): string;
  offerChange(title: string, change: OfferedChange, context: TimeContext): string;
  offerMove(title: string, timeWords: string): string;
  offerSnooze(title: string, timeWords: string): string;
}
