import { BellPlus, Repeat, Sparkles } from 'lucide-react';
import { type ReactElement, useContext } from 'react';
import { ResultText } from '@/components/schedules/result-text';
import { describeDue } from '@/lib/engine/items/status';
import { wordingOf } from '@/lib/language';
import { lowerFirst } from '@/lib/language/core/text';
import type { OpenTimer, PingSummary } from '@/lib/store/rows';
import type { Present } from '@/lib/store/settings';
import { daysFromToday } from '@/lib/time/wall-clock';
import { Heading } from './heading';
import { ItemNotes } from './item-notes';

interface Props {
  timer: OpenTimer;
  present: Present;
}

/** The small print under a row's title. */
export function RowDetails({ timer, present }: Props): ReactElement {
  const { listing, repeat } = timer;
  const { nextPing, unanswered, unansweredCount } = listing;
  const { t, time } = wordingOf(present);
  const { namesDay = false } = useContext(Heading);
  const result = timer.resultOf ? (unanswered.at(-1) ?? nextPing) : undefined;
  // A heads-up has no more to say once the item itself has rung.
  const isStillNews = ({ role, text, dueAtMs }: PingSummary): boolean =>
    role === 'main' || Boolean(text) || !unanswered.some((later) => later.role === 'main' && later.dueAtMs > dueAtMs);
  if (result)
    return (
      <>
        <p className="row-detail">
          {result === nextPing
            ? t('rowRings', { when: time.momentPhrase(result.dueAtMs, present) })
            : time.momentLabel(timer.createdAtMs, present)}
        </p>
        <ResultText text={result.text ?? ''} />
        <ItemNotes item={timer} />
      </>
    );
  return (
    <>
      {unansweredCount > unanswered.length && (
        <p className="row-detail">{t('rowEarlier', { count: unansweredCount - unanswered.length })}</p>
      )}
      {unanswered.filter(isStillNews).map((ping) => (
        <p key={ping.id} className="row-detail due">
          {rungLine(ping, timer, present)}
        </p>
      ))}
      {nextPing && !(repeat && unansweredCount > 0) && (
        <p className="row-detail">{whenLine(timer, namesDay, present)}</p>
      )}
      {nextPing && nextPing.role !== 'main' && timer.pausedAtMs === undefined && (
        <p className="row-detail">
          <BellPlus size={12} />
          <span>{`${nextPing.text ?? t('headsUp')} ${time.momentPhrase(nextPing.dueAtMs, present)}`}</span>
        </p>
      )}
      {repeat && (
        <p className="row-detail">
          <Repeat size={12} />
          <span>{time.describeRecurrence(repeat, present)}</span>
        </p>
      )}
      {timer.modelNote && (
        <p className="row-detail">
          <Sparkles size={12} role="img" aria-label={t('modelNote')} />
          <span>{timer.modelNote}</span>
        </p>
      )}
      <ItemNotes item={timer} />
    </>
  );
}

function rungLine(ping: PingSummary, { kind }: OpenTimer, present: Present): string {
  const { t, time } = wordingOf(present);
  if (ping.role === 'main' && kind === 'countdown')
    return t('rowEnded', { when: time.momentPhrase(ping.dueAtMs, present) });
  return [ping.text ?? (ping.role !== 'main' && t('headsUp')), describeDue(ping, present)].filter(Boolean).join(' · ');
}

function whenLine(
  { kind, listing, partOf, pausedAtMs, priority, nagMinutes }: OpenTimer,
  isDayNamed: boolean,
  present: Present,
): string {
  const { t, time } = wordingOf(present);
  if (pausedAtMs !== undefined) return t('paused');
  const { mainAtMs, nextPing } = listing;
  const isToday = daysFromToday(mainAtMs, present) === 0;
  if (kind === 'countdown')
    return isToday
      ? t('rowEndsAt', { clock: time.clockPhrase(mainAtMs, present) })
      : t('rowEnds', { when: time.momentPhrase(mainAtMs, present) });
  const text = nextPing?.role === 'main' && nextPing.text;
  return [
    isToday || isDayNamed ? time.clockLabel(mainAtMs, present) : time.momentLabel(mainAtMs, present),
    isToday && time.distanceAhead(mainAtMs, present),
    // A plan's words, such as “must start now”, hold only once it rings.
    text && (partOf ? t('rowWillSay', { text }) : text),
    priority === 'critical' && kind !== 'alarm' && lowerFirst(t('urgent')),
    nagMinutes && t('rowNags', { minutes: nagMinutes }),
  ]
    .filter(Boolean)
    .join(' · ');
}
