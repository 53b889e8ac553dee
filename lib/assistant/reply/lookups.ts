/** Answers to questions about what is set. */

import { type Found, findTimers } from '@/lib/engine/items/find';
import { atPosition, isBareTarget, isDescribed, momentsMeant } from '@/lib/engine/items/match';
import { entriesOf } from '@/lib/engine/items/past';
import {
  bySoonest,
  deliveries,
  distinct,
  isOpen,
  soonestTimers,
  timersById,
  timersInSection,
} from '@/lib/engine/items/queries';
import { firstAmong, matchingIds, openAmong, soonestIds } from '@/lib/engine/items/search';
import type { Outcome } from '@/lib/features/outcome';
import type { Target } from '@/lib/language/core/reading';
import { chatWordingOf, keyWords, meansAnyMeeting } from '@/lib/language/index';
import { getTotals } from '@/lib/store/meta';
import type { Timer } from '@/lib/store/rows';
import type { Present } from '@/lib/store/settings';
import type { Turn } from '@/lib/store/turn';
import { DAY_MS } from '@/lib/time/durations';
import type { Period } from '@/lib/time/when';
import { detailSentences, listLine, stateSentence } from './describe';
import { listSizes } from './lists';

const LINES = 10;
const MOST_READ = 200;

/** Only a question takes a calendar's events for "meeting". A change goes by the title. */
async function findAsked(target: Target, present: Present): Promise<Found> {
  const found = await findTimers(target, present);
  if (!target.name || !meansAnyMeeting(target.name)) return found;
  const { timers } = await findTimers({ ...target, name: null, kind: null, all: true }, present);
  const meetings = timers.filter(
    ({ source, durationMinutes, listing }) => source && durationMinutes && listing?.pendingCount,
  );
  if (meetings.length === 0) return found;
  return { timers: distinct([...meetings, ...(found.isNear ? [] : found.timers)]).sort(bySoonest), isNear: false };
}

/** Of a name that very many items have, only the rows that are shown are read. The rest would hold up a ping. */
async function listOfMany(target: Target, present: Present): Promise<Outcome | undefined> {
  if (!target.name || !isBareTarget({ ...target, name: null, all: false })) return undefined;
  const ids = await matchingIds(keyWords(target.name).join(' '));
  if (ids.size <= MOST_READ) return undefined;
  const soonest = await openAmong(await firstAmong(ids, LINES, soonestIds), () => true);
  return listed(soonest, ids.size, target, present);
}

export async function listTimers(target: Target, last: Turn | undefined, present: Present): Promise<Outcome> {
  // "When is the last one?" counts among what was just spoken of.
  const counts = target.position !== null && !isDescribed(target) && !target.kind;
  const spokenOf = counts ? atPosition((await timersById(last?.timerIds ?? [])).filter(isOpen), target) : [];
  if (spokenOf.length > 0) return listed(spokenOf, 1, target, present);
  if (isBareTarget({ ...target, all: false })) {
    const outcome = listed(await soonestTimers(LINES), (await getTotals()).openTimers, target, present);
    const sizes = await listSizes();
    if (sizes.length === 0) return outcome;
    return { ...outcome, reply: `${outcome.reply}\n${chatWordingOf(present).lists.allLists(sizes)}` };
  }
  const many = await listOfMany(target, present);
  if (many) return many;
  const found = await findAsked({ ...target, all: !target.soonest }, present);
  const ahead = found.timers.filter(({ listing, pausedAtMs }) => listing?.pendingCount && pausedAtMs === undefined);
  const timers = atPosition(target.soonest ? ahead : found.timers, target);
  const outcome = listed(timers, timers.length, target, present);
  if (!found.isNear || timers.length === 0) return outcome;
  const { lookups } = chatWordingOf(present);
  const lead = target.name ? `${lookups.nothingFound(target)} ${lookups.theClosest}` : lookups.nothingFound(target);
  return { ...outcome, reply: `${lead} ${outcome.reply}` };
}

function listed(all: Timer[], total: number, target: Target, present: Present): Outcome {
  const { lookups } = chatWordingOf(present);
  const [only] = all;
  if (!only) return { reply: lookups.noAnswer(target) };
  if (total === 1 && !(target.period && only.repeat)) {
    return { reply: [stateSentence(only, present), ...detailSentences(only, present)].join(' '), timers: all };
  }
  const dated = all.map((timer) => {
    const [atMs, againMs] = (target.period && momentsMeant(timer, target, present)) ?? [];
    return { timer, atMs, ringsAgain: againMs !== undefined };
  });
  const shown = dated.sort((a, b) => (a.atMs ?? 0) - (b.atMs ?? 0)).slice(0, LINES);
  // Over several days, or with more to come, a repeat's first moment alone would read as its only one.
  const isLong = target.period && target.period.untilMs - target.period.fromMs > 1.5 * DAY_MS;
  const lines = shown.map(({ timer, atMs, ringsAgain }) => {
    const line = listLine(timer, present, atMs);
    return timer.repeat && atMs && (isLong || ringsAgain) ? lookups.withRepeat(line, timer.repeat, present) : line;
  });
  return {
    reply: lookups.youHave(lines, total),
    timers: shown.map(({ timer }) => timer),
  };
}

export async function timeLeft(target: Target, last: Turn | undefined, present: Present): Promise<Outcome> {
  const { lookups } = chatWordingOf(present);
  const found = await findAsked(target, present);
  let timers = atPosition(found.timers, target);
  if (!isDescribed(target)) {
    const countdowns = timers.filter(({ kind }) => kind === 'countdown');
    const spokenOf = (await timersById(last?.timerIds ?? [])).filter(isOpen);
    timers = [countdowns, spokenOf].find(({ length }) => length > 0) ?? timers.slice(0, 1);
  }
  if (timers.length === 0) return { reply: lookups.noAnswer(target) };
  timers = timers.slice(0, LINES);
  const sentences = timers.map((timer) => timeLeftSentence(timer, present)).join('\n');
  return { reply: found.isNear ? `${lookups.nothingFound(target)} ${sentences}` : sentences, timers };
}

function timeLeftSentence(timer: Timer, present: Present): string {
  const { kind, listing, pausedAtMs, title } = timer;
  if (kind === 'countdown' || !listing?.pendingCount || pausedAtMs !== undefined) return stateSentence(timer, present);
  return chatWordingOf(present).lookups.ringsIn(title, listing.mainAtMs, present);
}

/** With no period: what still waits for an answer, else what rang in the last day. */
export async function whatRang(period: Period | null, present: Present): Promise<Outcome> {
  const { lookups } = chatWordingOf(present);
  if (!period) {
    const waiting = [
      ...(await timersInSection('ringing', { latestFirst: true })),
      ...(await timersInSection('missed')),
    ];
    const timers = waiting.slice(0, LINES);
    const lines = timers.map((timer) => listLine(timer, present));
    if (timers.length > 0) return { reply: lookups.waiting(lines, waiting.length), timers };
  }
  const pings = await deliveries(Infinity, period?.fromMs ?? present.nowMs - DAY_MS, period?.untilMs);
  if (pings.length === 0) return { reply: lookups.rang([], 0, period !== null) };
  const shown = await entriesOf(pings.slice(0, LINES), []);
  const lines = shown.map(({ timer, ping, atMs, outcome }) => {
    const fate = outcome === 'waiting' || outcome === 'rang' ? undefined : outcome;
    return lookups.rangLine(timer.title, ping?.dueAtMs ?? atMs, fate, present);
  });
  return { reply: lookups.rang(lines, pings.length, period !== null), timers: shown.map(({ timer }) => timer) };
}
