/** Decides which timers a request is about. With two matches, or only a near one, it asks. */

import { findTimers } from '@/lib/engine/items/find';
import { atPosition, chooseAmong, isBareTarget, isDescribed, isOfKind, namesATimer } from '@/lib/engine/items/match';
import { distinct, isOpen, timersById, timersInSection } from '@/lib/engine/items/queries';
import { isStillToDo } from '@/lib/engine/items/to-dos';
import { isOpenToDo } from '@/lib/engine/items/undated';
import type { Outcome } from '@/lib/features/outcome';
import type { ChangeRequest, Target } from '@/lib/language/core/reading';
import { chatWordingOf, meansAnyDose } from '@/lib/language/index';
import type { Timer } from '@/lib/store/rows';
import type { Present } from '@/lib/store/settings';
import type { Choice, Turn } from '@/lib/store/turn';
import { HOUR_MS } from '@/lib/time/durations';
import { daysFromToday } from '@/lib/time/wall-clock';
import { askWhich } from '../reply/ask';
import { RUNG_IN_MIND_MS, SET_IN_MIND_MS } from '../thread';

const isRinging = (timer: Timer): boolean => Boolean(timer.listing?.unansweredCount);
const isPaused = (timer: Timer): boolean => timer.pausedAtMs !== undefined;
const isCountdown = (timer: Timer): boolean => timer.kind === 'countdown';

/** What a request is most likely about when no timer is named. */
const LIKELIEST: Partial<Record<ChangeRequest['type'], (timer: Timer) => boolean>> = {
  done: isRinging,
  snooze: isRinging,
  silence: isRinging,
  pause: (timer) => isCountdown(timer) && !isPaused(timer),
  resume: isPaused,
  restart: isCountdown,
  'add-time': isCountdown,
  'take-time': isCountdown,
  skip: (timer) => timer.repeat !== undefined,
};

function isLikely(timer: Timer, request: ChangeRequest): boolean {
  if (request.type === 'amend') return request.nagMinutes === null && timer.nagMinutes !== undefined;
  if (request.type === 'move') return request.target.scope === 'occurrence' && isRinging(timer);
  return LIKELIEST[request.type]?.(timer) ?? false;
}

/** Whatever is ringing is "the alarm" to someone who answers it. */
async function targetMeant({ type, target }: ChangeRequest): Promise<Target> {
  // "The 8pm dose" is whatever rings then.
  const { name, clockMinutes } = target;
  if (name && clockMinutes.length > 0 && meansAnyDose(name) && !(await namesATimer(name)))
    return { ...target, name: null };
  const answersAlarm = LIKELIEST[type] === isRinging && target.kind === 'alarm' && !target.all && !isDescribed(target);
  const ringing = answersAlarm ? await timersInSection('ringing') : [];
  return ringing.length > 0 && !ringing.some(({ kind }) => kind === 'alarm') ? { ...target, kind: null } : target;
}

function meansSpokenOf(target: Target, spokenOf: Timer[]): boolean {
  const kind = target.pointsBack && spokenOf.every((timer) => isOfKind(timer, target.kind)) ? null : target.kind;
  return spokenOf.length > 0 && isBareTarget({ ...target, kind });
}

async function hasRungSince(last: Turn | undefined): Promise<boolean> {
  const [latest] = await timersInSection('ringing', { limit: 1, latestFirst: true });
  return (latest?.lastRangAtMs ?? 0) > (last?.atMs ?? 0);
}

const ANSWERS: ChangeRequest['type'][] = ['done', 'snooze', 'add-time'];

/** The one that has just rung, if whatever else waits has been passed over for an hour. */
function justRung(timers: Timer[], { type }: ChangeRequest, { nowMs }: Present): Timer | undefined {
  // After a night with the browser closed, yesterday's ring with the alarm. Putting the wrong one off loses nothing.
  const sinceMs = ({ lastRangAtMs = 0, listing }: Timer): number =>
    type === 'snooze' || type === 'add-time' ? (listing?.unanswered.at(-1)?.dueAtMs ?? 0) : lastRangAtMs;
  const ageOf = (timer: Timer): number => nowMs - sinceMs(timer);
  const [timer, another] = timers.filter((it) => isRinging(it) && ageOf(it) < HOUR_MS);
  return timer && !another && ageOf(timer) < RUNG_IN_MIND_MS ? timer : undefined;
}

/** Undefined unless each name is that of just one timer. */
async function eachNamed(
  { each, period }: Target,
  request: ChangeRequest,
  present: Present,
): Promise<Timer[] | undefined> {
  const all = await Promise.all(each?.map((one) => findTimers({ ...one, period }, present)) ?? []);
  const found = all.map(({ timers, isNear }) => {
    const ringing = LIKELIEST[request.type] === isRinging ? timers.filter(isRinging) : [];
    return { timers: ringing.length > 0 ? ringing : timers, isNear };
  });
  const areClear = found.length > 0 && found.every(({ timers, isNear }) => timers.length === 1 && !isNear);
  return areClear ? distinct(found.flatMap(({ timers }) => timers)) : undefined;
}

