/** Candidates that take a message only if the user has an item that they fit. Each is undefined otherwise. */

import { findTimers } from '@/lib/engine/items/find';
import type { Decision } from '@/lib/features/decision';
import { timerInHand } from '@/lib/features/runs/chat/under-way';
import type { ChangeRequest } from '@/lib/language/core/reading';
import { chatWordingOf, keyWords } from '@/lib/language/index';
import type { Timer } from '@/lib/store/rows';
import type { Candidate } from '../read/intent';
import { askWhich, offerReminder } from '../reply/ask';
import { titlesOf } from '../reply/describe';
import { decideChange } from './change-items';
import type { Heard } from './heard';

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
  return (
    type === 'amend' ||
    (type === 'move' && target.kind === 'alarm') ||
    ((type === 'cancel' || type === 'pause') && isWholeName)
  );
}
