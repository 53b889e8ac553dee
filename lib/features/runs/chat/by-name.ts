/** Runs and saved procedures that are called by name. */

import { isNamed, namesATimer } from '@/lib/engine/items/match';
import type { ChatContext, Decision } from '@/lib/features/decision';
import { decideSchedule } from '@/lib/features/schedules/chat/written-schedule';
import { quoted } from '@/lib/language/core/text';
import { isOnly } from '@/lib/language/en/words/prose';
import { db } from '@/lib/store/database';
import type { Run } from '@/lib/store/run';
import type { Present } from '@/lib/store/settings';
import { latestTouch } from '@/lib/store/touch';
import { HOUR_MS } from '@/lib/time/durations';
import { findProcedure, isSameName, savedWords, saveProcedure } from '../procedures';
import { openRuns, savedProcedures, timersOf } from '../queries';
import { addDraft, controlRun } from '../repository';
import { about, aboutRun, controlInChat, placeIn, runCommand } from './control';
import type { RunCandidate } from './read';

const LEFT_AFTER_MS = 8 * HOUR_MS;

export async function decideRunByName(
  { control, name }: RunCandidate & { type: 'run-by-name' },
  { present, isUnattended }: ChatContext,
): Promise<Decision | undefined> {
  const isStart = control === 'start';
  const runs = await openRuns();
  const exact = runs.filter(({ title }) => isSameName(name, title));
  const [partly, another] = await partlyCalled(name, runs, isStart);
  const named = exact.length === 0 && partly && !another ? [partly] : exact;
  const wantsDraft = isStart && !isUnattended;
  const run = named.find(({ state }) => (state === 'draft') === wantsDraft) ?? named[0];
  if (!run) return isStart ? startSaved(name, present) : undefined;

  if (isStart && run.state !== 'draft') {
    const isLeft = await wasLeft(run, present);
    const afresh = isLeft && !isUnattended ? await startSaved(name, present, run) : undefined;
    const reply =
      isLeft && isUnattended
        ? `The last one was not finished. Say “start ${name}” to begin again.`
        : 'It has already started. To begin again, stop it first.';
    return afresh ?? aboutRun(run, async () => about(run, `${reply} ${await placeIn(run, present)}`));
  }
  // The draft that it was saved from may still be there.
  const saved = isStart && isUnattended ? await startSaved(name, present) : undefined;
  if (saved) return saved;
  if (!isStart && run.state === 'draft' && (await namesATimer(name))) return undefined;
  // "Stop the pasta", while the pasta rings, leaves the rest of the meal going.
  const timers = control === 'stop' || control === 'finish' ? await timersOf(run) : [];
  if (timers.some((timer) => timer.listing.unansweredCount > 0 && isSameName(name, timer.title))) return undefined;
  return aboutRun(run, () => runCommand(run, control, present));
}

/** "The tikka" is "Weeknight tikka masala". "Stop the chicken" may be about one pan, and must not end the meal. */
async function partlyCalled(name: string, runs: Run[], isStart: boolean): Promise<Run[]> {
  const named = runs.filter((run) => run.recipe && isNamed(run, name));
  if (isStart) return named.filter(({ state }) => state === 'draft');
  if (named.length === 0 || (await namesATimer(name))) return [];
  return named.filter(
    ({ state, steps }) => state === 'draft' || !steps.some(({ text }) => isNamed({ title: text }, name)),
  );
}

/** Yesterday's round that nobody began must not stand in the way of today's. */
async function wasLeft(run: Run, { nowMs }: Present): Promise<boolean> {
  const isTicking = (await timersOf(run)).some(({ listing }) => listing.pendingCount > 0);
  return !isTicking && run.state === 'running' && nowMs - run.updatedAtMs > LEFT_AFTER_MS && !run.recipe;
}

async function startSaved(name: string, present: Present, inPlaceOf?: Run): Promise<Decision | undefined> {
  const saved = await findProcedure(name);
  if (!saved) return undefined;
  const { title, steps, recipe, asksBeforeTimers } = saved;
  return {
    preview: `Starts your saved ${quoted(title)}.`,
    async carryOut() {
      if (inPlaceOf) await controlRun(inPlaceOf.id, 'stop', present);
      const { id } = await addDraft({ title, steps, recipe, asksBeforeTimers }, present.nowMs);
      return controlInChat(id, 'start', present);
    },
  };
}

export async function decideScheduledRun(
  { name, words, when }: RunCandidate & { type: 'run-scheduled' },
  chat: ChatContext,
): Promise<Decision | undefined> {
  const { thread, present } = chat;
  const isIt = isOnly(name, 'it|this|that');
  const isMeant = ({ title }: { title: string }): boolean =>
    isIt ? Boolean(thread.last?.reply.includes(quoted(title))) : isSameName(name, title);
  const saved = (await savedProcedures()).find(isMeant);
  // A schedule can start only what is saved.
  const unsaved = (await openRuns()).find(isMeant);
  const title = (saved ?? unsaved)?.title;
  if (!title || ((isIt || !saved) && (await namesATimer(title)))) return undefined;
  const message = `guide me through ${title}`;
  const schedule = decideSchedule(
    { type: 'schedule', message, when, timeWords: words, isAboutPage: false, needsModel: false },
    chat,
  );
  if (saved || !unsaved) return schedule;
  // "Make the soup at 6" is a reminder to cook it once.
  if (!when.repeat) return undefined;
  return {
    ...schedule,
    async carryOut() {
      await saveProcedure(unsaved, title, present.nowMs);
      const outcome = await schedule.carryOut();
      return { ...outcome, reply: `${savedWords(title, false)}. ${outcome.reply}` };
    },
  };
}

export async function decideSaveRun(
  { name }: RunCandidate & { type: 'run-save' },
  { present: { nowMs } }: ChatContext,
): Promise<Decision | undefined> {
  const run = await db.runs.orderBy('touchedAtMs').last();
  if (!run) return undefined;
  return aboutRun(run, async () => {
    const { procedure, hasReplaced, undoId } = await saveProcedure(run, name || run.title, nowMs);
    const { title } = procedure;
    await db.runs.update(run.id, { touchedAtMs: await latestTouch(nowMs) });
    return { reply: `${savedWords(title, hasReplaced)}. Say “start ${title}” to run it.`, page: run.page, undoId };
  });
}
