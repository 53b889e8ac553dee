/** Items that were counted from another, such as a flight's check-in. They never move unasked, and are never left behind in silence. */

import { timersMentioned } from '@/lib/engine/items/match';
import { distinct, isOpen, timersById } from '@/lib/engine/items/queries';
import type { Outcome } from '@/lib/features/outcome';
import type { Anchored } from '@/lib/language/core/dialogue';
import { isElapsed } from '@/lib/language/core/length';
import { chatWordingOf, grammarOf, tellingWords } from '@/lib/language/index';
import type { Command } from '@/lib/store/command';
import { turnsFromSetting } from '@/lib/store/conversation';
import type { OpenTimer, Timer } from '@/lib/store/rows';
import type { Turn } from '@/lib/store/turn';
import type { TimeContext } from '@/lib/time/context';
import { SECOND_MS } from '@/lib/time/durations';
import type { When } from '@/lib/time/when';
import { askToConfirm } from '../reply/ask';
import { titlesOf } from '../reply/describe';
import { leadingUpTo } from './before-a-journey';
import { offerLaterStages } from './later-stages';
import { shifted } from './to-commands';

function anchorOf({ title, listing, createdAtMs }: OpenTimer, context: TimeContext): Anchored | undefined {
  return grammarOf(context).dialogue.anchorIn(title, listing.mainAtMs, { ...context, nowMs: createdAtMs });
}

/** Whether the words name what the item was counted from, and not its own task. */
export function followsFrom(timer: OpenTimer, words: string, context: TimeContext): boolean {
  const parts = anchorOf(timer, context);
  const said = tellingWords(words);
  const isSaid = (text: string): boolean => tellingWords(text).some((word) => said.includes(word));
  return parts !== undefined && isSaid(parts.anchor) && !isSaid(parts.task);
}

function isStillAhead(timer: Timer): timer is OpenTimer {
  return isOpen(timer) && timer.kind !== 'countdown' && !timer.repeat && timer.listing.pendingCount > 0;
}

/** The turns that set something "3 hours before", straight after the item was set. Their titles do not name it. */
function countedNext(turns: Turn[], context: TimeContext): Turn[] {
  const { dialogue, readYesNo } = grammarOf(context);
  const end = turns.findIndex(({ text }) => !dialogue.readCounting(text, context) && !readYesNo(text));
  const run = end < 0 ? turns : turns.slice(0, end);
  const isUnnamed = (turn?: Turn): boolean =>
    turn !== undefined && dialogue.readCounting(turn.text, context)?.name === null;
  return run.filter(
    (turn, at) => turn.created && (isUnnamed(turn) || (readYesNo(turn.text) && isUnnamed(run[at - 1]))),
  );
}

async function followersOf(moved: OpenTimer, context: TimeContext): Promise<OpenTimer[]> {
  const { id, title } = moved;
  const { isTheThing, countsWithin } = grammarOf(context).dialogue;
  if (anchorOf(moved, context)) return [];
  const named = (await timersMentioned(title)).filter((timer) => {
    const anchor = anchorOf(timer, context)?.anchor ?? '';
    return tellingWords(anchor).some((word) => tellingWords(title).includes(word)) && isTheThing(title, anchor);
  });
  const [turn, ...later] = await turnsFromSetting(id);
  // What the others are counted from is said first.
  const isAnchor = turn?.timerIds[0] === id && countsWithin(turn.text);
  const setWithIt = isAnchor ? await timersById(turn.timerIds) : [];
  const setAfterIt = await timersById(countedNext(later, context).flatMap(({ timerIds }) => timerIds));
  return distinct(
    [...named, ...setWithIt, ...setAfterIt, ...(await leadingUpTo(moved, context))].filter(isStillAhead),
  ).filter((timer) => timer.id !== id);
}

/** "Leave 3 hours before the flight" keeps to its words, also if it was left behind by an earlier move. */
function followingTime(
  { title, listing }: OpenTimer,
  seconds: number,
  anchorMs: number | undefined,
  context: TimeContext,
): When {
  const [gap, another] = grammarOf(context).dialogue.readCounting(title, context)?.shifts ?? [];
  const isStated = anchorMs !== undefined && gap && !another && isElapsed(gap) && gap.seconds !== 0;
  return isStated ? shifted(anchorMs, gap.seconds, context) : shifted(listing.mainAtMs, seconds, context);
}

/** @param anchorMs The new moment of what they were counted from, if that is stored. */
export function offerToMoveAlong(
  followers: OpenTimer[],
  seconds: number,
  context: TimeContext,
  anchorMs?: number,
): Outcome {
  const commands = followers.map(
    (timer): Command => ({ type: 'move', id: timer.id, to: followingTime(timer, seconds, anchorMs, context) }),
  );
  return askToConfirm(chatWordingOf(context).changes.moveAlong(titlesOf(followers)), commands, context);
}

/** @param before The timers that were changed, as they had been. */
export async function withFollowers(outcome: Outcome, before: Timer[], context: TimeContext): Promise<Outcome> {
  const [timer, another] = before;
  const moved = outcome.timers?.find(({ id }) => id === timer?.id);
  if (!timer || another || !isOpen(moved)) return outcome;
  const offer = isStillAhead(timer)
    ? await offerFollowers(timer, moved, context)
    : await offerLaterStages(timer, moved, context);
  return offer ? { ...outcome, reply: `${outcome.reply} ${offer.reply}`, choices: offer.choices } : outcome;
}

async function offerFollowers(before: OpenTimer, after: OpenTimer, context: TimeContext): Promise<Outcome | undefined> {
  const seconds = (after.listing.mainAtMs - before.listing.mainAtMs) / SECOND_MS;
  const followers = seconds === 0 ? [] : await followersOf(before, context);
  return followers.length > 0 ? offerToMoveAlong(followers, seconds, context, after.listing.mainAtMs) : undefined;
}
