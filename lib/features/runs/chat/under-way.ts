/** Words about a run that is under way: "next step", "where was I?". */

import { namesATimer } from '@/lib/engine/items/match';
import { timersById, timersInSection } from '@/lib/engine/items/queries';
import type { ChatContext, Decision, Thread } from '@/lib/features/decision';
import { replyWith } from '@/lib/features/decision';
import { openPlans } from '@/lib/features/plans/queries';
import type { Timer } from '@/lib/store/rows';
import type { Run } from '@/lib/store/run';
import type { Present } from '@/lib/store/settings';
import type { Turn } from '@/lib/store/turn';
import { currentStep } from '../position';
import { findProcedure } from '../procedures';
import { openRuns, timersOf } from '../queries';
import { callToStart } from '../wording';
import { about, aboutRun, placeIn, runCommand, stillRunning, TAKE_YOUR_TIME } from './control';
import type { RunCommand } from './phrases';
import type { RunCandidate } from './read';
import { isInMind, runsCalled } from './which-run';

export async function decideRunPhrase(
  { meanings, kind, fitsPlan, isOnlyForRuns, saysStart }: RunCandidate & { type: 'run-phrase' },
  { thread, present }: ChatContext,
): Promise<Decision | undefined> {
  const { last } = thread;
  const runs = await openRuns();
  const due = saysStart ? await runCalledToStart(runs) : undefined;
  if (due) return aboutRun(due, () => runCommand(due, 'start', present));
  const called = await runsCalled(kind, runs);
  for (const { command, isPlain } of meanings) {
    if (command === 'again' && last?.reply && last.atMs > (runs[0]?.updatedAtMs ?? 0)) return replyWith(last.reply);
    const run = called.find((candidate) => accepts(candidate, command));
    // A reminder that was only set is not done yet, so "done" is still about the step.
    const isStillAboutStep = command === 'did' && last?.created;
    // Questions about a recipe come before its start.
    const isStillOffered = command === 'start' && saysStart && (await isAside(last, run));
    const heard = isStillOffered ? {} : isStillAboutStep ? { ...thread, last: undefined } : thread;
    const awaitsTimer = command === 'timer' && run?.steps.some(({ state }) => state === 'ready');
    const isSurelyMeant = isPlain || (isOnlyForRuns && (!fitsPlan || awaitsTimer) && run?.state !== 'draft');
    if (run && (isSurelyMeant || (run === runs[0] && (await isInMind(run, heard, present))))) {
      return aboutRun(run, () =>
        command === 'running' ? stillRunning(runs, present) : runCommand(run, command, present),
      );
    }
  }

  // With no run to hold, "hang on a sec" must still set no timer of one second.
  if (meanings.some(({ command, isPlain }) => isPlain && command === 'hold')) return replyWith(TAKE_YOUR_TIME);
  const isAboutRun =
    (isOnlyForRuns && meanings.some(({ command }) => command === 'next')) ||
    meanings.some(({ command, isPlain }) => isPlain && !['running', 'again', 'more', 'heat'].includes(command));
  if (!isAboutRun || (kind && ((await namesATimer(kind)) || (await findProcedure(kind))))) return undefined;
  const [run] = called;
  if (run) return aboutRun(run, async () => about(run, await placeIn(run, present)));
  if (fitsPlan && (await openPlans()).length > 0) return undefined;
  return replyWith('No run is under way. Paste a recipe or a workout, and I’ll guide you.');
}

/** The draft whose reminder to start is the last thing that rang. */
async function runCalledToStart(runs: Run[]): Promise<Run | undefined> {
  const [ringing] = await timersInSection('ringing', { limit: 1, latestFirst: true });
  return runs.find((run) => run.state === 'draft' && callToStart(run) === ringing?.title);
}

/** Whether the turn left no other timer for "start" to mean. */
async function isAside(turn: Turn | undefined, run: Run | undefined): Promise<boolean> {
  return (await timersById(turn?.timerIds ?? [])).every(
    ({ kind, partOf }) => kind !== 'countdown' || partOf?.id === run?.id,
  );
}

function accepts({ state }: Run, command: RunCommand): boolean {
  if (['stop', 'finish', 'where', 'ahead', 'heat'].includes(command)) return true;
  return (state === 'draft') === (command === 'start' || command === 'discard');
}

/** The timer that "add two minutes" means, when no other is named or was just spoken of. */
export async function timerInHand(thread: Thread, present: Present): Promise<Timer | undefined> {
  const [run] = await openRuns();
  const { last } = thread;
  if (!run || !(await isInMind(run, thread, present))) return undefined;
  const isAboutAnother = last && last.atMs >= run.updatedAtMs && last.timerIds.length === 1;
  return isAboutAnother ? undefined : (await timersOf(run)).find(({ id }) => id === currentStep(run)?.timerId);
}
