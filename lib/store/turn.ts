/** What is stored of a turn besides its words. As in rows.ts, a change may need a migration. */

import type { When } from '@/lib/time/when';
import type { Command, CreateCommand } from './command';
import type { Change } from './plan';
import type { LinkedPage } from './rows';

/** One change that the model has chosen. */
export interface Proposal {
  commands: Command[];
  /** The user's words that its time was read from. Only turns of the first release have them. */
  words?: string;
}

/** An answer that can be clicked. It has one of these besides its label, which is only shown. */
export interface Choice {
  label: string;
  agrees?: boolean;
  /** Answers "which one?". */
  timerId?: string;
  commands?: Command[];
  /** The user's earlier words, to be taken as a reminder. */
  reminderFor?: string;
  /** A part of the user's earlier words, to be taken as if it had been sent by itself. */
  part?: string;
  startsRun?: string;
  startsPlan?: string;
  option?: { planId: string; change: Change };
  planOffer?: PlanOffer;
}

/** To stop a plan, or to mark some of its tasks. */
export type PlanOffer = { planId: string } & ({ does: 'stop' } | { does: 'started' | 'done'; taskIds: string[] });

/** Of a turn that the model took. */
export interface ModelPart {
  state: 'thinking' | 'finished' | 'partial';
  deadlineMs: number;
  page?: LinkedPage;
  /** It is to write a procedure, or with a deadline a plan's tasks, rather than answer. */
  drafts?: { title: string; dueAtMs?: number };
  /** The model's own words. With no text, note or card, the turn's reply is the rules'. */
  text: string;
  /** Code's words: its answer to a question, and why the turn was cut short. */
  note: string;
  card?: {
    state: 'open' | 'accepted' | 'declined';
    proposals: Proposal[];
    lines: string[];
    /** Of each timer to change, as the user was shown it. */
    revisions: Record<string, number>;
  };
}

export interface TraceStep {
  prompt: { role: string; content: string }[];
  output: string;
  result?: string;
  tookMs: number;
}

export interface Trace {
  /** What the rules made of the text, as JSON. */
  reading: string;
  steps: TraceStep[];
  tookMs: number;
}

/** Keeps the request's own words, to be read again with the answer, so that no stored row depends on the reader. */
export interface Question {
  asks: 'when' | 'which' | 'detail';
  text: string;
  plain?: { start: number; end: number }[];
  page?: LinkedPage;
  /** The timers to choose from, or those that were chosen. */
  timerIds: string[];
}

/** An item as it was read, which the user has yet to take. */
export type CardItem = CreateCommand & { when: When };

/** One turn of the conversation. */
export interface Turn {
  id: number;
  atMs: number;
  text: string;
  reply: string;
  /** What "it" and "the second one" mean in the next turn. */
  timerIds: string[];
  created?: true;
  undoId?: number;
  question?: Question;
  choices?: Choice[];
  /** The best reading of a message that was in doubt. */
  card?: CardItem[];
  /** A plan that still lacks a length or its deadline, with the answers so far. */
  planQuestion?: { text: string; answers: string[] };
  /** Its words may come from a page, and so are data, never orders. */
  quotesPage?: boolean;
  model?: ModelPart;
  trace: Trace;
}
