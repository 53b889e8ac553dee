import type { Localised } from '@/lib/language';
import { wordingOf } from '@/lib/language';
import type { NewItem } from '@/lib/language/core/reading';
import type { CreateUndatedCommand, ItemDetails } from '@/lib/store/command';
import { firstEdit } from '@/lib/store/edit-stamp';
import type { LinkedPage, Ping, Timer, TimerKind } from '@/lib/store/rows';
import type { Present } from '@/lib/store/settings';
import { SECOND_MS } from '@/lib/time/durations';
import type { When } from '@/lib/time/when';
import { Refusal } from '../refusal';
import { armOccurrence } from './arm';
import { GRACE_MS, LIMITS } from './limits';
import { addPing, type TimerState } from './state';

export const STATED_TIME_DEFER_SECONDS = 20;

type TimerFields = Pick<Timer, 'kind' | 'title'> & Partial<Timer>;

function newTimer(fields: TimerFields, { nowMs, settings }: Present): TimerState {
  const timer: Timer = {
    id: crypto.randomUUID(),
    owner: 'user',
    priority: 'normal',
    createdAtMs: nowMs,
    edit: firstEdit(nowMs),
    updatedAtMs: nowMs,
    revision: 0,
    ...fields,
    nagMinutes: fields.nagMinutes ?? settings.nagMinutes ?? undefined,
  };
  return { timer, pings: [] };
}

type GivenPing = Pick<Ping, 'dueAtMs' | 'text' | 'priority' | 'deferMaxSeconds' | 'expiresAtMs'>;

export function timerWithPings(fields: TimerFields, pings: GivenPing[], present: Present): TimerState {
  const priority = pings.length > 0 && pings.every((ping) => ping.priority === 'critical') ? 'critical' : 'normal';
  const state = newTimer({ ...fields, priority }, present);
  for (const ping of pings) addPing(state, ping);
  return state;
}

/** Only `kind` and `when` are needed; the rest is what a sentence can add. */
export type TimedItem = Partial<NewItem> & ItemDetails & { kind: TimerKind; when: When };

export function titleOf(
  item: Pick<TimedItem, 'kind' | 'title'>,
  page: LinkedPage | undefined,
  context: Localised,
): string {
  const { untitled } = wordingOf(context).timers;
  return item.title || page?.title?.trim() || page?.url.slice(0, LIMITS.textLength) || untitled[item.kind];
}

export function timerFromItem(item: TimedItem, page: LinkedPage | undefined, present: Present): TimerState {
  const { kind, when, extraPings = [], nagMinutes, list, notes, location, durationMinutes } = item;
  if (extraPings.length >= LIMITS.pingsPerTimer) {
    throw new Refusal('invalid_input', wordingOf(present).refusals.tooManyPings(LIMITS.pingsPerTimer));
  }
  if (nagMinutes && (nagMinutes < LIMITS.nagMinutes.min || nagMinutes > LIMITS.nagMinutes.max)) {
    throw new Refusal('invalid_input', wordingOf(present).refusals.newNagOutOfRange(LIMITS.nagMinutes));
  }
  const isCountdown = kind === 'countdown';
  const state = newTimer(
    {
      kind,
      title: titleOf(item, page, present),
      page,
      list,
      notes,
      location,
      durationMinutes,
      priority: isCountdown || kind === 'alarm' || item.urgent ? 'critical' : 'normal',
      lengthSeconds: isCountdown ? Math.round((when.atMs - present.nowMs) / SECOND_MS) : undefined,
      extraPings: extraPings.length > 0 ? extraPings : undefined,
      nagMinutes: nagMinutes ?? undefined,
    },
    present,
  );
  startSchedule(state, when, present);
  return state;
}

export function undatedItem({ type, ...fields }: CreateUndatedCommand, present: Present): TimerState {
  return newTimer({ ...fields, kind: 'reminder', isUndated: true }, present);
}

/** Gives a timer that has no pending pings its moment or its repeat. */
export function startSchedule(state: TimerState, when: When, present: Present): void {
  refusePast(when.atMs, present);
  const { timer } = state;
  timer.repeat = when.repeat;
  timer.isUndated = undefined;
  timer.doneAtMs = undefined;
  timer.ringsOnSite = undefined;
  // A repeat has no end to count down to.
  if (when.repeat && timer.kind === 'countdown') timer.kind = 'alarm';
  timer.wallZone = wallZoneOf(when, present);
  timer.deferMaxSeconds = isStatedTime(when) ? STATED_TIME_DEFER_SECONDS : undefined;
  armOccurrence(state, when.atMs, present);
}

export function refusePast(atMs: number, present: Present): void {
  if (atMs >= present.nowMs - GRACE_MS) return;
  throw new Refusal('invalid_input', wordingOf(present).refusals.hasPassed(atMs, present));
}

export function wallZoneOf({ basis, zone, repeat }: When, present: Present): string | undefined {
  const isElapsed =
    repeat?.type === 'interval' || (repeat?.type === 'completion' && ['minute', 'hour'].includes(repeat.unit));
  const isLocal = repeat?.type === 'calendar' ? !repeat.zone : basis !== 'elapsed' && !zone;
  return isLocal && !isElapsed ? present.zone : undefined;
}

/** "Every 6 hours" is how medicine is given, so it must not wait for the morning as "every 45 minutes" does. */
const SHORTEST_DOSE_GAP_SECONDS = 4 * 3600;

function isStatedTime({ basis, repeat }: When): boolean {
  const isInterval =
    (repeat?.type === 'interval' && repeat.everySeconds < SHORTEST_DOSE_GAP_SECONDS) ||
    (repeat?.type === 'calendar' && repeat.slots.some(({ times }) => 'from' in times));
  return basis !== 'vague' && !isInterval;
}
