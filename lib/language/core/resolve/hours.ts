import type { ClockMinutes, TimeContext } from '@/lib/time/context';
import { DAY_MINUTES } from '@/lib/time/durations';
import type { Clock, DayPart, TimeParts } from '../time-parts';
import type { Leaning } from './leaning';
import { withinDay } from './wall-day';

export const HALF_DAY = 12 * 60;
const EARLIEST_USUAL_HOUR = 7;
const EARLIEST_ALARM_HOUR = 4;

/** Minutes into the day named. Past 24:00 they are the small hours of its night. */
export interface Hours {
  likeliest: number;
  /** The other half of the day, when the words leave it open. */
  other: number | null;
  /** Nothing but the usual hours chose between the two. */
  isGuess: boolean;
}

export function earliestHour(leaning: Leaning): number {
  return leaning === 'alarm' ? EARLIEST_ALARM_HOUR : EARLIEST_USUAL_HOUR;
}

export function minutesOfDayPart({ name, shiftMinutes }: DayPart, context: TimeContext): number {
  return context.dayTimes[name] + shiftMinutes;
}

function inDayPart(clock: Clock, { name }: DayPart): number {
  const isLate = name === 'night' || name === 'evening';
  const said = clock.hour * 60 + clock.minutes;
  if (!clock.isOpen) return isLate && clock.hour < 6 ? said + DAY_MINUTES : said;
  const am = (clock.hour % 12) * 60 + clock.minutes;
  if (name === 'morning') return clock.hour === 12 && clock.minutes < 0 ? said : am;
  if (name === 'noon' && clock.hour >= 10) return said;
  const isSmallHours = isLate && (clock.hour === 12 || (name === 'night' && clock.hour < 5));
  return am + (isSmallHours ? DAY_MINUTES : HALF_DAY);
}

export function hoursOf(clock: Clock, dayPart: DayPart | undefined, leaning: Leaning): Hours {
  if (dayPart) return { likeliest: inDayPart(clock, dayPart), other: null, isGuess: false };
  if (!clock.isOpen) return { likeliest: clock.hour * 60 + clock.minutes, other: null, isGuess: false };
  const am = (clock.hour % 12) * 60 + clock.minutes;
  const pm = am + HALF_DAY;
  if (clock.hour === 12) return { likeliest: pm, other: am + DAY_MINUTES, isGuess: true };
  const isGuess = leaning !== 'am' && leaning !== 'pm';
  const isAm = isGuess ? clock.hour >= earliestHour(leaning) : leaning === 'am' && clock.hour >= 3;
  return { likeliest: isAm ? am : pm, other: isAm ? pm : am, isGuess };
}

/** Every time that the clock may mean, the likeliest first. One after midnight may run past the day's end. */
export function readingsOf(clock: Clock, dayPart?: DayPart): number[] {
  const { likeliest, other } = hoursOf(clock, dayPart, null);
  return other === null ? [likeliest] : [likeliest, other];
}

/** Every minute of the day that the words' clocks may mean. */
export function clockMinutesOf({ clocks = [], dayParts }: TimeParts): number[] {
  return clocks.flatMap((clock) => readingsOf(clock, dayParts?.[0]).map(withinDay));
}

export function onDial({ hour, minutes }: Clock): number {
  return (hour % 12) * 60 + minutes;
}

/** The ends of a range. In "8 to 9pm" the first is pm too, but not in "11 to 2pm". "8 to 8" ends in the evening. */
export function withSharedHalf(clocks: Clock[]): Clock[] {
  return clocks.map((clock, index) => {
    if (!clock.isOpen) return clock;
    const inHalf = (isPm: boolean): Clock => ({ ...clock, hour: (clock.hour % 12) + (isPm ? 12 : 0), isOpen: false });
    const later = clocks.slice(index + 1).find((it) => !it.isOpen && it.hour < 24);
    if (later && onDial(clock) < onDial(later)) return inHalf(later.hour >= 12);
    const earlier = clocks[index - 1];
    const hasComeRound =
      earlier && earlier.hour >= EARLIEST_USUAL_HOUR && earlier.hour * 60 + earlier.minutes >= onDial(clock);
    return hasComeRound && clock.hour < 12 ? inHalf(true) : clock;
  });
}

/** An open end is the first time after the start that the clock shows it. */
export function windowMinutes(
  [start, end]: [Clock, Clock],
  leaning: Leaning = null,
): { from: ClockMinutes; to: ClockMinutes } {
  const from = withinDay(hoursOf(start, undefined, leaning).likeliest);
  const { likeliest, other } = hoursOf(end, undefined, null);
  const waitFor = (minutes: number): number => withinDay(minutes - from - 1);
  const to = withinDay(other !== null && waitFor(other) < waitFor(likeliest) ? other : likeliest);
  return { from, to };
}
