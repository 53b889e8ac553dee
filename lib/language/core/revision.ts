/** What a message says about one stored item, once it has been read beside that item. */

import type { Weekday } from '@/lib/time/recurrence-rule';
import type { Period } from '@/lib/time/when';
import type { Target } from './reading';
import type { TimeParts } from './time-parts';

/** Whatever `parts` leave out stays as it is: the day, the hour, the zone, the repeat. */
export interface NewTime {
  type: 'new-time';
  parts: TimeParts;
  /** The moment that is to change: "tomorrow's", "(not) 8pm". */
  which?: TimeParts;
  scope: Target['scope'];
  /** If the item does not ring on the day that `which` picks, the one that waits for an answer moves there. */
  orWaiting?: boolean;
  /** It mends what was just said, so "thursday" is in the item's own week. */
  isCorrection: boolean;
  /** The words put it off, so "friday" is not one before its own day. */
  isPutOff?: boolean;
  /** The start of the day on which a repeat's new hour begins. */
  fromMs?: number;
}

export type Revision =
  /** "Stop the evening dose" */
  | { type: 'drop-hours'; hours: [number, number] }
  /** "Only at 8am" */
  | { type: 'only-at'; parts: TimeParts }
  | NewTime
  /** "And 8pm", "also saturdays". */
  | { type: 'add-to-repeat'; parts: TimeParts }
  /** "On wednesdays it's 1:45". */
  | { type: 'vary'; weekdays: Weekday[]; parts: TimeParts }
  /** Another hour for each occurrence in these periods: "at 10 next week". */
  | { type: 'for-a-while'; parts: TimeParts; periods: Period[] }
  /** Later, or with negative seconds earlier. */
  | { type: 'shift'; seconds: number; which?: TimeParts; isOfSeries?: boolean }
  /** It is not to ring in these periods, or in those `hours` of them. With `isHold`, it is only to wait, so nothing may be deleted. */
  | { type: 'call-off'; periods: Period[]; hours?: [number, number]; isHold: boolean }
  /** A course ends so many days later, or with a negative number earlier. */
  | { type: 'lengthen'; days: number }
  /** A repeat's hours are counted from now. With `isDone`, what waits has just been done. */
  | { type: 'count-afresh'; isDone: boolean }
  | { type: 'skip-next'; count: number }
  /** "The dentist is cancelled", with no date. */
  | { type: 'end'; isForGood?: boolean }
  | { type: 'done' }
  /** Of a countdown. */
  | { type: 'add-time' | 'new-length'; seconds: number }
  | { type: 'retitle'; title: string }
  /** It sounds like a change, and no more can be said. */
  | { type: 'unclear' };

export interface RevisionReading {
  revision: Revision;
  /** How many words of the title it says. With none, it is about the item that was last spoken of. */
  wordsNamed: number;
  /** The words that were used may have meant something else. */
  isGuess: boolean;
  /** Its name is joined to another by "and". */
  isOneOfSeveral: boolean;
  /** It is meant for each item that it fits: "they're all at 11". */
  isOfAll: boolean;
  /** The words that played no part, in case they matter. */
  unused?: string;
}

/** An item's place in the conversation. */
export interface Standing {
  /** The last turn was about it, and no other. */
  isSpokenOf: boolean;
  /** That turn changed nothing, so its change may have lacked only a time. */
  isLeftOpen: boolean;
  /** It is still being set up. */
  isJustSet: boolean;
  /** The message that set it, if that was the last. */
  setBy?: string;
}
