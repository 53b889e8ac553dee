/** What goes into the reading of a message, and what comes out. All of it is plain data. */

import type { FeatureCandidate, FeatureIntent } from '@/lib/features/intents';
import type { Counting, Cues, ReasonedSkip, RestoreWords } from '@/lib/language/core/dialogue';
import type { DoneReport } from '@/lib/language/core/done-report';
import type { ListTalk } from '@/lib/language/core/list-talk';

import type { ChangeRequest, DoubtedWords, NewItem, Reading, Request } from '@/lib/language/core/reading';
import type { Span } from '@/lib/language/core/tokens';
import type { Command } from '@/lib/store/command';
import type { LinkedPage, Timer } from '@/lib/store/rows';
import type { Choice, Turn } from '@/lib/store/turn';
import type { When } from '@/lib/time/when';
import type { CardEdit } from '../card';
import type { DraftCandidate, DraftIntent } from '../model/read-draft';
import type { Stretch } from './several';

export interface Message {
  text: string;
  /** Words that the user turned back into text. */
  plain?: Span[];
  /** Which of the first item's alternatives the user took. */
  alternative?: number;
  /** Answers "which one?". */
  timerId?: string;
  /** The button that was pressed, whose label is then the text. */
  pressed?: Choice | 'undo';
  /** What the user changed on the card that this takes, item by item. */
  cardEdits?: CardEdit[];
  page?: LinkedPage;
  /** The user has been told that a private window's page would be stored. */
  isWarned?: boolean;
  /** It is one request of a longer message, so it is not cut again. */
  isPart?: boolean;
  /** It came from the microphone. */
  spoken?: boolean;
  /** The hard limit, should the model take the turn. */
  budgetSeconds?: number;
  /** For a skill's line that is not for the rules: the model takes it, or its reply is known. */
  route?: 'model' | { reply: string };
  /** Of the schedule that sends it. */
  lastRunAtMs?: number;
}

/** A request about reminders and timers: the main job. */
export interface RequestIntent {
  type: 'request';
  request: Request;
  /** Set once it is known which timers are meant. */
  chosen?: Timer[];
}

/** What a message asks, whatever is stored. */
export type Intent =
  | RequestIntent
  | FeatureIntent
  | DraftIntent
  /** An offer that was taken with its button. */
  | { type: 'commands'; commands: Command[] }
  /** The card of a doubted reading is taken. */
  | { type: 'take-card'; turn: Turn; edits: CardEdit[] }
  /** "Yes" or "no" to the model's card. */
  | { type: 'card-answer'; turn: Turn; agrees: boolean }
  | { type: 'stop-model' }
  | { type: 'for-model' }
  | { type: 'fixed-reply'; reply: string }
  /** The user no longer wants what they were asked about. */
  | { type: 'declined' }
  | { type: 'about-a-setting' };

/** What the same words ask if something is stored that they fit: "start the sourdough", "I fed the cat". */
export type Candidate =
  | FeatureCandidate
  | DraftCandidate
  | Doubt
  /** "Add two minutes", during a run. */
  | { type: 'step-time'; request: ChangeRequest }
  /** "Cancel the gym and move the vet to 4". */
  | { type: 'several'; stretches: Stretch[] }
  /** "My eye is fine now, stop the drops", which makes no sense as a whole. */
  | { type: 'one-clause'; clauses: Stretch[] }
  /**
   * A correction, or news of a stored item. `request` is what the words ask by themselves. With `inPlaceOfList`, as in
   * "add apples to the groceries", they add to an item's title, unless there is a list of that name.
   */
  | { type: 'revision'; request: Request; onlyIfSure?: true; inPlaceOfList?: string }
  | ({ type: 'restore'; chosen?: Timer[] } & RestoreWords)
  | { type: 'done-report'; report: DoneReport; chosen?: Timer[] }
  | ({ type: 'reasoned-skip' } & ReasonedSkip)
  /** "Remind me again in 20 minutes". */
  | { type: 'once-more'; when: When }
  | { type: 'done-and-again'; name?: string; when: When }
  | { type: 'list-talk'; talk: ListTalk }
  /** "Cross off milk and add bread", as its two orders. */
  | { type: 'list-and-more'; texts: [string, string] }
  /** "Leave 3 hours before the flight". */
  | { type: 'counted-from'; item: NewItem; counting: Counting }
  /** An hour with no am or pm, which a flight of that day may settle. */
  | { type: 'before-a-journey'; items: [NewItem, ...NewItem[]] }
  /** "Cancel gym tomorrow" is a new task, unless an item of that name rings then. */
  | { type: 'task-or-change'; request: ChangeRequest; onlyIfSure?: true };

/** A new reminder that is offered, with the words that gave its time. */
export interface OfferedItem {
  title: string;
  when: When;
  timeWords: string;
}

/** A reason not to take a request as it was read. */
export type Doubt =
  | { type: 'question' | 'denied-time'; offers: OfferedItem[] }
  /** It may put off what has just rung, if anything has. */
  | { type: 'ring-or-new'; offers: OfferedItem[] }
  /** It may be news about a stored item, or one that has just rung. `moreSeconds` is of "10 more minutes". */
  | ({ type: 'change-or-new'; offers: OfferedItem[]; moreSeconds: number | null; mayAnswerRing: boolean } & Pick<
      Cues,
      'saysIt' | 'isNews' | 'corrects'
    >)
  /** Its clauses name more reminders than the whole does. */
  | { type: 'more-reminders'; spans: Span[] };

export interface MessageReading {
  intent: Intent;
  /**
   * In order. The first that fits what is stored takes the message in the intent's place.
   * They are read only when asked for, since they are half of the work, and a keystroke's preview needs none.
   */
  candidates(): Candidate[];
  /** The message that made the request: an earlier one, if this one answers a question. */
  source: Pick<Message, 'text' | 'plain' | 'page'>;
  /** The time words of this message, and those of them that could not be read. */
  spans: Span[];
  unread: Span[];
  /** Words of the source that keep a new item from being stored at once. */
  doubts: DoubtedWords[];
  /** The grammar's reading of the text by itself, with chrono-node's beside it. */
  byItself: Reading;
}

/** The part of a reading that the conversation so far decides. */
export interface InThread extends Pick<MessageReading, 'source' | 'spans' | 'unread'> {
  intent: RequestIntent | { type: 'declined' };
}
