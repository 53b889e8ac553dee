import { capitalised } from '@/lib/language/core/text';
import type { ChangeKind, ChangeWording, TouchedOccurrences } from '@/lib/language/core/wording/chat/changes';
import type { PlainKey } from '@/lib/language/core/wording/messages';
import type { Words } from '@/lib/language/core/wording/phrases';
import type { TimeContext } from '@/lib/time/context';
import { sentences } from '../phrases';

const LEADS: Record<ChangeKind, PlainKey> = {
  create: 'leadSet',
  pause: 'paused',
  silence: 'paused',
  resume: 'leadResumed',
  restart: 'leadRestarted',
  done: 'done',
  skip: 'leadSkipped',
  cancel: 'leadCancelled',
  snooze: 'leadSnoozed',
  'add-time': 'leadChanged',
  'take-time': 'leadChanged',
  rename: 'leadRenamed',
  amend: 'leadChanged',
  move: 'leadMoved',
};

function occurrences(touched: TouchedOccurrences, context: TimeContext, { t, time, quoted }: Words): string {
  const { momentsMs, postponedToMs, nextAtMs } = touched;
  const moment = (atMs: number): string => time.momentPhrase(atMs, context);
  const [first = '', ...later] = momentsMs.map(moment);
  const last = later.at(-1);
  const named = { fate: capitalised(t(`fate_${touched.fate}`)), title: quoted(touched.title) };
  const lead = last
    ? t('touchedSeveral', { ...named, times: momentsMs.length, first, last })
    : t('touchedOnce', { ...named, when: first });
  if (postponedToMs !== undefined)
    return sentences(lead, t(last ? 'firstNowRings' : 'thisOnceRings', { when: moment(postponedToMs) }));
  return sentences(lead, nextAtMs !== undefined && t('nextRings', { when: moment(nextAtMs) }));
}

export function changeWording(words: Words): ChangeWording {
  const { t, quoted, example, listTitles, nameItems } = words;
  return {
    changed: (kind, states) => sentences(`${t(LEADS[kind])}.`, ...states),
    changedByName: (kind, titles) => t('changedByName', { lead: t(LEADS[kind]), titles: listTitles(titles) }),
    occurrences: (touched, context) => occurrences(touched, context, words),
    noLongerUrgent: t('noLongerUrgent'),
    noLongerNags: t('noLongerNags'),
    noLongerWarns: t('noLongerWarns'),
    noSuchWarning: (title) => t('noSuchWarning', { title: quoted(title) }),
    whichWarning: (title) => t('whichWarning', { title: quoted(title) }),
    moveAlong: (titles) => t('moveAlong', { titles: listTitles(titles), count: titles.length }),
    onlyCountedFrom: (titles) => t('onlyCountedFrom', { titles: listTitles(titles) }),
    cancelled: (title) => t('isCancelled', { title: quoted(title) }),
    undid: (label, states) => sentences(t('undid', { label }), ...states),
    isLaterAlready: (title) => t('isLaterAlready', { title: quoted(title) }),
    heldByQuietHours: (untilMs, context) => t('heldByQuietHours', { when: words.time.clockPhrase(untilMs, context) }),
    hasJustPassed: (atMs, context) => t('hasJustPassed', { time: words.time.clockPhrase(atMs, context) }),
    hasNoEnd: (title) => t('hasNoEnd', { title: quoted(title) }),
    stillRepeats: (title) => t('stillRepeats', { title: quoted(title) }),
    silenced: (titles) =>
      t('silenced', { done: example('exampleDone'), snooze: example('exampleSnooze'), name: nameItems(titles) }),
    ringsThenAnyway: t('ringsThenAnyway'),
    nothingIsRinging: t('nothingIsRinging'),
    declined: t('declined'),
    nothingChanged: t('nothingChanged'),
    leftAlone: (titles) => t('leftAlone', { titles: listTitles(titles), count: titles.length }),
    cleared: (titles, someRepeat) =>
      sentences(t('cleared', { titles: listTitles(titles) }), someRepeat && t('repeatsGoOn')),
    notPaused: (titles) => t('notPaused', { titles: listTitles(titles) }),
    doesNotRingThen: (title) => t('doesNotRingThen', { title: quoted(title) }),
    unreadableTime: (text) => t('unreadableTime', { words: quoted(text) }),
    noPageToLeadTo: t('noPageToLeadTo'),
    noLongerOpen: t('noLongerOpen'),
  };
}
