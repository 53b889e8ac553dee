/** What a file's entries of one UID mean for the timers that earlier copies made. */

import { cancel } from '@/lib/engine/items/answer';
import { takeOccurrence } from '@/lib/engine/items/arm';
import { closeOccurrence } from '@/lib/engine/items/close';
import { timerFromItem, titleOf, undatedItem } from '@/lib/engine/items/create';
import { replaceSchedule } from '@/lib/engine/items/move';
import type { TimerState } from '@/lib/engine/items/state';
import { clearTime, isOpenToDo } from '@/lib/engine/items/undated';
import type { ItemDetails } from '@/lib/store/command';
import type { Source, Timer } from '@/lib/store/rows';
import type { Present } from '@/lib/store/settings';
import { latestOccurrence } from '@/lib/time/recurrence';
import type { Entry } from './job';

export type Step =
  | { is: 'skipped' | 'outdated' }
  | { is: 'added'; state: TimerState }
  | { is: 'updated' | 'cancelled'; id: string; edit(state: TimerState): void };

export function isKept(timer: Timer): boolean {
  return timer.deletedAtMs === undefined;
}

export function isNewer(a: Source | undefined, b: Source | undefined): boolean {
  return (a?.version ?? '') > (b?.version ?? '');
}

/** The source stays on the deleted timer, so that an older copy does not bring it back. */
function cancelling({ id }: Timer, source: Source | undefined, { nowMs }: Present): Step {
  function edit(state: TimerState): void {
    state.timer.source = source;
    cancel(state, nowMs);
  }
  return { is: 'cancelled', id, edit };
}

/** What the file does not have may have been added here, and stays. */
function takeDetails(timer: Timer, { list, notes, location, durationMinutes }: ItemDetails): void {
  timer.list = list ?? timer.list;
  timer.notes = notes ?? timer.notes;
  timer.location = location ?? timer.location;
  timer.durationMinutes = durationMinutes ?? timer.durationMinutes;
}

/** What has rung, and perhaps been snoozed, is not taken away merely for being past. */
function hasRungOnce({ repeat, lastRangAtMs }: Timer): boolean {
  return !repeat && lastRangAtMs !== undefined;
}

/** Undefined if it is cancelled, done or past. */
export function stateFrom(
  { source, item, toDo, page, isFree, busyDays }: Entry,
  present: Present,
): TimerState | undefined {
  const title = titleOf({ kind: 'reminder', title: toDo?.title }, page, present);
  const state = item
    ? timerFromItem(item, page, present)
    : toDo && undatedItem({ type: 'create-undated', ...toDo, title, page }, present);
  if (state) Object.assign(state.timer, { source, isFree, busyDays });
  return state;
}

function stepFor(entry: Entry, copies: Timer[], present: Present): Step {
  const { source, item, toDo, page, isFree, busyDays, isCancelled } = entry;
  if (copies.some((timer) => isNewer(timer.source, source))) return { is: 'outdated' };
  // A line of a list may be set again once it has rung or is done.
  const stored = copies.find((it) => isKept(it) && (source.version || it.listing?.pendingCount || isOpenToDo(it)));
  if (stored?.source?.fingerprint === source.fingerprint) return { is: 'skipped' };
  const given = item ?? toDo;
  if (!given) {
    const isOpen = stored && (stored.listing || isOpenToDo(stored));
    return isOpen && (isCancelled || !hasRungOnce(stored)) ? cancelling(stored, source, present) : { is: 'skipped' };
  }
  if (!stored) {
    const state = stateFrom(entry, present);
    return state ? { is: 'added', state } : { is: 'skipped' };
  }
  const title = titleOf({ kind: 'reminder', title: given.title }, page, present);
  return {
    is: 'updated',
    id: stored.id,
    edit(state) {
      Object.assign(state.timer, { source, page, title, isFree, busyDays, extraPings: item?.extraPings });
      takeDetails(state.timer, given);
      if (item) replaceSchedule(state, item.when, present);
      else if (stored.listing && !hasRungOnce(stored)) clearTime(state, present);
    },
  };
}

/** An invitation may move or cancel one occurrence without sending its series again. */
function takingOut(atMs: number, timers: Timer[], present: Present): Step | undefined {
  const series = timers.find(({ repeat, listing, spentOccurrencesMs }) => {
    const isAhead = listing && atMs >= listing.mainAtMs && !spentOccurrencesMs?.includes(atMs);
    return repeat && isAhead && latestOccurrence(repeat, atMs, present) === atMs;
  });
  const edit = (state: TimerState): void => closeOccurrence(state, takeOccurrence(state, atMs), 'skipped', present);
  return series && { is: 'updated', id: series.id, edit };
}

export function stepsFor(entries: Entry[], timers: Timer[], present: Present): Step[] {
  const byPart = Map.groupBy(timers, ({ source }) => source?.part);
  const listed = new Set(entries.map(({ source }) => source.part));
  const series = entries.find(({ source }) => source.part === '');
  if (series && byPart.get('')?.some(({ source }) => isNewer(source, series.source))) {
    return entries.map(() => ({ is: 'outdated' }));
  }
  return entries.flatMap((entry) => {
    const step = stepFor(entry, byPart.get(entry.source.part) ?? [], present);
    if (step.is === 'outdated') return step;
    const takenOut = entry.replacesMs !== undefined && takingOut(entry.replacesMs, timers, present);
    if (takenOut) return step.is === 'skipped' ? takenOut : [step, takenOut];
    if (entry.source.part !== '') return step;
    // A series comes with all its changed occurrences. One that is missing is gone, unless it was sent since.
    const gone = timers.filter(({ listing, source }) => {
      const isMissing = listing && source && !listed.has(source.part);
      return isMissing && (step.is !== 'skipped' || isNewer(entry.source, source));
    });
    return [step, ...gone.map((timer) => cancelling(timer, timer.source, present))];
  });
}
