/** A change from start to reply: pick its timers, ask for what is missing, apply its Commands, and confirm. */

import { apply } from '@/lib/engine/commands/apply';
import { silenceAlarm } from '@/lib/engine/delivery/alarm';
import { cancelInSlices } from '@/lib/engine/items/chores';
import { isBareTarget, isDescribed } from '@/lib/engine/items/match';
import { timersInSection } from '@/lib/engine/items/queries';
import { TIMERS_IN_A_SLICE } from '@/lib/engine/items/slices';
import type { Decision } from '@/lib/features/decision';
import type { Outcome } from '@/lib/features/outcome';
import type { ChangeRequest } from '@/lib/language/core/reading';
import { chatWordingOf, wordingOf } from '@/lib/language/index';
import type { Command } from '@/lib/store/command';
import type { Timer } from '@/lib/store/rows';
import type { Present } from '@/lib/store/settings';
import { latestOccurrence } from '@/lib/time/recurrence';
import { daysFromToday, startOfDayMs } from '@/lib/time/wall-clock';
import { handOver } from '../model/hand-over';
import { offerCommands, offerReminder, yesOrNo } from '../reply/ask';
import { confirmChange, confirmCommands } from '../reply/confirm';
import { titlesOf } from '../reply/describe';
import { withFollowers } from './followers';
import type { Heard } from './heard';
import { cancelWithCare } from './loose-cancel';
import { narrowed } from './many';
import { pickTimers } from './pick';
import { commandsFor, missingDetail } from './to-commands';

/** @param chosen The timers that are meant, if that is known already. */
export function decideChange(request: ChangeRequest, chosen: Timer[] | undefined, heard: Heard): Decision {
  return {
    sureCommands: () => sureChanges(request, chosen, heard),
    carryOut: () => changeItems(request, chosen, heard),
  };
}

/** Leaves out the changes that `changeItems` takes special care over. */
async function sureChanges(
  request: ChangeRequest,
  chosen: Timer[] | undefined,
  { present, thread: { last } }: Heard,
): Promise<Command[] | undefined> {
  const { type, target } = request;
  const isLoose =
    request.type === 'cancel' && ((request.isLoose && !target.name) || target.pointsBack || target.overdue);
  // The time of "not now, try me at 2" is in another clause.
  const isOpenSnooze = request.type === 'snooze' && request.to === null;
  if ('isAwake' in request) {
    const alarms = (await timersInSection('ringing')).filter(({ kind }) => kind === 'alarm');
    return alarms.length > 0 ? alarms.map(({ id }) => ({ type: 'done', id })) : undefined;
  }
  if (isLoose || isOpenSnooze || type === 'silence' || target.unread || missingDetail(request)) return undefined;
  const timers = chosen ?? (await pickTimers(request, last, present, undefined));
  if (!Array.isArray(timers) || (type === 'done' && askIfDoneEarly(timers, present))) return undefined;
  const meant = target.all ? narrowed(request, timers, last, present) : { request, timers, leftAlone: [] };
  if ('reply' in meant || meant.leftAlone.length > 0) return undefined;
  return meant.timers.flatMap((timer) => commandsFor(meant.request, timer, last, present));
}

async function changeItems(request: ChangeRequest, chosen: Timer[] | undefined, heard: Heard): Promise<Outcome> {
  const { present, thread, reading } = heard;
  const { type, target } = request;
  const { changes } = chatWordingOf(present);
  if (type === 'silence' && !chosen && !isDescribed(target)) {
    const stopped = await stopRinging(await timersInSection('ringing'), request, heard);
    if (stopped) return stopped;
    if (isBareTarget(target)) return { reply: changes.nothingIsRinging };
  }

  // "Cancel my flight" may be a task, unlike "cancel the flight reminder".
  const mayBeTask = type !== 'amend' && target.name && !target.kind;
  const offered = mayBeTask ? offerReminder(reading.source.text, present) : undefined;
  const timers = chosen ?? (await pickTimers(request, thread.last, present, offered));
  // With no such item, the words may have been cut wrongly. Between two, the model knows no better.
  if (!Array.isArray(timers)) return timers.asks || !target.name ? timers : handOver(heard, timers);
  if (target.unread) return { reply: changes.unreadableTime(target.unread), timers };
  if (!target.all || missingDetail(request)) return changeThese(timers, request, chosen !== undefined, heard);

  const many = narrowed(request, timers, thread.last, present);
  if ('reply' in many) return many;
  const outcome = await changeThese(many.timers, many.request, chosen !== undefined, heard);
  return many.leftAlone.length > 0
    ? { ...outcome, reply: `${outcome.reply} ${changes.leftAlone(titlesOf(many.leftAlone))}` }
    : outcome;
}

