/** What the chat gives a feature, and what it gets back. */

import type { NewItem } from '@/lib/language/core/reading';
import type { Command } from '@/lib/store/command';
import type { LinkedPage, OpenTimer, Timer } from '@/lib/store/rows';
import type { Present } from '@/lib/store/settings';
import type { Question, Turn } from '@/lib/store/turn';
import type { Outcome } from './outcome';

export interface OpenQuestion extends Question {
  timers: Timer[];
  /** Something is ringing, so "stop" is no answer. */
  isRinging?: boolean;
}

/** The part of the conversation that still colours the next message. */
export interface Thread {
  last?: Turn;
  question?: OpenQuestion;
  inMind?: TimersInMind;
}

export interface TimersInMind {
  /** Those that have just rung, and wait for an answer. */
  rung: OpenTimer[];
  /** One that was just set, and that the last message set or changed. */
  timer?: OpenTimer;
  /** The message that set it, if that was the last. */
  setBy?: string;
}

export interface ChatContext {
  present: Present;
  thread: Thread;
  attachedPage?: LinkedPage;
  /** The page in front of the user. */
  currentPage?: LinkedPage;
  /** A schedule sends the message, and may change nothing that is stored already. */
  isUnattended?: boolean;
  /** Of the schedule that sends the message. */
  lastRunAtMs?: number;
}

/** What a message will do. Making one stores nothing. */
export interface Decision {
  /** A line for the preview. */
  preview?: string;
  /** The items that it will set, where they are not those of the message's own request. */
  newItems?: NewItem[];
  /** The address that it would have Bellhop read, for which the chat asks permission at Enter. */
  reads?: string;
  /** The Commands that it would apply, if it needs no question. Several requests in one message are joined by these. */
  sureCommands?(): Promise<Command[] | undefined>;
  /** Runs inside the turn's transaction. */
  carryOut(): Promise<Outcome>;
}

/** For a message whose whole answer is known before Enter. */
export function replyWith(reply: string): Decision {
  return { preview: reply, carryOut: async () => ({ reply }) };
}
