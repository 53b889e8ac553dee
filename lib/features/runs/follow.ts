/** Brings runs in line with their countdowns, however those rang, were answered or were changed. */
import { speak, startTalking } from '@/lib/engine/delivery/speech';
import { resume } from '@/lib/engine/items/pause';
import { orSetAside } from '@/lib/engine/items/set-aside';
import { closePings, pendingPings, unansweredPings } from '@/lib/engine/items/state';
import { quoted } from '@/lib/language/core/text';
import { db } from '@/lib/store/database';
import type { Timer } from '@/lib/store/rows';
import type { Run, RunStep } from '@/lib/store/run';
import type { Present } from '@/lib/store/settings';
import { latestTouch } from '@/lib/store/touch';
import { SECOND_MS } from '@/lib/time/durations';
import { advance, endStep, type HeldRun, releaseTimer, rewordEnds } from './advance';
import { isOver, stepAfter } from './position';
import { holdRun } from './repository';
import { isSteady } from './steady';
import { endsByItself } from './step-timer';
import { tell } from './wording';

/** Within this of its time, the next step counts from the last one's end, so that a workout does not drift. */
const ON_THE_BEAT_MS = SECOND_MS;

/**
 * @param ringing The timers whose pings were claimed in this transaction.
 * @param speakPings Called before the steps that follow are spoken.
 */
export async function followRuns(ringing: Timer[], present: Present, speakPings: () => Promise<void>): Promise<void> {
  const ringingIds = new Set(ringing.map(({ id }) => id));
  const news: string[] = [];
  for (const run of await db.runs.where('state').anyOf('running', 'paused').toArray()) {
    const follow = async (): Promise<void> => {
      if (!(await isSteady(run, ringingIds))) news.push(...(await followRun(run, ringingIds, present)));
    };
    await orSetAside(follow, () => stopGuiding(run), present);
  }
  await speakPings();
  for (const words of news) await speak(words, 'ping', present);
}

async function stopGuiding({ id, title, state }: Run): Promise<string> {
  await db.runs.update(id, { state: 'stopped' });
  return `The run ${quoted(String(title))} has stopped. Its timers ${state === 'paused' ? 'stay paused' : 'still ring'}.`;
}

/** Gives what there is to say of it. */
async function followRun(run: Run, ringingIds: Set<string>, present: Present): Promise<string[]> {
  const { nowMs } = present;
  const held = await holdRun(run);
  const rung = held.row.steps.filter(({ timerId }) => timerId && ringingIds.has(timerId));
  if (rung.length > 0) answerSuperseded(held, rung, nowMs);
  if (rung.some(({ handsFree }) => handsFree)) held.row.touchedAtMs = await latestTouch(nowMs);
  const endsMs = held.row.steps.flatMap((step) => followTimer(held, step, nowMs) ?? []);
  // One of its timers was set going by itself, and the others must not stand still in a run that says it is running.
  if (run.state === 'paused' && held.row.state === 'running') for (const state of held.timers) resume(state, present);
  const lastEndMs = Math.max(...endsMs);
  const begun = advance(held, present, nowMs - lastEndMs < ON_THE_BEAT_MS ? lastEndMs : nowMs);
  // The ping has said "Next: …" already.
  const announced = rung.map((step) => stepAfter(held.row, step));
  const untold = begun.filter((step) => !announced.includes(step));
  const hasToldEnd = held.row.state === 'finished' && rung.length === 1 && untold.length === 0;
  const news = endsMs.length > 0 && !hasToldEnd ? [tell(held.row, untold)] : [];
  rewordEnds(held);
  await held.save(nowMs);
  if (rung.length + endsMs.length > 0) await startTalking(nowMs);
  return news;
}

/** If the step has just ended, gives when. */
function followTimer(held: HeldRun, step: RunStep, nowMs: number): number | undefined {
  const state = held.timer(step.timerId);
  if (!state) return undefined;
  // Deleting a countdown, as "cancel all" does, must not start the next one. Undo may yet bring it back.
  if (state.timer.deletedAtMs !== undefined && !isOver(step)) {
    Object.assign(step, { state: 'ready', startedAtMs: undefined });
    return undefined;
  }
  step.startedAtMs ??= state.timer.createdAtMs;
  const isClosed = !state.timer.listing;
  if (isClosed) step.timerId = undefined;
  if (isOver(step)) return undefined;

  const end = unansweredPings(state).find(({ role }) => role === 'main');
  if (isClosed) endStep(step, 'done', nowMs);
  else if (end && endsByItself(held.row, step)) endStep(step, 'done', end.dueAtMs);
  else {
    if (!end && step.state === 'rung') step.restSeconds = undefined;
    step.state = end ? 'rung' : 'active';
    if (end) step.rungAtMs = end.dueAtMs;
    if (state.timer.pausedAtMs === undefined && pendingPings(state).length > 0) held.row.state = 'running';
  }
  return step.endedAtMs;
}

/** A workout must not leave a notification behind for every round, nor a sauce for every "stir". */
function answerSuperseded(held: HeldRun, rung: RunStep[], nowMs: number): void {
  for (const step of held.row.steps) {
    const state = held.timer(step.timerId);
    if (!state) continue;
    const earlier = unansweredPings(state).filter((ping) => ping.state !== 'firing');
    const cues = earlier.filter(({ role }) => role !== 'main');
    if (rung.includes(step)) closePings(cues, 'done', nowMs);
    else if (isOver(step) && state.timer.isBrief && earlier.length > 0 && pendingPings(state).length === 0) {
      releaseTimer(held, step, nowMs);
    }
  }
}
