/** Questions to the user, and the answers that can be clicked. */

import { placeTime } from '@/lib/engine/commands/times';
import { firstRingUnder } from '@/lib/engine/items/stand-ins';
import type { Outcome } from '@/lib/features/outcome';
import { shorten } from '@/lib/language/core/text';
import type { OfferedChange, WhichReason } from '@/lib/language/core/wording/chat/questions';
import { chatWordingOf, grammarOf } from '@/lib/language/index';
import type { ChangeCommand, Command, CreateUndatedCommand } from '@/lib/store/command';
import type { Timer } from '@/lib/store/rows';
import type { Choice } from '@/lib/store/turn';
import type { TimeContext } from '@/lib/time/context';
import { listLine } from './describe';

const CHOICES_OFFERED = 6;
const LONGEST_KEPT_TITLE = 120;

export function yesOrNo(context: TimeContext): Choice[] {
  const { yes, no } = chatWordingOf(context).questions;
  return [
    { label: yes, agrees: true },
    { label: no, agrees: false },
  ];
}

export function askToConfirm(reply: string, commands: Command[], context: TimeContext): Outcome {
  return { reply, choices: yesOrNo(context).map((choice) => (choice.agrees ? { ...choice, commands } : choice)) };
}

/** The commands, all about that timer, as one answer to click. */
export function offerCommands(commands: ChangeCommand[], timer: Timer, context: TimeContext): Choice {
  const { title, repeat } = timer;
  const { questions } = chatWordingOf(context);
  const [first] = commands;
  const momentsMs = commands.flatMap((command) => ('occurrenceAtMs' in command ? (command.occurrenceAtMs ?? []) : []));
  let offer: OfferedChange = { does: 'cancel', isSeries: repeat !== undefined };
  if (first?.type === 'skip') offer = { does: 'skip', momentsMs };
  if (first?.type === 'done') offer = { does: 'done' };
  if (first?.type === 'add-time' || first?.type === 'restart')
    offer = { does: first.type, seconds: first.seconds ?? 0 };
  if (first?.type === 'edit') offer = { does: 'rename', to: first.title ?? title };
  if (first?.type === 'move') {
    const to = placeTime(first.to, context);
    offer = { does: 'move', to: { ...to, atMs: firstRingUnder(to, timer, context) }, fromMs: momentsMs[0] };
  }
  return { label: questions.offerChange(title, offer, context), commands };
}

/** Asks which of the timers is meant. Each answer carries out its own command. */
export function offerOneOf(candidates: Timer[], commandFor: (timer: Timer) => Command, context: TimeContext): Outcome {
  const { reply, timers = [] } = askWhich(candidates, { because: 'several' }, context);
  const choices = timers.map((timer) => ({
    label: listLine(timer, context),
    timerId: timer.id,
    commands: [commandFor(timer)],
  }));
  return { reply, timers, choices, asks: 'which' };
}

/** One click that turns the message into a reminder, if it could be a task. */
export function offerReminder(text: string, context: TimeContext): Choice[] | undefined {
  const label = grammarOf(context).asReminder(text, context);
  return label ? [{ label, reminderFor: text }] : undefined;
}

/** Words that are only to be kept. What a title has no room for is in the notes. */
export function keeping(words: string): CreateUndatedCommand {
  const title = shorten(words, LONGEST_KEPT_TITLE);
  return { type: 'create-undated', title, notes: title === words ? undefined : words };
}

export function offerToDo(toDo: CreateUndatedCommand, context: TimeContext): Choice {
  return { label: chatWordingOf(context).lists.keepWithoutTime(toDo.list), commands: [toDo] };
}

/** @param offered What else the user may have meant. */
export function askWhich(
  candidates: Timer[],
  reason: WhichReason,
  context: TimeContext,
  offered: Choice[] = [],
): Outcome {
  const timers = candidates.slice(0, CHOICES_OFFERED);
  const each = timers.map((timer) => ({ label: listLine(timer, context), timerId: timer.id }));
  const lines = each.map(({ label }) => label);
  return {
    reply: chatWordingOf(context).questions.which(reason, lines, candidates.length),
    timers,
    asks: 'which',
    choices: [...(timers.length === 1 ? yesOrNo(context) : each), ...offered],
  };
}
