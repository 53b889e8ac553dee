import type { Recogniser } from '@/lib/language/core/time-parts';
import { partOfDayFrom } from '../moments/shift';
import { afterCompletion } from './completion';
import { every } from './every';
import { exceptions } from './exceptions';
import { adverb, allOfAWeek, pastTheHour, perDay, timesPer } from './frequency';
import { lastDose, lastTime, started } from './last-time';
import { count, lasting, nextWeekdays, onwards, starting, until } from './limits';
import { onAndOff } from './on-and-off';
import { otherTime } from './other-time';
import { prescription } from './prescription';
import { timeWindow } from './window';

export const REPEAT_FORMS: Recogniser[] = [
  otherTime,
  onAndOff,
  prescription,
  pastTheHour,
  partOfDayFrom([every]),
  every,
  adverb,
  timesPer,
  perDay,
  allOfAWeek,
  afterCompletion,
  timeWindow,
  onwards,
  starting,
  lastDose,
  lastTime,
  started,
  count,
  nextWeekdays,
  until,
  lasting,
  exceptions,
];
