import type { Dialogue } from '@/lib/language/core/dialogue';
import { tellsAFactToKeep } from '../lists/details';
import { isSameList } from '../lists/list-name';
import { withWordsSwapped } from '../lists/swap-words';
import { readListTalk, wantsNoTime } from '../lists/talk';
import { isThingToBuy } from '../lists/ticking';
import { ordersAboutAList } from '../lists/two-orders';
import { asToDo, isAboutThePast } from '../read';
import { readRevision } from '../revisions/read-revision';
import { readBackupAlarm } from './backup-alarm';
import { clausesOf, isAside, isTimeOfDay, withoutDeniedTimes } from './clauses';
import { anchorIn, countedTitle, countsWithin, isTheThing, purposeOf, readCounting } from './counted-from';
import { asksMoreThanALook, cuesIn, knownThingIn, namesAMeal, opensTitle, readChangeOrNew } from './cues';
import { isDoneOnlyOnce, tellsOf } from './deed-fit';
import { readDoneReport } from './done-report';
import { readFollowUp, snoozeWords } from './follow-up';
import { partInJourney } from './journey';
import { readAgain, readDoneAndAgain } from './put-off';
import { readReasonedSkip } from './reason';
import { readRestore } from './restore';
import { isAboutASetting, mayAnswerPing, smallTalkIn } from './small-talk';

export const dialogue: Dialogue = {
  cuesIn,
  clausesOf,
  isAside,
  withoutDeniedTimes,
  isTimeOfDay,
  namesAMeal,
  snoozeWords,
  readAgain,
  readDoneAndAgain,
  asksMoreThanALook,
  readBackupAlarm,
  readChangeOrNew,
  readFollowUp,
  readRevision,
  opensTitle,
  readCounting,
  countedTitle,
  anchorIn,
  countsWithin,
  purposeOf,
  partInJourney,
  isTheThing,
  readDoneReport,
  tellsOf,
  isDoneOnlyOnce,
  readListTalk,
  ordersAboutAList,
  withWordsSwapped,
  tellsAFactToKeep,
  isSameList,
  isThingToBuy,
  knownThingIn,
  wantsNoTime,
  asToDo,
  isAboutThePast,
  readReasonedSkip,
  readRestore,
  smallTalkIn,
  mayAnswerPing,
  isAboutASetting,
};
