/** Which run a command is about, if it is about one at all. */

import { namesATimer } from '@/lib/engine/items/match';
import { timersById, timersInSection } from '@/lib/engine/items/queries';
import type { Thread } from '@/lib/features/decision';
import { openPlans } from '@/lib/features/plans/queries';
import { keyWords } from '@/lib/language/en/words/key-words';
import { isFresh } from '@/lib/store/conversation';
import type { Run } from '@/lib/store/run';
import type { Present } from '@/lib/store/settings';

/** A bare "done" must not tick off a step when it answers a reminder. */
export async function isInMind(run: Run, { last, question }: Thread, { nowMs }: Present): Promise<boolean> {
  const isSpokenSince = last !== undefined && last.atMs > run.touchedAtMs;
  const isAwaited = isFresh({ atMs: run.touchedAtMs }, nowMs) || (run.finishByMs ?? 0) > nowMs;
  if (question || (run.state === 'draft' && (isSpokenSince || !isAwaited))) return false;
  if ((await openPlans()).some(({ touchedAtMs }) => touchedAtMs > run.touchedAtMs)) return false;
  // A schedule's result asks for no answer, and may be the very news that this run has begun.
  const rungSince = await timersInSection('ringing', { fromMs: run.touchedAtMs + 1 });
  const ringing = rungSince.findLast(({ resultOf }) => !resultOf);
  const isOtherRinging = ringing && ringing.partOf?.id !== run.id;
  const spokenOfSince = await timersById(isSpokenSince ? last.timerIds : []);
  return !isOtherRinging && !spokenOfSince.some(({ partOf, listing }) => listing && partOf?.id !== run.id);
}

/** Those that "the workout" or "the recipe" can mean, likeliest first. A recipe has waits, and a workout has none. */
export async function runsCalled(kind: string | undefined, runs: Run[]): Promise<Run[]> {
  if (!kind) return runs;
  const titled = runs.filter(({ title }) => keyWords(title).includes(kind));
  if (titled.length > 0) return titled;
  const hasWaits = ({ steps }: Run): boolean => steps.some(({ handsFree }) => handsFree);
  const fitting = runs.filter((run) => (kind === 'workout' ? !hasWaits(run) : kind === 'run' || hasWaits(run)));
  const possible = runs.filter((run) => kind !== 'workout' || !run.asksBeforeTimers);
  return fitting.length > 0 || (await namesATimer(kind)) ? fitting : possible;
}
