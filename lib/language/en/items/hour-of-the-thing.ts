/** "The 7am flight tomorrow" must not ring at the usual hour for a day, when the flight has gone. */

import { resolvePeriod } from '@/lib/language/core/resolve/period';
import { resolvePhrase } from '@/lib/language/core/resolve/phrase';
import type { Resolved, Situation } from '@/lib/language/core/resolve/resolved';
import { endsWith, startsWith } from '@/lib/language/core/search';
import { namesDay, type TimeParts } from '@/lib/language/core/time-parts';
import type { Token } from '@/lib/language/core/tokens';
import type { TimePhrase } from '../phrases/scan';

/** The task is about what has been by then: "the notes from the 8am call". */
const LOOKS_BACK = '(from|of|after|since) _';
const HAPPENS = 'comes|coming|arrives|arriving|leaves|leaving|starts|closes|shuts|ends|is|due';

function isOfTheThing({ parts, isDescriptive, before }: TimePhrase): boolean {
  const isWhenItHappens = before !== undefined && startsWith([before], HAPPENS);
  return parts.clocks !== undefined && !parts.isDoubtful && (isDescriptive || isWhenItHappens);
}

/** The thing's own moment on the day of `parts`, if that is still ahead and before the `usual` one. */
export function earlierHourOfTheThing(
  usual: Resolved,
  parts: TimeParts,
  { phrases, tokens }: { phrases: TimePhrase[]; tokens: Token[] },
  situation: Situation,
): Resolved | undefined {
  const [hour, another] = phrases.filter(isOfTheThing);
  if (usual.when.basis !== 'vague' || usual.when.repeat || !hour || another || namesDay(hour.parts)) return undefined;
  const before = tokens.filter(({ place }) => place < (hour.tokens[0]?.place ?? 0));
  const [timed] = endsWith(before, LOOKS_BACK)
    ? []
    : resolvePhrase([{ ...parts, clocks: hour.parts.clocks }], situation);
  const { context } = situation;
  const fromMs = Math.max(context.nowMs, resolvePeriod(parts, context)?.fromMs ?? 0);
  return timed && fromMs <= timed.when.atMs && timed.when.atMs < usual.when.atMs ? timed : undefined;
}
