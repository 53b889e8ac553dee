/** Carries out a command on a run, and words the reply. */

import { startTalking } from '@/lib/engine/delivery/speech';
import { GRACE_MS } from '@/lib/engine/items/limits';
import { timersInSection } from '@/lib/engine/items/queries';
import { editTimers } from '@/lib/engine/items/repository';
import { closePings, unansweredPings } from '@/lib/engine/items/state';
import type { Decision } from '@/lib/features/decision';
import type { Outcome } from '@/lib/features/outcome';
import { ENGLISH, wordingOf } from '@/lib/language';
import { asSentence, quoted } from '@/lib/language/core/text';
import { mentions } from '@/lib/language/en/words/prose';
import type { Run, RunStep } from '@/lib/store/run';
import type { Present } from '@/lib/store/settings';
import type { ControlName } from '../controls';
import { currentStep, isLastStep, isRunningWait, upNext } from '../position';
import { openRuns, timersOf } from '../queries';
import { controlRun, type Moved } from '../repository';
import { isWorkout, REST } from '../steps/vocabulary';
import { clockSentence, TIMER_STARTED, tell, whereabouts } from '../wording';
import type { RunCommand } from './phrases';

export const TAKE_YOUR_TIME = 'Take your time.';
const TEMPERATURE = /\d ?(?:[°º]|degrees)|\d\d ?[CF]\b|\bgas (?:mark )?\d/i;

export async function runCommand(
  run: Run,
  command: Exclude<RunCommand, 'running'>,
  present: Present,
): Promise<Outcome> {
  await startTalking(present.nowMs);
  if (command === 'where' || command === 'again') return about(run, await placeIn(run, present));
  if (command === 'ahead') return about(run, await whatIsAhead(run, present));
  if (command === 'heat') return about(run, temperaturesIn(run));
  if (command === 'discard') return moveRun(run.id, 'stop', present);
  if (command === 'hold') return hold(run, present);
  if (command === 'skip-rest') return skipRest(run, present);
  if (command === 'timer') return startTimer(run, present);
  if (command === 'did') return (await answerCue(run, present)) ?? runCommand(run, 'next', present);
  const step = currentStep(run);
  if (command === 'finish')
    return moveRun(run.id, step && step.state !== 'ready' && isLastStep(run, step) ? 'next' : 'stop', present);
  if (command !== 'next' || !step || !isRunningWait(step)) return moveRun(run.id, command, present);
  if (run.state === 'paused') return moveRun(run.id, 'resume', present);
  const other = await otherRunAt(({ state, kind }) => state === 'rung' || state === 'ready' || kind === 'blocking');
  if (other) return inRun(other, await moveRun(other.id, 'next', present));
  return about(run, `Nothing to do yet. ${await clocksOf(run, present)} Say “skip this” to go on now.`);
}

async function whatIsAhead(run: Run, present: Present): Promise<string> {
  const step = currentStep(run);
  const next = step && upNext(run, step);
  const place = await placeIn(run, present);
  return next ? `${place} Then: ${asSentence(next.text)}` : place;
}

function temperaturesIn({ title, steps }: Run): string {
  const lines = steps.filter(({ text }) => TEMPERATURE.test(text)).map(({ text }) => asSentence(text));
  return [...new Set(lines)].join(' ') || `The steps of ${quoted(title)} give no temperature.`;
}

/** "Hang on" pauses a workout. Food goes on cooking, so its timers must too. */
async function hold(run: Run, present: Present): Promise<Outcome> {
  const isExercise = isWorkout([run.title, ...run.steps.map(({ text }) => text)].join('\n'));
  if (isExercise && run.state === 'running') return moveRun(run.id, 'pause', present);
  return about(run, `${TAKE_YOUR_TIME} ${await clocksOf(run, present)}`.trim());
}

/** Outside a break, "the rest" may be all the steps that are left. */
async function skipRest(run: Run, present: Present): Promise<Outcome> {
  if (mentions(currentStep(run)?.text ?? '', REST)) return moveRun(run.id, 'skip', present);
  return about(run, 'Nothing changed. Say “skip this” to pass over this step, or “stop the run” to end it here.');
}

/** A cue brings one dish to the front, though it only bakes on, while another waits for the cook's word. */
async function otherRunAt(isWaiting: (step: RunStep) => boolean): Promise<Run | undefined> {
  return (await openRuns()).find((run) => {
    const step = currentStep(run);
    return run.state === 'running' && step && isWaiting(step);
  });
}

