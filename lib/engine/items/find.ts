/** Looks up the timers that some words could mean. */

import type { Target } from '@/lib/language/core/reading';
import { slipsBetween } from '@/lib/language/core/slips';
import { keyWords } from '@/lib/language/index';
import type { Timer } from '@/lib/store/rows';
import type { TimeContext } from '@/lib/time/context';
import { idsAtClockTimes, idsDuring } from './by-time';
import { fitsDescription, isDescribed, isNamed, isOfKind } from './match';
import { bySoonest, distinct, pausedTimers, soonestTimers, timersInSection } from './queries';
import { matchingIds, openAmong, soonestIds } from './search';
import { toDosNamed } from './to-dos';

/** Misspellings are looked for among this many of the soonest timers; right spellings among all. */
const FUZZY_POOL = 500;
const FUZZY_WORDS = 8;
const TYPOS_PER_LETTER = 0.3;

export interface Found {
  timers: Timer[];
  /** They only resemble what was said, so nothing may be done to them without asking. */
  isNear: boolean;
}

/** @param others Timers that are over, for questions about the past. */
export async function findTimers(target: Target, context: TimeContext, others: Timer[] = []): Promise<Found> {
  const { name, kind } = target;
  // A schedule's result can be answered as “it”, but is nothing that the user set.
  const pool = distinct([...(await poolFor(target, context)), ...others]).filter(
    ({ resultOf }) => !(resultOf && isDescribed(target)),
  );
  const named = name ? pool.filter((timer) => isNamed(timer, name)) : pool;
  const fitting = named.filter((timer) => fitsDescription(timer, target, context));
  const ofKind = fitting.filter((timer) => isOfKind(timer, kind));
  if (ofKind.length > 0) return { timers: ofKind, isNear: false };
  // People call anything a timer or an alarm, so once it is singled out its kind only breaks ties.
  const isSingledOut = name || (!target.all && (target.lengthSeconds || target.clockMinutes.length > 0));
  if (fitting.length > 0) return { timers: fitting, isNear: !isSingledOut };
  if (!name) return { timers: [], isNear: false };
  return { timers: named.length > 0 ? named : await resembling(name, others), isNear: true };
}

async function poolFor(target: Target, context: TimeContext): Promise<Timer[]> {
  const { name, period } = target;
  if (name) {
    const timed = await openAmong([...(await matchingIds(keyWords(name).join(' ')))], (timer) => isNamed(timer, name));
    // "The milk timer" is not the milk on a list.
    const mayBeToDo = target.kind !== 'countdown' && target.kind !== 'alarm';
    return [...timed, ...(mayBeToDo ? await toDosNamed(name) : [])];
  }
  if (period || target.all || target.clockMinutes.length > 0) {
    // A repeat that waits for an answer is listed under its next time.
    const ringing = period && period.fromMs <= context.nowMs ? await timersInSection('ringing') : [];
    return [
      ...ringing,
      ...(await openAmong(await idsForTime(target, context), (timer) => fitsDescription(timer, target, context))),
    ];
  }
  const prominent = await Promise.all([
    timersInSection('ringing'),
    timersInSection('missed'),
    timersInSection('countdown'),
    timersInSection('upcoming', { limit: FUZZY_POOL }),
    pausedTimers(),
  ]);
  return prominent.flat().sort(bySoonest);
}

function idsForTime({ period, clockMinutes }: Target, context: TimeContext): Promise<string[]> {
  if (period) return idsDuring(period);
  return clockMinutes.length > 0 ? idsAtClockTimes(clockMinutes, context) : soonestIds();
}

/** Those that share the most words with the name, give or take a typo. */
async function resembling(name: string, others: Timer[]): Promise<Timer[]> {
  const pool = distinct([...(await soonestTimers(FUZZY_POOL)), ...others]).filter(({ resultOf }) => !resultOf);
  const said = keyWords(name).slice(0, FUZZY_WORDS);
  const shared = pool.map(({ title }) => {
    const words = keyWords(title);
    return said.filter((one) => words.some((word) => resembles(one, word))).length;
  });
  const most = Math.max(1, ...shared);
  return pool.filter((_, index) => shared[index] === most);
}

/** The word or its beginning, with a few letters wrong. */
function resembles(said: string, word: string): boolean {
  const allowed = Math.floor(said.length * TYPOS_PER_LETTER);
  return [word, word.slice(0, said.length)].some((it) => slipsBetween(said, it) <= allowed);
}
