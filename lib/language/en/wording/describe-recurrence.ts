import { capitalised } from '@/lib/language/core/text';
import { rotaOf, zoneLabel } from '@/lib/language/core/wording/neutral';
import { ascending } from '@/lib/time/ascending';
import type { ClockMinutes, TimeContext } from '@/lib/time/context';
import { parseDay } from '@/lib/time/day-number';
import { DAY_MINUTES, DAY_MS, MINUTE_MS } from '@/lib/time/durations';
import type { CalendarRule, CompletionRule, IsoDate, Recurrence, Slot } from '@/lib/time/recurrence-rule';
import { daysFromToday, wallTimeAt } from '@/lib/time/wall-clock';
import { describeDays, describeWindowDays, pluralWeekdays } from './describe-days';
import { clockLabel, shortDateLabel } from './labels';
import { countLabel, durationLabel } from './lengths';
import { listed, monthName } from './names';

function describeClock(minutes: ClockMinutes, context: TimeContext): string {
  // "Friday at 12:00 AM" would name the wrong end of the day.
  if (minutes === DAY_MINUTES) return 'midnight';
  return clockLabel(minutes * MINUTE_MS, { ...context, zone: 'UTC' });
}

function describeDate(date: IsoDate, context: TimeContext): string {
  const today = wallTimeAt(context.nowMs, context.zone).toPlainDate().toString();
  return shortDateLabel(parseDay(date) * DAY_MS, { ...context, zone: 'UTC', nowMs: parseDay(today) * DAY_MS });
}

/** "every hour", "every 90 minutes", "every 2 hours 30 minutes". */
function describeStep(seconds: number): string {
  if (seconds > 3600 && seconds < 7200 && seconds % 60 === 0) return `every ${seconds / 60} minutes`;
  // Elapsed time drifts from the clock at DST, which "every day" would hide.
  if (seconds >= 86_400 && seconds % 3600 === 0) return `every ${seconds / 3600} hours`;
  return `every ${durationLabel(seconds).replace(/^1 (\w+)$/, '$1')}`;
}

function describeSlot(slot: Slot, context: TimeContext): string {
  const { times } = slot;
  if (Array.isArray(times)) {
    const clocks = ascending(times).map((minutes) => describeClock(minutes, context));
    const orElse = slot.toWorkday ? ` (or the workday ${slot.toWorkday})` : '';
    return `${describeDays(slot, context)}${orElse} at ${listed(clocks)}`;
  }
  const steps = `${describeStep(times.everyMinutes * 60)}${describeWindowDays(slot, context)}`;
  if (times.from === 0 && times.to >= DAY_MINUTES - 1) return steps;
  return `${steps}, ${describeClock(times.from, context)} to ${describeClock(times.to, context)}`;
}

function describeRota(slots: Slot[], context: TimeContext): string | undefined {
  const rota = rotaOf(slots);
  return (
    rota &&
    `${rota.on} days on, ${rota.off} off at ${listed(rota.times.map((minutes) => describeClock(minutes, context)))}`
  );
}

function describeExceptions({ except = {} }: CalendarRule, context: TimeContext): string {
  const { weekdays = [], months = [], dates = [], holidays } = except;
  const dateNames =
    dates.length > 3 ? [`${dates.length} dates`] : dates.toSorted().map((date) => describeDate(date, context));
  const names = [...pluralWeekdays(weekdays), ...(holidays ? ['holidays'] : []), ...dateNames];
  const parts = names.length > 0 ? [listed(names)] : [];
  if (months.length > 0) parts.push(`in ${listed(ascending(months).map(monthName))}`);
  return parts.length > 0 ? `, except ${parts.join(' and ')}` : '';
}

function describeCalendarRule(rule: CalendarRule, context: TimeContext): string {
  const slots =
    describeRota(rule.slots, context) ?? rule.slots.map((slot) => describeSlot(slot, context)).join(', and ');
  const zone = rule.zone ? ` ${zoneLabel(rule.zone)}${rule.zone.match(/^(Etc\/|UTC)/) ? '' : ' time'}` : '';
  const exceptions = describeExceptions(rule, context);
  const until = rule.until ? `${exceptions && ','} until ${describeDate(rule.until.slice(0, 10), context)}` : '';
  return `${slots}${zone}${exceptions}${until}`;
}

function describeCompletionRule({ amount, unit, time }: CompletionRule, context: TimeContext): string {
  const hasClock = time !== undefined && unit !== 'minute' && unit !== 'hour';
  return `${countLabel(amount, unit)} after it is done${hasClock ? `, at ${describeClock(time, context)}` : ''}`;
}

function describeEnd(untilMs: number | undefined, context: TimeContext): string {
  if (untilMs === undefined) return '';
  return ` until ${daysFromToday(untilMs, context) === 0 ? clockLabel(untilMs, context) : shortDateLabel(untilMs, context)}`;
}

function describe(rule: Recurrence, context: TimeContext): string {
  switch (rule.type) {
    case 'calendar':
      return describeCalendarRule(rule, context);
    case 'imported':
      return rule.words;
    case 'interval':
      return `${describeStep(rule.everySeconds)}${describeEnd(rule.untilMs, context)}`;
    case 'completion': {
      const end = describeEnd(rule.untilMs, context);
      return `${describeCompletionRule(rule, context)}${end && ','}${end}`;
    }
  }
}

/** The rule in plain words. Its start is left to the next dates, which are shown beside it. */
export function describeRecurrence(rule: Recurrence, context: TimeContext): string {
  return capitalised(describe(rule, context));
}
