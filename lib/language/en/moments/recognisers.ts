import type { Recogniser } from '@/lib/language/core/time-parts';
import { eitherOr, rangeEnd } from './choice';
import { clock } from './clock';
import { dayList } from './day-list';
import { dayNumber } from './day-number';
import { dayOfMonth } from './day-of-month';
import { dayRange } from './day-range';
import { comingMinute, sameTime } from './from-now';
import { endOfDay, meal } from './landmarks';
import { academicClock, chartClocks, continentalClock, isoMoment, zuluClock } from './machine-time';
import { monthAlone } from './month';
import { namedDay } from './named-day';
import { numericDate } from './numeric-date';
import { bareMinutes, offset, offsetList } from './offset';
import { partOfDay, partOfToday } from './part-of-day';
import { period } from './period';
import { periodEdge } from './period-edge';
import { later, nextWorkday, relativeDay } from './relative-day';
import { partOfDayFrom, shiftFrom, shiftsFrom, weekdayFrom } from './shift';
import { countedWeekday, kindOfDay, schoolDays, weekday } from './weekday';
import { weekdayLetters } from './weekday-letters';
import { orWorkday } from './workday';
import { writtenDate } from './written-date';
import { lateYear } from './year';
import { elsewhere, zone } from './zone';

/** The first to match wins, so a form comes before any shorter one that it begins with. */
const ANCHORS: Recogniser[] = [
  dayRange,
  dayList,
  offsetList,
  partOfToday,
  sameTime,
  endOfDay,
  relativeDay,
  nextWorkday,
  writtenDate,
  namedDay,
  periodEdge,
  dayOfMonth,
  weekday,
  countedWeekday,
  kindOfDay,
  schoolDays,
  weekdayLetters,
  offset,
  period,
  monthAlone,
  isoMoment,
  numericDate,
  lateYear,
  dayNumber,
  elsewhere,
  academicClock,
  zuluClock,
  chartClocks,
  continentalClock,
  clock,
  comingMinute,
  partOfDay,
  meal,
  zone,
  bareMinutes,
  later,
];

/** Every form that helps to name a single moment. */
export const MOMENT_FORMS: Recogniser[] = [
  shiftsFrom(ANCHORS),
  shiftFrom(ANCHORS),
  partOfDayFrom(ANCHORS),
  weekdayFrom(ANCHORS),
  orWorkday,
  ...ANCHORS,
  eitherOr(ANCHORS),
  rangeEnd(ANCHORS),
];
