import { useLiveQuery } from 'dexie-react-hooks';
import { Plane } from 'lucide-react';
import type { ReactElement } from 'react';
import { call } from '@/components/shared/call';
import { useReport } from '@/components/shared/feedback';
import { isOpen, timersById } from '@/lib/engine/items/queries';
import { wordingOf } from '@/lib/language';
import { shorten } from '@/lib/language/core/text';
import { getMeta } from '@/lib/store/meta';
import type { TimeContext } from '@/lib/time/context';

const LONGEST_TITLE = 40;

export function TravelCard({ context }: { context: TimeContext }): ReactElement | undefined {
  const { t, time, quoted } = wordingOf(context);
  const report = useReport();
  const travel = useLiveQuery(() => getMeta('travel'));
  const named = useLiveQuery(() => timersById(travel?.soonestIds ?? []), [travel])?.filter(isOpen) ?? [];
  if (!travel) return undefined;

  const move = (): Promise<boolean> =>
    report(call('answer_travel', { move: true }), ({ changed }) => ({
      message: t('travelMoved', { count: changed.length }),
      undoFor: changed[0],
    }));
  const from = time.zoneLabel(travel.fromZone);
  return (
    <section className="card" aria-label={t('travel')}>
      <Plane size={18} />
      <div>
        <p>
          <strong>{t('travelNow', { zone: time.zoneLabel(travel.toZone) })}</strong>{' '}
          {t('travelStill', { count: travel.count, zone: from })}
        </p>
        {named.length > 0 && (
          <p className="quiet" dir="auto">
            {named.map(({ title }) => quoted(shorten(title, LONGEST_TITLE))).join(', ')}
            {travel.count > named.length && ', …'}
          </p>
        )}
        <div className="chips">
          <button type="button" className="button primary" onClick={move}>
            {t('travelMove')}
          </button>
          <button type="button" className="button" onClick={() => report(call('answer_travel', { move: false }))}>
            {t('travelKeep', { zone: from })}
          </button>
        </div>
      </div>
    </section>
  );
}
