/** Candidates that take a message only if the user has an item that they fit. Each is undefined otherwise. */

import { findTimers } from '@/lib/engine/items/find';
import { isNamed, searchByName } from '@/lib/engine/items/match';
import { isOpen, timersById } from '@/lib/engine/items/queries';
import type { Decision } from '@/lib/features/decision';
import { timerInHand } from '@/lib/features/runs/chat/under-way';
import type { Counting } from '@/lib/language/core/dialogue';
import type { ChangeRequest, NewItem } from '@/lib/language/core/reading';
import { countedFromItem } from '@/lib/language/core/resolve/from-item';
import { chatWordingOf, grammarOf, keyWords } from '@/lib/language/index';
import type { Timer } from '@/lib/store/rows';
import type { TimeContext } from '@/lib/time/context';
import type { Candidate } from '../read/intent';
import { knownItem } from '../read/known-item';
import { askWhich, offerReminder } from '../reply/ask';
import { titlesOf } from '../reply/describe';
import { decideChange } from './change-items';
import type { Heard } from './heard';
import { setItems } from './set-items';

export function about(timers: Timer[], { present }: Heard, decision: Decision): Decision {
  return { ...decision, preview: chatWordingOf(present).items.previewAbout(titlesOf(timers)) };
}

export async function decideStepTime(request: ChangeRequest, heard: Heard): Promise<Decision | undefined> {
  const timer = await timerInHand(heard.thread, heard.present);
  return timer && about([timer], heard, decideChange(request, [timer], heard));
}

export async function decideTaskOrChange(
  { request, onlyIfSure }: Candidate & { type: 'task-or-change' },
  heard: Heard,
): Promise<Decision | undefined> {
  const { present, reading } = heard;
  const { timers, isNear } = await findTimers(request.target, present);
  if (timers.length === 0 || isNear) return undefined;
  if (isPlainlyAChange(request, timers)) return about(timers, heard, decideChange(request, timers, heard));
  if (onlyIfSure) return undefined;

  const offered = request.type === 'amend' ? undefined : offerReminder(reading.source.text, present);
  return {
    carryOut: async () => askWhich(timers, { because: 'task-or-change', change: request.type }, present, offered),
  };
}

/** "Move the car at 5" is a likely task even beside a timer called "car", so only some changes need no question. */
function isPlainlyAChange({ type, target }: ChangeRequest, [timer, ...others]: Timer[]): boolean {
  if (!timer || others.length > 0) return false;
  const isWholeName = keyWords(timer.title).join() === keyWords(target.name ?? '').join();
  return type === 'amend' || ((type === 'cancel' || type === 'pause') && isWholeName);
}

export async function decideCountedFrom(
  { item, counting }: Candidate & { type: 'counted-from' },
  heard: Heard,
): Promise<Decision | undefined> {
  const { present, message } = heard;
  const { name } = counting;
  const [date, otherDate] = grammarOf(present).datesIn(message.page?.selection ?? '', present);
  if (date && name === null) {
    // The selected words are what the user speaks of, whatever the turn before was about.
    if (otherDate || date.when.repeat) return undefined;
    const selected = { atMs: date.when.atMs, isVague: date.when.basis === 'vague' };
    return setCounted(item, counting, selected, null, heard);
  }
  const [timer, another] = await (name === null ? timersImplied(item, counting, heard) : timersCalled(name, present));
  if (!isOpen(timer) || another || timer.pausedAtMs !== undefined) return undefined;
  return setCounted(item, counting, knownItem(timer), timer.title, heard);
}

/** "Remind me about the dentist an hour before" counts from the dentist, and not from what was last spoken of. */
async function timersImplied({ title }: NewItem, counting: Counting, { thread, present }: Heard): Promise<Timer[]> {
  const { countedTitle, knownThingIn } = grammarOf(present).dialogue;
  const ownTitle = title && countedTitle(title, counting);
  const thing = ownTitle && knownThingIn(ownTitle);
  const named = thing ? await timersCalled(thing, present) : [];
  return named.length > 0 ? named : timersById(thread.last?.timerIds ?? []);
}

function setCounted(
  item: NewItem,
  counting: Counting,
  from: Parameters<typeof countedFromItem>[0],
  title: NewItem['title'],
  heard: Heard,
): Decision | undefined {
  const { present } = heard;
  const { dialogue } = grammarOf(present);
  const whens = counting.shifts.map((shift) => countedFromItem(from, counting, shift, present));
  if (whens.includes(null)) return undefined;

  const ownTitle = item.title && dialogue.countedTitle(item.title, counting);
  const items = whens.map((when) => ({
    ...item,
    title: ownTitle ?? title,
    when,
    alternatives: [],
    extraPings: [],
  }));
  // The words that the grammar could not read have now been read.
  const settled = { ...heard, reading: { ...heard.reading, unread: [], doubts: [] } };
  return { newItems: items, carryOut: () => setItems(items, settled) };
}

async function timersCalled(name: string, context: TimeContext): Promise<Timer[]> {
  const { isTheThing } = grammarOf(context).dialogue;
  return (await searchByName(name)).filter((timer) => isNamed(timer, name) && isTheThing(timer.title, name));
}
