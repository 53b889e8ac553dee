/** Replies to a change, made from the rows that it stored. */

import type { Change } from '@/lib/engine/items/change';
import { isOpenToDo } from '@/lib/engine/items/undated';
import type { Undone } from '@/lib/engine/items/undo';
import type { Outcome } from '@/lib/features/outcome';
import { wordingOf } from '@/lib/language';
import type { Amendment, ChangeRequest } from '@/lib/language/core/reading';
import type { ChangeKind, TouchedOccurrences } from '@/lib/language/core/wording/chat/changes';
import { chatWordingOf } from '@/lib/language/index';
import type { Command } from '@/lib/store/command';
import type { Ping, Timer } from '@/lib/store/rows';
import type { TimeContext } from '@/lib/time/context';
import { clockChangeSentences, extrasSentences, stateSentence, titlesOf } from './describe';

const TIMERS_DESCRIBED = 3;
const KINDS_OF_COMMAND: Partial<Record<Command['type'], ChangeKind>> = {
  move: 'move',
  skip: 'skip',
  cancel: 'cancel',
  edit: 'rename',
  done: 'done',
  'add-time': 'add-time',
  restart: 'move',
};

export function outcomeOf({ timers, undoId }: Change, reply: string): Outcome {
  return { reply, timers, undoId, changed: timers.map(({ id }) => id) };
}

export function confirmNew(change: Change, context: TimeContext): Outcome {
  const { changes, lists } = chatWordingOf(context);
  const { timed = [], toDos = [] } = Object.groupBy(change.timers, (timer) =>
    isOpenToDo(timer) && !timer.ringsOnSite ? 'toDos' : 'timed',
  );
  const sentences = timed.flatMap((timer) => [
    stateSentence(timer, context),
    ...clockChangeSentences(timer, context),
    ...extrasSentences(timer, context),
  ]);
  const added = [...Map.groupBy(toDos, ({ list }) => list)].map(([list, timers]) =>
    lists.added(titlesOf(timers), list),
  );
  const [only] = change.timers.length === 1 ? toDos : [];
  const reply = [
    ...(timed.length > 0 ? [changes.changed('create', sentences)] : []),
    ...added,
    ...(only ? extrasSentences({ ...only, list: undefined }, context) : []),
    ...(only && !only.list ? [lists.timeMayFollow] : []),
  ];
  return { ...outcomeOf(change, reply.join(' ')), created: true };
}

export function confirmChange(request: ChangeRequest, change: Change, context: TimeContext): Outcome {
  const reply =
    request.type === 'amend' ? amendmentReply(request, change, context) : changeReply(request.type, change, context);
  return outcomeOf(change, reply);
}

/** Of commands that are all of one kind. */
export function confirmCommands([first]: Command[], change: Change, context: TimeContext): Outcome {
  const isNewRule = first?.type === 'move' && 'repeat' in first.to;
  const kind = (first && !isNewRule && KINDS_OF_COMMAND[first.type]) || 'amend';
  // Occurrences that keep their old hour beside a new rule show among its next dates.
  return outcomeOf(change, changeReply(kind, isNewRule ? { ...change, settled: [] } : change, context));
}

/** Of commands that the user was offered, and took. */
export function confirmOffer(change: Change, context: TimeContext): Outcome {
  const { changes } = chatWordingOf(context);
  if (change.timers.every((timer) => isOpenToDo(timer) && timer.revision === 0)) return confirmNew(change, context);
  const sentences = change.timers.map((timer) =>
    timer.deletedAtMs ? changes.cancelled(timer.title) : stateSentence(timer, context),
  );
  return outcomeOf(change, changes.changed('done', sentences));
}

function changeReply(kind: ChangeKind, change: Change, context: TimeContext): string {
  const { changes } = chatWordingOf(context);
  const { timers, settled } = change;
  if (timers.length > TIMERS_DESCRIBED || !timers.some(({ listing }) => listing))
    return changes.changedByName(kind, titlesOf(timers));
  const [first] = timers;
  if (first?.repeat && timers.length === 1 && settled.length > 0) {
    const wouldDouble = (kind === 'snooze' || kind === 'move') && settled[0]?.fate?.kind === 'skipped';
    const reply = occurrenceReply(first, change, context);
    return wouldDouble ? `${changes.ringsThenAnyway} ${reply}` : reply;
  }

  const sentences = timers.flatMap((timer) => [
    stateSentence(timer, context),
    ...(kind === 'move' ? clockChangeSentences(timer, context) : []),
  ]);
  // "Paused. It is paused" would say it twice.
  return timers.every(({ pausedAtMs }) => pausedAtMs) ? sentences.join(' ') : changes.changed(kind, sentences);
}

/** An alarm that was moved to 7:15, and is done, was due then. A snooze leaves it the 6:40 one. */
function momentKnownBy({ occurrenceAtMs, dueAtMs, isSnoozed, fate }: Ping): number {
  return fate?.kind === 'done' && !isSnoozed ? dueAtMs : (occurrenceAtMs ?? dueAtMs);
}

/** Names the occurrences that were touched, so that it is plain that the rest of the series was not. */
function occurrenceReply({ title, listing }: Timer, { settled, postponed }: Change, context: TimeContext): string {
  const touched: TouchedOccurrences = {
    title,
    fate: settled[0]?.fate?.kind ?? 'done',
    momentsMs: settled.map(momentKnownBy).sort((a, b) => a - b),
    postponedToMs: postponed.map(({ dueAtMs }) => dueAtMs).sort((a, b) => a - b)[0],
    nextAtMs: listing?.pendingCount ? listing.mainAtMs : undefined,
  };
  return chatWordingOf(context).changes.occurrences(touched, context);
}

function amendmentReply(
  { urgent, nagMinutes, withoutWarnings }: Amendment,
  { timers }: Change,
  context: TimeContext,
): string {
  const { changes } = chatWordingOf(context);
  const [timer, ...others] = timers;
  if (!timer || others.length > 0) return changes.changedByName('amend', titlesOf(timers));
  // Steps count from a countdown's start, which is no longer now.
  const extraPings = timer.extraPings?.filter(({ from }) => from === 'end');
  return changes.changed('amend', [
    stateSentence(timer, context),
    ...extrasSentences({ ...timer, extraPings, page: undefined }, context),
    ...(withoutWarnings && !extraPings?.length ? [changes.noLongerWarns] : []),
    ...(urgent === false ? [changes.noLongerUrgent] : []),
    ...(nagMinutes === null ? [changes.noLongerNags] : []),
  ]);
}

export function confirmUndo({ label, timers, passedOver }: Undone, context: TimeContext): Outcome {
  const restored = timers.length > TIMERS_DESCRIBED ? [] : timers.filter(({ listing }) => listing);
  const sentences = restored.map((timer) => stateSentence(timer, context));
  if (passedOver) sentences.push(wordingOf(context).refusals.cannotUndo(passedOver));
  return { reply: chatWordingOf(context).changes.undid(label, sentences), timers, changed: timers.map(({ id }) => id) };
}

export function declined(context: TimeContext): Outcome {
  return { reply: chatWordingOf(context).changes.declined };
}
