import type { Period } from '@/lib/time/when';
import type { ChangeRequest, NewItem } from './reading';

/** A list, as the words name it. The inbox's name is empty, and null is "the list" that was just spoken of. */
export type ListName = string | null;

/** What the words ask of the user's lists and to-dos. */
export type ListTalk = {
  /** They can mean nothing else, so they are answered even if no list or item fits. */
  isPlain: boolean;
} & (
  | { does: 'show-lists' }
  /** With `thing`: "is milk on the shopping list?". `otherName` is tried if there is no `list`. */
  | { does: 'show'; otherName?: string; list: ListName; thing?: string }
  /** `saysAdd` is of "add juice", unlike "and juice". */
  | { does: 'add'; list: ListName; items: NewItem[]; saysAdd: boolean }
  /** Things that have run out, for whichever list the user shops by. */
  | { does: 'buy'; items: NewItem[] }
  /**
   * `things` is each way to cut the words into names. With none, it is all that the list holds.
   * With `hasBought` they say so, which does not finish "return the shoes".
   */
  | { does: 'tick' | 'remove'; list?: ListName; things: string[][]; except?: string[]; hasBought: boolean }
  /** `name` is null for "it". */
  | { does: 'file'; name: string | null; list: string; mayStartList: boolean }
  | { does: 'rename'; name: string | null; title: string }
  /** A kept fact has changed. `name` is what it is about. */
  | { does: 'new-value'; name: string; value: string; isFigure: boolean }
  /** An address by itself, which is the link of what was just set. */
  | { does: 'link'; name: null; url: string }
  /** With `mayStandAlone` the words point at no item: "note: the gate code is 4471". `subject` is "the gate code". "My gate code" is a fact of one's own. */
  | { does: 'note'; name: string | null; notes: string; mayStandAlone?: boolean; subject?: string; isOwnFact?: boolean }
  /** "Friday's" may be the one just gone or the coming one, so there may be two periods. */
  | { does: 'note-occurrence'; name: string; periods: Period[]; clockMinutes: number[]; notes: string }
  /** A question that an item's title or notes may answer. `words` are those that say what is asked about, or with `mayNameItem` only the item. */
  | {
      does: 'look-up';
      words: string;
      asksIfSet: boolean;
      asksOwnDeed: boolean;
      mayNameItem: boolean;
      numberOf?: string;
    }
  | { does: 'length'; name: string | null; minutes: number }
  /** A move that also gives a length. `isTimeAlone` words are only about what was just set. */
  | { does: 'retime'; request: ChangeRequest; minutes: number; isTimeAlone: boolean }
  | { does: 'show-notes'; name: string | null }
  | { does: 'clear-time'; name: string | null }
);
