import type { SmallTalk } from '@/lib/language/core/dialogue';

/** What kept a message from being understood. */
export type Lack = { of: 'answer' | 'time' | 'sense' | 'room' } | { of: 'task'; timeWords: string };

/** Replies to messages that ask for nothing that the rules know. */
export interface TalkWording {
  smallTalk: Record<SmallTalk, string>;
  notUnderstood(text: string, lacks: Lack): string;
  /** The message mentions an item, whose `state` is given. */
  notUnderstoodAbout(text: string, state: string, isRinging: boolean): string;
  /** The message only wonders about a change to an item. */
  /** To a remark about what has happened. */
  offerToKeep: string;
  offerToNote: string;
  onlyWondered(state: string): string;
  settingsAreElsewhere: string;
}
