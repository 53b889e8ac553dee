/** Whether a timer fits the words that pick it. */

import type { Target } from '@/lib/language/core/reading';
import { keyWords, speaksOf, tellingWords } from '@/lib/language/index';
import type { OpenTimer, Timer } from '@/lib/store/rows';
import type { TimeContext } from '@/lib/time/context';
import { wallTimeAt } from '@/lib/time/wall-clock';
import type { Period } from '@/lib/time/when';
import { distinct, timersInSection } from './queries';
import { searchTimers, withoutCommon } from './search';
import { upcomingMoments } from './status';

const OCCURRENCES_SEARCHED = 50;
const MOST_IN_A_PERIOD = 500;
const WORDS_SEARCHED = 20;

function wordsShared(title: string, { text }: { text: string }): number {
  const words = tellingWords(text);
  return new Set(keyWords(title).filter((word) => words.includes(word))).size;
}

export function isNamed({ title }: Pick<Timer, 'title'>, name: string): boolean {
  const titleWords = keyWords(title);
  const nameWords = keyWords(name);
  return nameWords.length > 0 && nameWords.every((word) => titleWords.includes(word));
}

/** Whether the user has a reminder or a timer of their own by that name. */
export async function namesATimer(name: string): Promise<boolean> {
  return (await searchByName(name)).some((timer) => !timer.partOf && isNamed(timer, name));
}

export function searchByName(name: string): Promise<OpenTimer[]> {
  return searchTimers(keyWords(name).join(' '));
}

/** Those with any telling word of a message in their title. */
export async function timersMentioned(text: string): Promise<OpenTimer[]> {
  const words = await withoutCommon(tellingWords(text).slice(0, WORDS_SEARCHED));
  const found = await Promise.all(words.map(searchTimers));
  return distinct(found.flat()).filter(({ title }) => wordsShared(title, { text }) > 0);
}

/** Nothing but "it", or no word at all. */
export function isBareTarget(target: Target): boolean {
  return !isDescribed(target) && !target.kind && !target.all && !target.soonest && target.position === null;
}

export function isDescribed({ name, lengthSeconds, clockMinutes, period, overdue }: Target): boolean {
  return Boolean(name || lengthSeconds || clockMinutes.length > 0 || period || overdue);
}

export function isOfKind({ kind }: Timer, wanted: Target['kind']): boolean {
  return wanted === null || (wanted === 'reminder' ? kind !== 'countdown' : kind === wanted);
}

function rungMoments({ listing }: Timer): number[] {
  return listing?.unanswered.filter(({ role }) => role === 'main').map(({ dueAtMs }) => dueAtMs) ?? [];
}

/** Those that wait for an answer, and those still to ring. */
export function momentsIn(timer: Timer, { fromMs, untilMs }: Period, context: TimeContext): number[] {
  const soonest = upcomingMoments(timer, context, OCCURRENCES_SEARCHED, fromMs);
  const goesOn = soonest.length === OCCURRENCES_SEARCHED && soonest.every((atMs) => atMs < untilMs);
  const upcoming = goesOn ? upcomingMoments(timer, context, MOST_IN_A_PERIOD, fromMs) : soonest;
  return [...rungMoments(timer), ...upcoming].filter((atMs) => atMs >= fromMs && atMs < untilMs);
}

/** The timer's moments that a period or a time of day picks out; null if the words name neither. */
export function momentsMeant(timer: Timer, { period, clockMinutes }: Target, context: TimeContext): number[] | null {
  if (!period && clockMinutes.length === 0) return null;
  const moments = period
    ? momentsIn(timer, period, context)
    : [...rungMoments(timer), ...upcomingMoments(timer, context, OCCURRENCES_SEARCHED)];
  return moments.filter((atMs) => {
    const { hour, minute } = wallTimeAt(atMs, context.zone);
    return clockMinutes.length === 0 || clockMinutes.includes(hour * 60 + minute);
  });
}

/** Everything but the name and the kind. */
export function fitsDescription(timer: Timer, target: Target, context: TimeContext): boolean {
  if (target.lengthSeconds && timer.lengthSeconds !== target.lengthSeconds) return false;
  if (target.overdue && !timer.listing?.unansweredCount) return false;
  return momentsMeant(timer, target, context)?.length !== 0;
}

export function atPosition(timers: Timer[], { position, soonest }: Target): Timer[] {
  if (position === null && !soonest) return timers;
  const timer = timers.at(position === null ? 0 : position - (position > 0 ? 1 : 0));
  return timer ? [timer] : [];
}

/** Picks from timers that the user has just been shown, in that order. */
export function chooseAmong(timers: Timer[], target: Target, context: TimeContext): Timer[] {
  const fitting = timers.filter(
    (timer) =>
      (!target.name || isNamed(timer, target.name)) &&
      isOfKind(timer, target.kind) &&
      fitsDescription(timer, target, context),
  );
  return atPosition(fitting, target);
}

/**
 * The timer that a remark mentions.
 * @param orRinging Failing that, the one that rang last.
 */
export async function timerSpokenOf(text: string, orRinging: boolean): Promise<Timer | undefined> {
  const shareOf = ({ title }: Timer): number => wordsShared(title, { text }) / keyWords(title).length;
  const spokenOf = (await timersMentioned(text)).filter(({ title }) => speaksOf(text, title));
  const [named] = spokenOf.sort((a, b) => shareOf(b) - shareOf(a));
  if (named || !orRinging) return named;
  const [ringing] = await timersInSection('ringing', { limit: 1, latestFirst: true });
  return ringing;
}
