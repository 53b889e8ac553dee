/** Where a doubt holds, nothing is changed: the model takes the message, or else the user is asked. */

import { timerSpokenOf, timersMentioned } from '@/lib/engine/items/match';
import type { Decision } from '@/lib/features/decision';
import type { Outcome } from '@/lib/features/outcome';
import { getModelStatus } from '@/lib/inference/model/status';
import { BARE_TARGET, type Target } from '@/lib/language/core/reading';
import { chatWordingOf, grammarOf } from '@/lib/language/index';
import type { Command, CommandTime } from '@/lib/store/command';
import type { Timer } from '@/lib/store/rows';
import type { Present } from '@/lib/store/settings';
import type { Choice } from '@/lib/store/turn';
import type { TimeContext } from '@/lib/time/context';
import { SECOND_MS } from '@/lib/time/durations';
import { handOver } from '../model/hand-over';
import type { Doubt, OfferedItem } from '../read/intent';
import { stateSentence } from '../reply/describe';
import type { Heard } from './heard';
import { itemsOf, setItems } from './set-items';
import { moveCommand } from './to-commands';

export async function decideDoubt(doubt: Doubt, heard: Heard): Promise<Decision | undefined> {
  if (doubt.type === 'more-reminders') return decideWithModel(doubt, heard);
  const question = await questionAbout(doubt, heard);
  return question && { carryOut: () => handOver(heard, question) };
}

/** Without a model, the reminders that the rules did read are set. */
async function decideWithModel(
  { spans }: Doubt & { type: 'more-reminders' },
  heard: Heard,
): Promise<Decision | undefined> {
  const { intent } = heard.reading;
  if (intent.type !== 'request' || intent.request.type !== 'create' || !(await getModelStatus()).isWorthAsking)
    return undefined;
  const items = itemsOf(intent.request.items, heard);
  const doubts = spans.map((span) => ({ ...span, because: 'unused-time' as const }));
  return { carryOut: () => setItems(items, { ...heard, reading: { ...heard.reading, doubts } }) };
}

async function questionAbout(
  doubt: Exclude<Doubt, { type: 'more-reminders' }>,
  heard: Heard,
): Promise<Outcome | undefined> {
  const { thread, present } = heard;
  const { questions } = chatWordingOf(present);
  const reminders = doubt.offers.map((offer) => reminderChoice(offer, present));
  if (doubt.type === 'question') return { reply: questions.readsAsQuestion, choices: reminders };
  if (doubt.type === 'denied-time') return { reply: questions.rulesTimeOut, choices: reminders };

  const timer = doubt.type === 'change-or-new' ? await timerInDoubt(doubt, heard) : thread.inMind?.rung[0];
  if (!timer) return undefined;
  const moreSeconds = doubt.type === 'change-or-new' ? doubt.moreSeconds : null;
  const scope = grammarOf(present).dialogue.cuesIn(heard.message.text).isForGood ? 'series' : null;
  // The times of a plan follow from its tasks, so such a button could only fail.
  const offers = timer.partOf?.table === 'plans' ? [] : doubt.offers;
  const changes = offers.map((offer) => changeChoice(timer, offer, { moreSeconds, scope }, present));
  return {
    reply: questions.changeOrNew(stateSentence(timer, present)),
    timers: [timer],
    choices: [...changes, ...reminders],
  };
}

async function timerInDoubt(
  doubt: Doubt & { type: 'change-or-new' },
  { message, thread }: Heard,
): Promise<Timer | undefined> {
  const running = doubt.moreSeconds && thread.inMind?.timer?.kind === 'countdown' ? thread.inMind.timer : undefined;
  const justSet = doubt.corrects ? thread.inMind?.timer : undefined;
  const [rung] = doubt.mayAnswerRing ? (thread.inMind?.rung ?? []) : [];
  const [mentioned] = doubt.isNews ? await timersMentioned(message.text) : [];
  return (await timerSpokenOf(message.text, doubt.saysIt)) ?? mentioned ?? running ?? justSet ?? rung;
}

/** "In 10 minutes" counts from the press of the button. */
function timeOfOffer({ when }: OfferedItem, { nowMs }: TimeContext): CommandTime {
  const isLength = when.basis === 'elapsed' && !when.repeat;
  return isLength ? { inSeconds: Math.round((when.atMs - nowMs) / SECOND_MS) } : when;
}

function reminderChoice(offer: OfferedItem, context: TimeContext): Choice {
  const { title } = offer;
  return {
    label: chatWordingOf(context).questions.offerReminder(title, offer.timeWords),
    commands: [{ type: 'create', kind: 'reminder', title, when: timeOfOffer(offer, context) }],
  };
}

function changeChoice(
  timer: Timer,
  offer: OfferedItem,
  { moreSeconds, scope }: { moreSeconds: number | null; scope: Target['scope'] },
  present: Present,
): Choice {
  const { questions } = chatWordingOf(present);
  const { id, title, listing } = timer;
  if (moreSeconds)
    return {
      label: questions.offerChange(title, { does: 'add-time', seconds: moreSeconds }, present),
      commands: [{ type: 'add-time', id, seconds: moreSeconds }],
    };
  if (listing?.unansweredCount && !scope) {
    const commands: Command[] = [{ type: 'snooze', id, until: timeOfOffer(offer, present) }];
    return { label: questions.offerSnooze(title, offer.timeWords), commands };
  }
  return {
    label: questions.offerMove(title, offer.timeWords),
    commands: [moveCommand(timer, offer, present, { ...BARE_TARGET, scope })],
  };
}
