import type { TimeParts } from '@/lib/language/core/time-parts';
import { latestOccurrence, occurrencesAfter } from '@/lib/time/recurrence';
import type { SaidRule } from '@/lib/time/recurrence-rule';
import { wallTimeAt } from '@/lib/time/wall-clock';
import type { When } from '@/lib/time/when';
import { hoursOf } from '../hours';
import { type Resolved, resolvedFrom, type Situation } from '../resolved';
import { startInThePast } from './after-last';
import { endMsOf, startMsOf } from './bounds';
import { calendarRule } from './calendar-rule';
import { completionRule, intervalRule } from './counted-rules';

const LAST_MS = Date.UTC(9999, 0, 1);

function endlessRule(groups: TimeParts[], shared: TimeParts, startMs: number, situation: Situation): SaidRule | null {
  if (shared.fromCompletion) return completionRule(shared, startMs, situation);
  const { everySeconds, window, weekdays, every, except, dayParts, clocks } = shared;
  const followsCalendar = window || weekdays || every || except || (dayParts && !clocks);
  if (everySeconds && !followsCalendar) return intervalRule(shared, everySeconds, startMs, situation);
  return shared.lastAt && !clocks ? null : calendarRule(groups, shared, startMs, situation);
}

export function endingAt(rule: SaidRule, endMs: number, zone: string): SaidRule {
  if (endMs === Number.POSITIVE_INFINITY) return rule;
  if (rule.type !== 'calendar') return { ...rule, untilMs: endMs };
  return { ...rule, until: wallTimeAt(endMs, rule.zone ?? zone).toString({ smallestUnit: 'minute' }) };
}

function daysNamed(groups: TimeParts[]): number {
  return groups.reduce((sum, { monthDays, weekdays }) => sum + ((monthDays ?? weekdays)?.length ?? 0), 0);
}

function repeatingWhen(groups: TimeParts[], situation: Situation): When | null {
  const { context } = situation;
  const shared: TimeParts = Object.assign({}, ...groups.toReversed());
  if (shared.needsDays && daysNamed(groups) !== shared.needsDays) return null;
  const startMs = startMsOf(shared, situation);
  const endless = startMs === null ? null : endlessRule(groups, shared, startMs, situation);
  if (startMs === null || !endless) return null;

  const afterMs = endless.type === 'calendar' ? Math.max(startMs - 1, context.nowMs) : context.nowMs;
  const [atMs] = occurrencesAfter(endless, afterMs, context, 1);
  // A course that has begun counts the doses that are behind it.
  const countedAfterMs = (startInThePast(shared, context) ?? afterMs + 1) - 1;
  const moments = occurrencesAfter(endless, countedAfterMs, context, shared.count ?? 1);
  const [firstMs] = moments;
  if (atMs === undefined || firstMs === undefined) return null;
  const endMs = shared.count ? (moments.at(-1) ?? atMs) : endMsOf(shared, firstMs, situation);
  if (endMs === null || endMs < atMs || (Number.isFinite(endMs) && endMs > LAST_MS)) return null;

  let basis: When['basis'] = shared.clocks ? 'clock' : 'vague';
  if (shared.everySeconds) basis = 'elapsed';
  // A length of time ends between two rings, and the rule should show the last of them.
  const lastMs = (shared.lasting && Number.isFinite(endMs) && latestOccurrence(endless, endMs, context)) || endMs;
  return { atMs, basis, repeat: endingAt(endless, lastMs, context.zone), ...(shared.zone && { zone: shared.zone }) };
}

/** The same words with their one open hour in the other half of the day. */
function inOtherHalf([parts, ...others]: TimeParts[], { leaning }: Situation): TimeParts[] | null {
  const [clock, ...more] = parts?.clocks ?? [];
  const other = clock && hoursOf(clock, parts?.dayParts?.[0], leaning).other;
  if (typeof other !== 'number' || more.length > 0 || others.length > 0) return null;
  return [{ ...parts, clocks: [{ hour: 0, minutes: other, isOpen: false }] }];
}

/** Null if the words describe a repeat that cannot be kept, or that would never ring. */
export function resolveRepeat(groups: TimeParts[], situation: Situation): Resolved | null {
  const when = repeatingWhen(groups, situation);
  const otherGroups = when && inOtherHalf(groups, situation);
  const other = otherGroups && repeatingWhen(otherGroups, situation);
  return when && resolvedFrom(other ? [when, other] : [when], situation.context.nowMs);
}
