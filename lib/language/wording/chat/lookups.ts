import type { Target } from '@/lib/language/core/reading';
import { lowerFirst } from '@/lib/language/core/text';
import type { LookupWording } from '@/lib/language/core/wording/chat/lookups';
import type { Words } from '@/lib/language/core/wording/phrases';
import { MINUTE_MS, SECOND_MS } from '@/lib/time/durations';
import type { Period } from '@/lib/time/when';
import { sentences } from '../phrases';

export function nothingFound({ name, kind, ...target }: Target, { t, quoted }: Words): string {
  const isDated = target.period !== null || target.clockMinutes.length > 0;
  if (name) return t(isDated ? 'nothingCalledThen' : 'nothingCalled', { name: quoted(name) });
  if (target.overdue) return t('nothingOverdue');
  if (isDated) return t(`noneThen_${kind ?? 'item'}`);
  return t(target.lengthSeconds ? 'noTimerOfLength' : `none_${kind ?? 'item'}`);
}

export function lookupWording(words: Words): LookupWording {
  const { t, time, quoted, listed, labelled, numbered } = words;
  const above = (lead: string, lines: string[], total: number): string => `${lead}\n${numbered(lines, total)}`;
  return {
    nothingFound: (target) => nothingFound(target, words),
    nothingFoundToChange: (target) => sentences(nothingFound(target, words), !!target.name && t('nothingChanged')),
    noAnswer: (target) => sentences(nothingFound(target, words), !!target.name && !target.kind && t('onlyKnowsItems')),
    theClosest: t('theClosest'),
    youHave: (lines, count) => above(t('youHaveItems', { items: t('itemCount', { count }) }), lines, count),
    withRepeat: (line, repeat, context) => `${line} (${lowerFirst(time.describeRecurrence(repeat, context))})`,
    ringsIn(title, atMs, context) {
      const seconds = Math.max(0, Math.ceil((atMs - context.nowMs) / SECOND_MS));
      // To the second within an hour, and to the minute beyond.
      const length = time.durationAfterIn(seconds > 3600 ? Math.round(seconds / 60) * 60 : seconds);
      return t('ringsIn', { title: quoted(title), length, when: time.momentPhrase(atMs, context) });
    },
    ringsLeft: (title, count, lastMs, context) =>
      t('ringsLeft', { title: quoted(title), count, when: time.momentPhrase(lastMs, context) }),
    waiting: (lines, total) => above(t('waitingForYou'), lines, total),
    rangLine: (title, atMs, fate, context) =>
      labelled(`${quoted(title)}, ${time.momentPhrase(atMs, context)}`, t(fate ? `fate_${fate}` : 'notAnswered')),
    rang(lines, total, isAskedPeriod) {
      if (total === 0) return t(isAskedPeriod ? 'nothingRangThen' : 'nothingRangLately');
      return above(t(isAskedPeriod ? 'rangThen' : 'rangLately'), lines, total);
    },
    taken: (lines, total) =>
      total === 1 ? t('youHaveThese', { things: lines.join('') }) : above(t('youHave'), lines, total),
    free({ fromMs, untilMs }, justBefore, context) {
      const start = time.momentPhrase(fromMs, context);
      const isLong = untilMs - fromMs > MINUTE_MS;
      const when = isLong ? t('lineUntil', { when: start, clock: time.clockPhrase(untilMs, context) }) : start;
      return sentences(
        t('freeThen', { when }),
        justBefore.length > 0 && t('justBefore', { lines: justBefore.join('; ') }),
      );
    },
    clash: (title, lines) => t('clashes', { title: quoted(title), lines: lines.join('; ') }),
    stillSet: (lines) => t('stillSet', { lines: lines.join('; ') }),
    gaps(days, lengthless, total, context) {
      if (days.length === 0) return t('noHoursLeft');
      const span = ({ fromMs, untilMs }: Period): string =>
        t('span', { from: time.clockPhrase(fromMs, context), to: time.clockPhrase(untilMs, context) });
      const lines = days.map(({ hours, gaps }) => {
        const date = time.fullDateLabel(hours.fromMs, context);
        return gaps.length > 0
          ? t('freeSpans', { date, spans: listed(gaps.map(span)) })
          : t('noGap', { date, span: span(hours) });
      });
      return [...lines, ...(total > 0 ? [above(t('notCounted'), lengthless, total)] : [])].join('\n');
    },
  };
}
