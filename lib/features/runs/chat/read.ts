/** What a message could ask of a run. Only the stored runs can tell whether it does. */

import { readCorrection, SECOND_THOUGHT } from '@/lib/features/correction';
import { MAKE_IT_READY, readPlanCommands } from '@/lib/features/plans/chat/phrases';
import { splitClosingTime, type Timed } from '@/lib/features/schedules/chat/split-time';
import { readWhen } from '@/lib/language/en/answers';
import { readForm } from '@/lib/language/en/words/form';
import { firstSpan, mentions, opensWith } from '@/lib/language/en/words/prose';
import type { TimeContext } from '@/lib/time/context';
import { type AmountCandidate, readAmountCandidate } from './amounts';
import { readStepByFood, type StepByFoodCandidate } from './by-food';
import { isOnlyForRuns, kindNamedIn, readRunCommands, saysStart } from './phrases';
import { type RemarkCandidate, readRemark } from './remarks';

export type RunCandidate =
  | AmountCandidate
  | StepByFoodCandidate
  | RemarkCandidate
  /** "Next step", "where was I?". `kind` is what it calls the run, and `fitsPlan` whether a plan knows the words too. */
  | {
      type: 'run-phrase';
      meanings: ReturnType<typeof readRunCommands>;
      kind?: string;
      fitsPlan: boolean;
      isOnlyForRuns: boolean;
      saysStart: boolean;
    }
  /** "Dinner on the table at 7". Without a moment, "when must I start?". */
  | { type: 'run-finish-by'; atMs?: number; isOfMeal?: boolean }
  /** "Make it half 7", just after that. */
  | { type: 'run-finish-instead'; words: string }
  /** "Start the sourdough", "stop the focaccia". */
  | { type: 'run-by-name'; control: 'start' | 'stop' | 'finish' | 'pause' | 'resume'; name: string }
  /** "Start leg day every Monday at 7". */
  | ({ type: 'run-scheduled'; name: string } & Pick<Timed, 'words' | 'when'>)
  /** "Save this as leg day". */
  | { type: 'run-save'; name?: string };

const LONGEST_MESSAGE = 160;

const MEAL = '(dinner|lunch|supper|breakfast|food|it|this|both|both dishes|everything|all)';
const FINISH_BY = `${SECOND_THOUGHT}? (${MAKE_IT_READY}
  |when (must|should|do) i ((have|need) to)? (start|begin) <what>? (to|for) <aim>?
  |${MEAL}? ((must|should|(has|needs) to) be)? (on the table|ready|serve|served|finish|finished|done)
  |(i|we) (want|need|have) (to (eat|finish|serve|be done)|it (ready|done))) ((at|by) <time>|for <hour>) instead?
  |(make|have)? (dinner|lunch|supper|breakfast) (at <time>|for <hour>) instead`;

const BY_NAME = {
  start: '(start|begin|run|do|make|(guide|walk|take|talk) me through)',
  stop: '(stop|cancel|end)',
  finish: 'finish',
  pause: 'pause',
  resume: 'resume',
};
const SAVES = 'please? save (this|it|that|(this|the) (run|recipe|workout|procedure)) (as <name>)?';

export function readRunCandidates(text: string, context: TimeContext): RunCandidate[] {
  if (text.length > LONGEST_MESSAGE) return [];
  const words = readCorrection(text);
  const candidates = [
    readRemark(text),
    readPhrase(text),
    readStepByFood(text) ?? readAmountCandidate(text),
    readFinishBy(text, context),
    words ? ({ type: 'run-finish-instead', words } as const) : undefined,
    readSave(text) ?? readByName(text),
    readScheduled(text, context),
  ];
  return candidates.filter((candidate) => candidate !== undefined);
}

function readPhrase(text: string): RunCandidate | undefined {
  const meanings = readRunCommands(text);
  if (meanings.length === 0) return undefined;
  return {
    type: 'run-phrase',
    meanings,
    kind: kindNamedIn(text),
    fitsPlan: readPlanCommands(text).length > 0,
    isOnlyForRuns: isOnlyForRuns(text),
    saysStart: saysStart(text),
  };
}

function readFinishBy(text: string, context: TimeContext): RunCandidate | undefined {
  const { time, hour } = readForm(text, FINISH_BY) ?? {};
  const words = time ?? (hour && /^\d/.test(hour) ? hour : undefined);
  if (!words) {
    const asksWhen = readPlanCommands(text).some(({ type, name }) => type === 'latest' && !name);
    return asksWhen ? { type: 'run-finish-by' } : undefined;
  }
  // "Done at last" names no moment.
  const when = (readWhen(`at ${words}`, context) ?? readWhen(words, context))?.when;
  return when && { type: 'run-finish-by', atMs: when.atMs, isOfMeal: !mentions(text, 'it|this') };
}

function readSave(text: string): RunCandidate | undefined {
  const slots = readForm(text, SAVES);
  return slots ? { type: 'run-save', name: slots.name?.replace(/^["“]|["”]$/g, '') } : undefined;
}

export function readByName(text: string): (RunCandidate & { type: 'run-by-name' }) | undefined {
  for (const control of ['start', 'stop', 'finish', 'pause', 'resume'] as const) {
    const name = readForm(text, `(please|lets)? ${BY_NAME[control]} <name> recipe? again?`)?.name;
    if (name) return { type: 'run-by-name', control, name };
  }
  return undefined;
}

function readScheduled(typed: string, context: TimeContext): RunCandidate | undefined {
  const verb = opensWith(typed, 'every|each|on') ? firstSpan(typed, BY_NAME.start) : null;
  const text = verb ? `${typed.slice(verb.start)} ${typed.slice(0, verb.start).replace(/[, ]+$/, '')}` : typed;
  if (readByName(text)?.control !== 'start') return undefined;
  const timed = splitClosingTime(text, ({ rest }) => readByName(rest) !== undefined, context);
  const name = timed && readByName(timed.rest)?.name;
  return timed && name ? { type: 'run-scheduled', name, words: timed.words, when: timed.when } : undefined;
}

/** The button under a drafted run. */
export interface StartRunIntent {
  type: 'start-run';
  id: string;
}
