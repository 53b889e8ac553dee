/** "Dinner on the table at 7", and "when must I start?", of a guided run. */

import { correctedMoment } from '@/lib/features/correction';
import type { ChatContext, Decision } from '@/lib/features/decision';
import type { Outcome } from '@/lib/features/outcome';
import { openPlans } from '@/lib/features/plans/queries';
import { startByLines } from '@/lib/features/plans/wording';
import { ENGLISH, wordingOf } from '@/lib/language';
import { quoted } from '@/lib/language/core/text';
import { momentPhrase } from '@/lib/language/en/wording/labels';
import { listed } from '@/lib/language/en/wording/names';
import { db } from '@/lib/store/database';
import { nextEdit } from '@/lib/store/edit-stamp';
import type { Run } from '@/lib/store/run';
import type { Present } from '@/lib/store/settings';
import { latestTouch } from '@/lib/store/touch';
import type { Choice } from '@/lib/store/turn';
import type { TimeContext } from '@/lib/time/context';
import { HOUR_MS } from '@/lib/time/durations';
import { latestStarts } from '../projection';
import { openRuns, timersOf } from '../queries';
import { callToStart, stepTitle } from '../wording';
import type { RunCandidate } from './read';

const ONE_MEAL_MS = 12 * HOUR_MS;

export async function decideFinishBy(
  { atMs, isOfMeal }: RunCandidate & { type: 'run-finish-by' },
  { present }: ChatContext,
): Promise<Decision | undefined> {
  const [[run, ...others], [plan]] = await Promise.all([openRuns(), openPlans()]);
  // Any plan can say when to start, but only a meal or a departure is to be ready at a time.
  const fitsPlan = plan && (atMs === undefined || plan.backwards);
  if (!run || (fitsPlan && plan.touchedAtMs > run.touchedAtMs)) return undefined;
  const finishByMs = atMs ?? run.finishByMs;
  // Recipes that were opened together are one meal. One that was left open last week is not.
  const isOfSameMeal = (other: Run): boolean =>
    atMs === undefined
      ? other.finishByMs === finishByMs
      : Boolean(isOfMeal && run.recipe && other.recipe) && present.nowMs - other.touchedAtMs < ONE_MEAL_MS;
  return decideFor(run, others.filter(isOfSameMeal), finishByMs, present);
}

export async function decideFinishInstead(
  { words }: RunCandidate & { type: 'run-finish-instead' },
  { thread: { last }, present }: ChatContext,
): Promise<Decision | undefined> {
  const [run, ...others] = await openRuns();
  const wasJustSet = run && last && run.touchedAtMs >= last.atMs && last.timerIds.length === 0 && !last.undoId;
  const atMs = wasJustSet && run.finishByMs && correctedMoment(words, run.finishByMs, present);
  if (!atMs) return undefined;
  const sameMeal = others.filter(({ finishByMs }) => finishByMs === run.finishByMs);
  return decideFor(run, sameMeal, atMs, present);
}

function decideFor(run: Run, sameMeal: Run[], finishByMs: number | undefined, present: Present): Decision {
  const runs = [run, ...sameMeal];
  return {
    preview: wordingOf(ENGLISH).chat.items.previewAbout(runs.map(({ title }) => title)),
    carryOut: async () =>
      finishByMs
        ? finishBy(runs.toReversed(), finishByMs, present)
        : { reply: `When should ${quoted(run.title)} be over? Say, for example, “ready at 7”.` },
  };
}

interface Start {
  run: Run;
  name: string;
  atMs: number;
}

async function startsOf(run: Run, finishByMs: number, nowMs: number): Promise<Start[]> {
  const latest = latestStarts(run, await timersOf(run), finishByMs, nowMs);
  return run.steps.flatMap((step, index) => {
    const atMs = latest[index];
    return atMs !== undefined && step.kind !== 'instruction' ? { run, name: quoted(stepTitle(step)), atMs } : [];
  });
}

async function finishBy(runs: Run[], finishByMs: number, present: Present): Promise<Outcome> {
  const { nowMs } = present;
  for (const { id, edit } of runs)
    await db.runs.update(id, {
      finishByMs,
      edit: nextEdit(edit, nowMs),
      updatedAtMs: nowMs,
      touchedAtMs: await latestTouch(nowMs),
    });
  const starts = await Promise.all(runs.map((run) => startsOf(run, finishByMs, nowMs)));
  const firsts = starts.flatMap((own) => own.toSorted((a, b) => a.atMs - b.atMs).slice(0, 1));
  const told = runs.length === 1 ? starts.flat() : firsts.map((first) => ({ ...first, name: quoted(first.run.title) }));
  const ahead = firsts.filter(({ run, atMs }) => run.state === 'draft' && atMs > nowMs);
  const titles = listed(runs.map(({ title }) => quoted(title)));
  return {
    reply: `${titles} ${runs.length > 1 ? 'are' : 'is'} to end ${momentPhrase(finishByMs, present)}. ${startByLines(told, present)}${ahead.length > 0 ? '\nShall I remind you when to start?' : ''}`,
    choices: ahead.length > 0 ? [offerToRemind(ahead, present)] : undefined,
    timers: [],
    page: runs.at(-1)?.page,
  };
}

function offerToRemind(starts: Start[], context: TimeContext): Choice {
  const reminders = starts.map(({ run, atMs }) => ({ title: callToStart(run), atMs }));
  const [only, another] = reminders;
  return {
    label:
      only && !another
        ? `Remind me ${momentPhrase(only.atMs, context)} to ${only.title}`
        : 'Remind me when to start each',
    agrees: true,
    commands: reminders.map(({ title, atMs }) => ({
      type: 'create',
      kind: 'reminder',
      title,
      when: { atMs, basis: 'clock' },
    })),
  };
}
