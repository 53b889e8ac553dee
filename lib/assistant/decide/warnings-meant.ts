import { Refusal } from '@/lib/engine/refusal';
import { DAY_SECONDS } from '@/lib/language/core/length';
import type { Amendment } from '@/lib/language/core/reading';
import { chatWordingOf } from '@/lib/language/index';
import type { ExtraPingRule, Timer } from '@/lib/store/rows';
import type { TimeContext } from '@/lib/time/context';

/** "24 hours" names the warning of a day. */
function leadOf({ days = 0, seconds }: Pick<ExtraPingRule, 'days' | 'seconds'>): number {
  return days * DAY_SECONDS + seconds;
}

/** The stored warnings that an amendment takes away. */
export function warningsToDrop(
  { withoutWarnings: meant, warnings: added }: Amendment,
  { title, extraPings = [] }: Timer,
  context: TimeContext,
): ExtraPingRule[] | undefined {
  if (!meant) return undefined;
  const { changes } = chatWordingOf(context);
  const stored = extraPings.filter(({ from }) => from === 'end');
  if (meant === 'only' && stored.length > 1) throw new Refusal('not_possible', changes.whichWarning(title));
  const leads = Array.isArray(meant) ? meant.map(leadOf) : undefined;
  const lacksIt = leads?.some((lead) => !stored.map(leadOf).includes(lead)) ?? (stored.length === 0 && !added);
  if (lacksIt) throw new Refusal('not_possible', changes.noSuchWarning(title));
  return stored.filter((rule) => leads?.includes(leadOf(rule)) ?? true);
}
