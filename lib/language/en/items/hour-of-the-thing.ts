/** "The 7am flight tomorrow" must not ring at the usual hour for a day, when the flight has gone. */

import { resolvePeriod } from '@/lib/language/core/resolve/period';
import { resolvePhrase } from '@/lib/language/core/resolve/phrase';
import type { Situation } from '@/lib/language/core/resolve/resolved';
import { endsWith } from '@/lib/language/core/search';
import { namesDay, type TimeParts } from '@/lib/language/core/time-parts';
import type { Token } from '@/lib/language/core/tokens';
import type { TimePhrase } from '../phrases/scan';

/** The task is about what has been by then: "the notes from the 8am call". */
const LOOKS_BACK = '(from|of|after|since) _';

/** The groups, with the hour that describes the thing if that comes before the one at which they would ring. */
export function withHourOfTheThing(
  groups: TimeParts[],
  phrases: TimePhrase[],
  tokens: Token[],
  situation: Situation,
): TimeParts[] {
  const [parts, another] = groups;
  const [hour, second] = phrases.filter((it) => it.isDescriptive && it.parts.clocks && !it.parts.isDoubtful);
  if (!parts || another || parts.clocks || !hour || second || namesDay(hour.parts)) return groups;
  const before = tokens.filter(({ place }) => place < (hour.tokens[0]?.place ?? 0));
  const [usual] = resolvePhrase(groups, situation);
  if (usual?.when.basis !== 'vague' || endsWith(before, LOOKS_BACK)) return groups;

  const timed = { ...parts, clocks: hour.parts.clocks };
  const atMs = resolvePhrase([timed], situation)[0]?.when.atMs ?? Infinity;
  const fromMs = Math.max(
    situation.context.nowMs,
    parts.repeats ? 0 : (resolvePeriod(parts, situation.context)?.fromMs ?? 0),
  );
  return fromMs <= atMs && atMs < usual.when.atMs ? [timed] : groups;
}
