/** Guided runs and saved procedures. As in rows.ts, a change may need a migration. */

import type { EditStamp } from './edit-stamp';
import type { LinkedPage } from './rows';
import type { Step } from './step';

export interface RunStep extends Step {
  /** `ready`: its timer waits for the word to start. `rung`: its time is up, and the run waits for an answer. */
  state: 'waiting' | 'ready' | 'active' | 'rung' | 'done' | 'skipped';
  startedAtMs?: number;
  endedAtMs?: number;
  /** When its time was last up. */
  rungAtMs?: number;
  /** Its countdown, for as long as that is open. */
  timerId?: string;
  /** What is left of a range, until more time has been taken. */
  restSeconds?: number;
}

export interface Ingredient {
  /** As the recipe has it, amount and all. */
  text: string;
  /** "For the sauce" */
  group?: string;
}

export interface Recipe {
  ingredients: Ingredient[];
  /** `text` is as it was written, such as "Serves 4". */
  yield?: { count: number; text: string };
  /** What the amounts are multiplied by. */
  scale?: number;
}

export interface Run {
  id: string;
  title: string;
  state: 'draft' | 'running' | 'paused' | 'finished' | 'stopped';
  steps: RunStep[];
  recipe?: Recipe;
  /** Each timer waits for the user's word, and so does what follows it. */
  asksBeforeTimers: boolean;
  /** The steps that began when the run last moved, by index. Instructions among them are still to be shown. */
  told: number[];
  /** When the user wants it to end, from which each step's latest start is worked out. */
  finishByMs?: number;
  page?: LinkedPage;
  /** The model wrote its steps. */
  isDrafted?: boolean;
  /** The agent that started it for the user. */
  setBy?: string;
  createdAtMs: number;
  edit: EditStamp;
  updatedAtMs: number;
  /** When it last had the user's attention. Of several runs, "next step" means the latest. */
  touchedAtMs: number;
  revision: number;
}

export interface Procedure {
  id: string;
  title: string;
  steps: Step[];
  recipe?: Recipe;
  asksBeforeTimers: boolean;
  /** Counts its saves, for undo. */
  revision?: number;
  updatedAtMs: number;
  deletedAtMs?: number;
}