async function changeThese(
  timers: Timer[],
  request: ChangeRequest,
  areChosen: boolean,
  heard: Heard,
): Promise<Outcome> {
  const { present } = heard;
  const { type, target } = request;
  const cleared = request.type === 'cancel' && !areChosen ? await cancelWithCare(request, timers, heard) : undefined;
  if (cleared) return cleared;

  // "Turn off the alarm until Monday" is about the days to come, even while it rings.
  const reachesAhead = (target.period?.untilMs ?? 0) > startOfDayMs(present.nowMs, present.zone, 1);
  const stopped = type === 'silence' && !reachesAhead ? await stopRinging(timers, request, heard) : undefined;
  const isEarly = type === 'done' && !areChosen && !target.period ? askIfDoneEarly(timers, present) : undefined;
  return stopped ?? isEarly ?? withFollowers(await applyTo(timers, request, heard), timers, present);
}

async function applyTo(timers: Timer[], request: ChangeRequest, { present, thread }: Heard): Promise<Outcome> {
  const missing = missingDetail(request);
  if (missing) return { reply: chatWordingOf(present).questions.detail[missing], timers, asks: 'detail' };
  if (request.type === 'resume' && timers.every(({ pausedAtMs }) => pausedAtMs === undefined))
    return { reply: chatWordingOf(present).changes.notPaused(titlesOf(timers)), timers };
  const commands = timers.flatMap((timer) => commandsFor(request, timer, thread.last, present));
  if (timers.length > TIMERS_IN_A_SLICE && commands.every(({ type }) => type === 'cancel'))
    return deleteMany(timers, present);
  const change = await apply(commands, present);
  // A pause or a cancel for some days only skips.
  const onlySkips = commands.every(({ type }) => type === 'skip');
  return onlySkips ? confirmCommands(commands, change, present) : confirmChange(request, change, present);
}

/** The engine does the deleting after this turn is stored, and rings in between. */
async function deleteMany(timers: Timer[], present: Present): Promise<Outcome> {
  const { chat, timers: wording } = wordingOf(present);
  const titles = titlesOf(timers);
  const ids = timers.map(({ id }) => id);
  const undoId = await cancelInSlices(ids, wording.undoLabel(['cancel'], titles));
  return { reply: chat.changes.changedByName('cancel', titles), timers: [], undoId };
}

/** "Stop" ends a ringing countdown, and "I'm up" an alarm. A reminder only falls silent: stopping the bell is not taking the pill. */
async function stopRinging(timers: Timer[], request: ChangeRequest, heard: Heard): Promise<Outcome | undefined> {
  const { present } = heard;
  const { target } = request;
  const ringing = timers.filter(({ listing }) => listing?.section === 'ringing');
  if (ringing.length === 0) return undefined;
  await silenceAlarm(present.nowMs);
  const alarms = 'isAwake' in request ? ringing.filter(({ kind }) => kind === 'alarm') : [];
  const ended = alarms.length > 0 ? alarms : ringing.filter(({ kind }) => kind === 'countdown');
  if (ended.length > 0) return applyTo(ended, { type: 'done', target }, heard);
  const { changes } = chatWordingOf(present);
  const reply = changes.silenced(titlesOf(ringing));
  const [timer, another] = ringing;
  if (!timer?.repeat || another || !target.name || target.kind === 'alarm') return { reply, timers: ringing };
  // "Stop the water reminders" may be meant for good. A "yes" to the ring must not delete it, so this is only a button.
  const ending = offerCommands([{ type: 'cancel', id: timer.id }], timer, present);
  return { reply: `${reply} ${changes.stillRepeats(timer.title)}`, timers: ringing, choices: [ending] };
}

/** Saying "done" twice must not tick off tomorrow's dose. */
function askIfDoneEarly([timer, ...others]: Timer[], present: Present): Outcome | undefined {
  if (!timer?.repeat || !timer.listing || others.length > 0 || timer.listing.unansweredCount > 0) return undefined;
  const { mainAtMs } = timer.listing;
  const isUntouchedToday = timer.revision === 0 || daysFromToday(timer.updatedAtMs, present) < 0;
  const isFirstToday = isUntouchedToday && daysFromToday(mainAtMs, present) === 0;
  // Snoozed, moved, or counted from completion: its moment is not one that the rule names.
  const isOffTheRule = latestOccurrence(timer.repeat, mainAtMs, present) !== mainAtMs;
  if (isFirstToday || isOffTheRule) return undefined;
  const reply = chatWordingOf(present).questions.doneEarly(timer.title, mainAtMs, present);
  return { reply, timers: [timer], asks: 'which', choices: yesOrNo(present) };
}