function inRun({ title }: Run, outcome: Outcome): Outcome {
  return { ...outcome, reply: `In ${quoted(title)}: ${outcome.reply}` };
}

/** It never ends a step, so saying it twice loses no clock. */
async function startTimer(run: Run, present: Present): Promise<Outcome> {
  const index = run.steps.findIndex(({ state }) => state === 'ready');
  if (index >= 0) return beginInChat(run, index, present);
  if (run.state === 'paused') return moveRun(run.id, 'resume', present);
  const other = await otherRunAt(({ state }) => state === 'ready');
  if (other) return inRun(other, await moveRun(other.id, 'begin', present));
  return about(run, `No timer is waiting to start. ${await placeIn(run, present)}`);
}

export async function beginInChat({ id }: Run, index: number, present: Present): Promise<Outcome> {
  const outcome = await controlInChat(id, 'begin', present, index);
  return outcome.reply.includes(TIMER_STARTED) ? outcome : { ...outcome, reply: `${TIMER_STARTED} ${outcome.reply}` };
}

export async function hasNotStarted(run: Run, { text }: RunStep, present: Present): Promise<Outcome> {
  return about(run, `The timer for ${quoted(text)} hasn’t started, so nothing changed. ${await placeIn(run, present)}`);
}

/** Just after "stir", "done" is about the stirring, and the step goes on. */
async function answerCue(run: Run, present: Present): Promise<Outcome | undefined> {
  const { nowMs } = present;
  const cued = (await timersOf(run)).filter(({ listing }) =>
    listing.unanswered.some(({ role, dueAtMs }) => role === 'step' && nowMs - dueAtMs <= GRACE_MS),
  );
  if (cued.length === 0 || currentStep(run)?.state === 'rung') return undefined;
  const ids = cued.map(({ id }) => id);
  await editTimers(ids, nowMs, (state) => {
    const cues = unansweredPings(state).filter(({ role }) => role !== 'main');
    closePings(cues, 'done', nowMs);
  });
  return about(run, await placeIn(run, present));
}

/** The user is talking to Bellhop, so it answers aloud. */
export async function controlInChat(
  id: string,
  command: ControlName,
  present: Present,
  index?: number,
): Promise<Outcome> {
  await startTalking(present.nowMs);
  return moveRun(id, command, present, index);
}

export function aboutRun({ title }: Run, carryOut: Decision['carryOut']): Decision {
  return { preview: wordingOf(ENGLISH).chat.items.previewAbout([title]), carryOut };
}

async function moveRun(id: string, command: ControlName, present: Present, index?: number): Promise<Outcome> {
  const moved = await controlRun(id, command, present, index);
  const outcome = await about(moved.run, await replyTo(command, moved, present));
  return { ...outcome, changed: [id], undoId: moved.undoId };
}

async function replyTo(command: ControlName, { run, begun }: Moved, present: Present): Promise<string> {
  if (command === 'stop') return `Stopped ${quoted(run.title)}.`;
  if (command === 'pause') return `Paused ${quoted(run.title)}. Say “resume” to go on.`;
  return (
    tell(run, begun) ||
    (command === 'more' || command === 'next' || command === 'begin' ? await clocksOf(run, present) : '') ||
    placeIn(run, present)
  );
}

/** "Add two minutes" then means the current step's timer. */
export async function about(run: Run, reply: string): Promise<Outcome> {
  const timers = await timersOf(run);
  const own = timers.filter(({ id }) => id === currentStep(run)?.timerId);
  return { reply, timers: own.length > 0 ? own : timers, page: run.page };
}

export async function placeIn(run: Run, { nowMs }: Present): Promise<string> {
  return whereabouts(run, await timersOf(run), nowMs);
}

async function clocksOf(run: Run, { nowMs }: Present): Promise<string> {
  return (await timersOf(run)).map((timer) => clockSentence(timer, nowMs)).join(' ');
}

export async function stillRunning(runs: Run[], present: Present): Promise<Outcome> {
  const places = await Promise.all(runs.filter(({ state }) => state !== 'draft').map((run) => placeIn(run, present)));
  const countdowns = await timersInSection('countdown');
  const others = countdowns.filter(({ partOf }) => !partOf).map((timer) => clockSentence(timer, present.nowMs));
  return { reply: [...places, ...others].join('\n'), timers: countdowns, page: runs.find(({ page }) => page)?.page };
}
