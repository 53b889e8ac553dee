/** What a new item falls inside, or may have been meant to replace. Only its next occurrence is looked at. */

import { isNamed } from '@/lib/engine/items/match';
import { chatWordingOf } from '@/lib/language';
import type { Timer } from '@/lib/store/rows';
import type { TimeContext } from '@/lib/time/context';
import { HOUR_MS, MINUTE_MS } from '@/lib/time/durations';
import { entriesReaching, entryLine } from './free';

const ITEMS_CHECKED = 5;
const CLASHES_NAMED = 3;
/** Further apart, two of a name are two doses or two visits. */
const REPLACES_WITHIN_MS = 3 * HOUR_MS;

export async function clashSentences(timers: Timer[], context: TimeContext): Promise<string[]> {
  const sentences: string[] = [];
  // Two new items that overlap are one clash.
  const checked = new Set<string>();
  for (const { id, kind, title, listing, durationMinutes = 0 } of timers.slice(0, ITEMS_CHECKED)) {
    if (kind !== 'reminder' || !listing) continue;
    const period = { fromMs: listing.mainAtMs, untilMs: listing.mainAtMs + (durationMinutes * MINUTE_MS || 1) };
    checked.add(id);
    const takesTime = (other: Partial<Timer>): boolean =>
      Boolean(other.durationMinutes) && !(other.id === id || (durationMinutes && checked.has(other.id ?? '')));
    const lines = (await entriesReaching(period, context, takesTime))
      .slice(0, CLASHES_NAMED)
      .map((entry) => entryLine(entry, context));
    if (lines.length > 0) sentences.push(chatWordingOf(context).lookups.clash(title, lines));
  }
  return sentences;
}

/** "Ramipril 10mg" may be meant to take the place of "ramipril 5mg". */
function withoutAmounts(title: string): string {
  return title.replace(/[\d.,]+ ?(?:mg|mcg|ml|iu)\b/gi, '');
}

/** "Dentist at 4" leaves the dentist at 3 as it was, which the user may not expect. */
export async function twinSentences(
  [timer, another]: Timer[],
  justSet: Timer | undefined,
  context: TimeContext,
): Promise<string[]> {
  if (!timer?.listing || another || timer.kind === 'countdown') return [];
  const { mainAtMs } = timer.listing;
  const period = {
    fromMs: Math.max(mainAtMs - REPLACES_WITHIN_MS, context.nowMs),
    untilMs: mainAtMs + REPLACES_WITHIN_MS,
  };
  const isTwin = ({ id, kind, title = '' }: Partial<Timer>): boolean => {
    const [own, other] = [withoutAmounts(timer.title), withoutAmounts(title)];
    const hasSameName = isNamed({ title: own }, other) && isNamed({ title: other }, own);
    return kind === timer.kind && (kind === 'alarm' || hasSameName) && id !== timer.id && id !== justSet?.id;
  };
  const twins = (await entriesReaching(period, context, isTwin)).filter((entry) => entry.timer && isTwin(entry.timer));
  const lines = twins.slice(0, CLASHES_NAMED).map((entry) => entryLine(entry, context));
  return lines.length > 0 ? [chatWordingOf(context).lookups.stillSet(lines)] : [];
}