/** @param offered What else the user may have meant, in case no timer fits. */
export async function pickTimers(
  request: ChangeRequest,
  last: Turn | undefined,
  present: Present,
  offered: Choice[] | undefined,
): Promise<Timer[] | Outcome> {
  const { lookups } = chatWordingOf(present);
  const target = await targetMeant(request);
  const spokenOf = await timersById(last?.timerIds ?? []);
  if (target.position !== null && spokenOf.length > 1) {
    const shown = chooseAmong(spokenOf, target, present).filter(isStillToDo);
    if (shown.length > 0) return shown;
  }
  // "The third one" counts lines that were shown, which may have been schedules, or only two.
  const countsOtherLines = last !== undefined && spokenOf.length !== 1 && !target.name && !target.kind;
  if (target.position !== null && countsOtherLines && request.type === 'cancel') {
    const { timers } = await findTimers({ ...target, position: null }, present);
    if (timers.length > 0) return askWhich(timers, { because: 'several' }, present);
  }

  // After talk of one repeat, "the next one" is its next time, and not the soonest item.
  const [repeat] = spokenOf.length === 1 ? spokenOf.filter((timer) => isOpen(timer) && timer.repeat) : [];
  const isItsNext = target.soonest && isBareTarget({ ...target, soonest: false }) && request.type !== 'cancel';
  if (repeat && isItsNext && !(await hasRungSince(last))) return [repeat];

  const toDos = spokenOf.filter(isOpenToDo);
  const mayAnswer = LIKELIEST[request.type] === isRinging || ANSWERS.includes(request.type);
  const isRingingMeant = mayAnswer && (await hasRungSince(last));
  if (toDos.length > 0 && isBareTarget({ ...target, all: target.all && !target.pointsBack }) && !isRingingMeant) {
    const meant = spokenOf.filter(isStillToDo);
    return meant.length === 1 || target.all ? meant : askWhich(meant, { because: 'several' }, present);
  }

  const found = await findTimers(target, present);
  const several = found.isNear || found.timers.length === 0 ? await eachNamed(target, request, present) : undefined;
  if (several) return several;
  if (found.timers.length === 0) {
    return { reply: lookups.nothingFoundToChange(target), choices: offered };
  }
  const likely = isDescribed(target) ? [] : found.timers.filter((timer) => isLikely(timer, request));
  const candidates = atPosition(likely.length > 0 ? likely : found.timers, target);
  if (candidates.length === 0) return { reply: lookups.nothingFound(target) };
  if (found.isNear) return askWhich(candidates, { because: 'near', target }, present, offered);

  if (target.all && target.pointsBack && !target.kind && !isDescribed(target)) {
    const ringing = candidates.filter(isRinging);
    // "Took both" is about the two that have just rung, and not about all that waits.
    const recent = ringing.filter(({ lastRangAtMs = 0 }) => present.nowMs - lastRangAtMs < RUNG_IN_MIND_MS);
    if (ringing.length > 1 && request.type !== 'cancel' && (await hasRungSince(last)))
      return recent.length > 1 ? recent : ringing;
    // After a list or a question, "them" is what was shown, and never everything.
    const isOfShown = spokenOf.length > 1 || (last !== undefined && !last.undoId && spokenOf.length > 0);
    const shown = isOfShown ? spokenOf.filter(isOpen) : candidates;
    const isPlain = isOfShown ? shown.length > 0 : shown.length <= 2 || !['cancel', 'move'].includes(request.type);
    return isPlain ? shown : askWhich(candidates, { because: 'several' }, present);
  }

  if (last && meansSpokenOf(target, spokenOf)) {
    // Something that rang since the last message is what "done" or "snooze" is about.
    const isNew = (timer: Timer): boolean => isRinging(timer) && (timer.lastRangAtMs ?? 0) > last.atMs;
    const rangSince = likely.filter(isNew);
    const subjects = rangSince.length > 0 ? rangSince : spokenOf.filter(isOpen);
    // "Ten more minutes" may as well be for a reminder that has rung meanwhile.
    const isTalkOver = present.nowMs - last.atMs > SET_IN_MIND_MS;
    const waits = (timer: Timer): boolean => isNew(timer) || (isTalkOver && isRinging(timer));
    const putOff = request.type === 'add-time' && rangSince.length === 0 ? found.timers.filter(waits) : [];
    if (putOff.length > 0) {
      const rung = isTalkOver && likely.length === 0 ? justRung(putOff, request, present) : undefined;
      const meant = rung ? [rung] : distinct([...putOff, ...likely, ...(isTalkOver || !last.undoId ? [] : subjects)]);
      return meant.length === 1 ? meant : askWhich(meant, { because: 'several' }, present);
    }
    // "It" never passes to another timer just because the one spoken of is gone.
    if (subjects.length === 0) return askWhich(candidates, { because: 'several' }, present);
    const apt = likely.length > 0 ? subjects.filter((timer) => likely.some(({ id }) => id === timer.id)) : subjects;
    // A repeat that does not ring again today is not what has just been done.
    const mayBeDone = (timer: Timer): boolean =>
      !timer.repeat || daysFromToday(timer.listing?.mainAtMs ?? 0, present) <= 0;
    const meant =
      apt.length > 0 ? apt : [...subjects.filter((it) => request.type !== 'done' || mayBeDone(it)), ...likely];
    return meant.length === 1 ? meant : askWhich(meant, { because: 'several' }, present);
  }
  // After a schedule, a plan or a recipe, "it" is not the one timer that happens to be set.
  const isTalkElsewhere = last?.timerIds.length === 0 && Boolean(last.undoId ?? last.choices);
  if (isTalkElsewhere && isBareTarget(target) && likely.length === 0 && !candidates.some(isRinging))
    return askWhich(candidates, { because: 'several' }, present);
  const rung =
    isBareTarget(target) && [...ANSWERS, 'move'].includes(request.type)
      ? justRung(candidates, request, present)
      : undefined;
  if (rung) return [rung];
  const waiting =
    request.type === 'add-time' && isBareTarget(target) && likely.length === 0 ? candidates.filter(isRinging) : [];
  if (waiting.length > 1) return askWhich(waiting, { because: 'several' }, present);
  return target.all || candidates.length === 1 ? candidates : askWhich(candidates, { because: 'several' }, present);
}
