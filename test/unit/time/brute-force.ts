// A second, slow account of calendar rules: it walks every day from the start and places times with Intl alone.
import { isWorkday } from '@/lib/time/business-days';
import { dayNumberOf } from '@/lib/time/day-number';

const DAY_MS = 86_400_000;
const formatters = new Map();

function wallMsAt(ms, zone) {
  if (!formatters.has(zone)) {
    formatters.set(zone, new Intl.DateTimeFormat('sv', { timeZone: zone, dateStyle: 'short', timeStyle: 'medium' }));
  }
  return Date.parse(`${formatters.get(zone).format(ms).replace(' ', 'T')}Z`);
}

/** The earlier offset gives both the first of a repeated time and a skipped time moved on by the gap. */
function place(wallMs, zone) {
  const [before, after] = [wallMs - DAY_MS, wallMs + DAY_MS].map((ms) => wallMs - (wallMsAt(ms, zone) - ms));
  return [before, after].find((ms) => wallMsAt(ms, zone) === wallMs) ?? before;
}

function isDayOfMonth({ pick, nth, weekday }, date, region) {
  const counts = (other) =>
    pick === 'day' || (pick === 'weekday' ? other.dayOfWeek === weekday : isWorkday(dayNumberOf(other), region));
  if (!counts(date)) return false;
  const days = Array.from({ length: date.daysInMonth }, (_, index) => index + 1);
  const all = pick === 'day' ? days : days.filter((day) => counts(date.with({ day })));
  if (pick === 'day' && nth > all.length) return date.day === all.length;
  return all.at(nth > 0 ? nth - 1 : nth) === date.day;
}

function matches(pattern, date, start, workdaysSoFar, region) {
  const isDue = (elapsed) => elapsed % pattern.interval === 0;
  const days = start.until(date).days;
  switch (pattern.every) {
    case 'day':
      return isDue(days);
    case 'workday':
      return isWorkday(dayNumberOf(date), region) && isDue(workdaysSoFar);
    case 'week':
      return pattern.weekdays.includes(date.dayOfWeek) && isDue(Math.floor((days + start.dayOfWeek - 1) / 7));
    case 'month':
      return (
        isDue((date.year - start.year) * 12 + date.month - start.month) &&
        pattern.days.some((day) => isDayOfMonth(day, date, region))
      );
    case 'year':
      return (
        isDue(date.year - start.year) &&
        pattern.dates.some(({ month, day }) => month === date.month && isDayOfMonth(day, date, region))
      );
  }
}

function minutesOf(times) {
  if (Array.isArray(times)) return times;
  const minutes = [];
  const end = times.to < times.from ? times.to + 1440 : times.to;
  for (let minute = times.from; minute <= end; minute += times.everyMinutes) minutes.push(minute);
  return minutes;
}

/** Every occurrence of a rule that has an `until`. */
export function allOccurrences(rule, zone, region) {
  const start = Temporal.PlainDate.from(rule.startsOn);
  const untilWallMs = Date.parse(`${rule.until}Z`);
  const found = new Set();
  let workdaysSoFar = 0;
  for (let date = start; date.toString() <= rule.until; date = date.add({ days: 1 })) {
    const isExcepted = rule.except.weekdays.includes(date.dayOfWeek) || rule.except.months.includes(date.month);
    for (const { days, shiftDays = 0, times } of isExcepted ? [] : rule.slots) {
      if (!matches(days, date.subtract({ days: shiftDays }), start, workdaysSoFar, region)) continue;
      for (const minute of minutesOf(times)) {
        const wallMs = Date.parse(date.toString()) + minute * 60_000;
        if (wallMs <= untilWallMs) found.add(place(wallMs, zone));
      }
    }
    if (isWorkday(dayNumberOf(date), region)) workdaysSoFar++;
  }
  return [...found].sort((a, b) => a - b);
}
