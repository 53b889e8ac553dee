import { NO_LENGTH, plus } from '@/lib/language/core/length';
import { type Clock, namesDay, namesTimeOfDay, type TimeParts } from '@/lib/language/core/time-parts';
import { MINUTE_MS } from '@/lib/time/durations';
import type { CompletionRule, IntervalRule } from '@/lib/time/recurrence-rule';
import { readingsOf } from '../hours';
import { listedHours } from '../listed-hours';
import { resolveMoment } from '../moment';
import type { Situation } from '../resolved';
import { addDays, momentOf, wallOf, withinDay } from '../wall-day';
import { listedTimes } from './slot';

const JUST_GONE_MINUTES = { open: 60, stated: 180 };

function minutesSince(clock: Clock, { context: { nowMs, zone } }: Situation): number {
  return Math.min(...readingsOf(clock).map((it) => withinDay(wallOf(nowMs, zone).minutes - it)));
}

/** At five past eight, "every 6 hours starting at 8am" has begun, and must not be silent until tomorrow. */
function minutesSinceStart(parts: TimeParts, situation: Situation): number | undefined {
  const { starting = {}, zone } = parts;
  if (namesDay(parts) && parts.daysAhead !== 0) return undefined;
  const { clocks: [clock] = [], dayParts, daysAhead, ...others } = starting;
  if (!clock || zone || dayParts || daysAhead || Object.keys(others).length > 0) return undefined;
  const ago = minutesSince(clock, situation);
  const sinceMidnight = wallOf(situation.context.nowMs, situation.context.zone).minutes;
  const longest = clock.isOpen ? JUST_GONE_MINUTES.open : daysAhead === 0 ? sinceMidnight : JUST_GONE_MINUTES.stated;
  return ago <= longest ? ago : undefined;
}

function firstElapsedMs(parts: TimeParts, everySeconds: number, startMs: number, situation: Situation): number | null {
  const { nowMs, zone } = situation.context;
  const { clocks, dayParts, daysAhead, range, starting, minutePastHour, lastAt } = parts;
  if (parts.lastOn) return startMs;
  const thisMinuteMs = Math.floor(nowMs / MINUTE_MS) * MINUTE_MS;
  if (lastAt && !clocks) {
    // Further back, a dose is overdue or the words name the end of the course. Only the user knows which.
    const leftSeconds = everySeconds - minutesSince(lastAt, situation) * 60;
    return leftSeconds > 0 ? thisMinuteMs + leftSeconds * 1000 : null;
  }
  const ago = minutesSinceStart(parts, situation);
  if (ago !== undefined) return thisMinuteMs + (everySeconds - ((ago * 60) % everySeconds)) * 1000;
  if (clocks) {
    // "Every 12 hours, at 8am and 8pm" begins with whichever comes first.
    const moments = listedHours(clocks, dayParts).map(
      (clock) =>
        resolveMoment({ daysAhead, range, ...starting, clocks: [clock], dayParts, zone: parts.zone }, situation)?.when
          .atMs ?? Number.NaN,
    );
    const isEvenlyApart = moments.every((atMs, at) => (atMs - (moments[at - 1] ?? atMs)) % (everySeconds * 1000) === 0);
    return isEvenlyApart ? Math.min(...moments) : null;
  }
  if (minutePastHour !== undefined && startMs <= nowMs) {
    const step = Math.min(60, Math.max(1, Math.round(everySeconds / 60)));
    const wait = (((minutePastHour - wallOf(nowMs, zone).minutes - 1) % step) + step) % step;
    return (Math.floor(nowMs / MINUTE_MS) + wait + 1) * MINUTE_MS;
  }
  if (startMs <= nowMs) return nowMs + everySeconds * 1000;
  if (starting?.clocks || starting?.offset || parts.offset) return startMs;
  return momentOf(wallOf(startMs, zone).day, listedTimes(starting ?? parts, situation)[0] ?? 0, zone);
}

/** "every 45 minutes": elapsed time, from now unless a start is given. */
export function intervalRule(
  parts: TimeParts,
  everySeconds: number,
  startMs: number,
  situation: Situation,
): IntervalRule | null {
  const firstAtMs = firstElapsedMs(parts, everySeconds, startMs, situation);
  return firstAtMs === null ? null : { type: 'interval', firstAtMs, everySeconds };
}

/** "3 days after I finish": the first is that long from now, unless a start is given. */
export function completionRule(parts: TimeParts, startMs: number, situation: Situation): CompletionRule | null {
  const { context } = situation;
  const { every, everySeconds } = parts;
  if (parts.count || parts.weekdays || parts.monthDays || parts.except || parts.window) return null;
  if (everySeconds) {
    const firstAtMs = firstElapsedMs(parts, everySeconds, startMs, situation);
    if (firstAtMs === null || everySeconds % 60 !== 0) return null;
    const isHours = everySeconds % 3600 === 0;
    return {
      type: 'completion',
      firstAtMs,
      amount: everySeconds / (isHours ? 3600 : 60),
      unit: isHours ? 'hour' : 'minute',
    };
  }
  if (!every) return null;

  const minutes = withinDay(listedTimes(parts, situation)[0] ?? 0);
  const start = wallOf(startMs, context.zone).day;
  const onStartMs = momentOf(start, minutes, context.zone);
  const isStarted = startMs !== context.nowMs && onStartMs > context.nowMs;
  const afterOneMs = momentOf(
    addDays(start, plus(NO_LENGTH, every.amount, every.unit), context),
    minutes,
    context.zone,
  );
  const rule: CompletionRule = {
    type: 'completion',
    firstAtMs: isStarted ? onStartMs : afterOneMs,
    amount: every.amount,
    unit: every.unit,
  };
  return namesTimeOfDay(parts) ? { ...rule, time: minutes } : rule;
}
