/** "Taxi on Saturday at 4:30" is in the afternoon, unless there is a flight at 7 that morning. */

import { idsDuring } from '@/lib/engine/items/by-time';
import { momentsIn } from '@/lib/engine/items/match';
import { timersById } from '@/lib/engine/items/queries';
import type { Decision } from '@/lib/features/decision';
import { grammarOf } from '@/lib/language';
import type { NewItem } from '@/lib/language/core/reading';
import type { OpenTimer, Timer } from '@/lib/store/rows';
import type { TimeContext } from '@/lib/time/context';
import { HOUR_MS } from '@/lib/time/durations';
import type { Period, When } from '@/lib/time/when';
import type { Heard } from './heard';
import { itemsOf, setItems } from './set-items';

const LONGEST_LEAD_MS = 6 * HOUR_MS;

async function timersDuring(period: Period, context: TimeContext): Promise<Timer[]> {
  return (await timersById(await idsDuring(period))).filter((timer) => momentsIn(timer, period, context).length > 0);
}

/** @param others The items of the same message. */
async function journeyFollows({ atMs }: When, others: NewItem[], context: TimeContext): Promise<boolean> {
  const period = { fromMs: atMs + 1, untilMs: atMs + LONGEST_LEAD_MS };
  const said = others.filter(({ when }) => when && when.atMs >= period.fromMs && when.atMs < period.untilMs);
  const stored = (await timersDuring(period, context)).filter((timer) => !timer.repeat);
  return [...said, ...stored].some(({ title }) => grammarOf(context).dialogue.partInJourney(title ?? '') === 'is-it');
}

/** The taxi before a flight, though it was set by the clock. */
export async function leadingUpTo({ title, listing }: OpenTimer, context: TimeContext): Promise<Timer[]> {
  const { partInJourney } = grammarOf(context).dialogue;
  if (partInJourney(title) !== 'is-it') return [];
  const period = { fromMs: listing.mainAtMs - LONGEST_LEAD_MS, untilMs: listing.mainAtMs };
  return (await timersDuring(period, context)).filter((timer) => partInJourney(timer.title) === 'leads-up');
}

async function inTimeForJourney(item: NewItem, all: NewItem[], context: TimeContext): Promise<NewItem> {
  const { title, when, alternatives } = item;
  const other = alternatives.find(({ atMs }) => when && Math.abs(atMs - when.atMs) === 12 * HOUR_MS);
  if (!when || !other || grammarOf(context).dialogue.partInJourney(title ?? '') !== 'leads-up') return item;
  const isOtherMeant = (await journeyFollows(other, all, context)) && !(await journeyFollows(when, all, context));
  return isOtherMeant ? { ...item, when: other, alternatives: [] } : item;
}

export async function decideBeforeAJourney(said: [NewItem, ...NewItem[]], heard: Heard): Promise<Decision | undefined> {
  const asRead = itemsOf(said, heard);
  const items: NewItem[] = [];
  for (const item of asRead) items.push(await inTimeForJourney(item, asRead, heard.present));
  if (items.every((item) => asRead.includes(item))) return undefined;
  return { newItems: items, carryOut: () => setItems(items, heard) };
}
