import { Bot, Globe, Hourglass, Link, MapPin, PanelTop, StickyNote, Tag, Video } from 'lucide-react';
import { type ReactElement, useContext } from 'react';
import { call } from '@/components/shared/call';
import { useReport } from '@/components/shared/feedback';
import { useWording } from '@/components/shared/language';
import { siteOf } from '@/lib/engine/pages/address';
import { hasCall } from '@/lib/engine/pages/calls';
import { shortDurationLabel } from '@/lib/language/core/wording/neutral';
import type { LinkedPage, Timer } from '@/lib/store/rows';
import { Heading } from './heading';

/** The small print that any item may have: its list, length, place, notes and link. */
export function ItemNotes({ item }: { item: Timer }): ReactElement {
  const { t, labelled } = useWording();
  const { id, kind, durationMinutes, location, notes, page, ringsOnSite } = item;
  const list = useContext(Heading).list === item.list ? undefined : item.list;
  const report = useReport();
  const isCall = hasCall(item);
  const PageIcon = kind === 'tab' ? PanelTop : isCall ? Video : Link;
  const linkWords = ({ url, selection }: LinkedPage): string =>
    selection ? labelled(siteOf(url), t('quoted', { text: selection })) : siteOf(url);
  return (
    <>
      {(list || durationMinutes) && (
        <p className="row-detail row-facts">
          {durationMinutes && <Hourglass size={12} role="img" aria-label={t('length')} />}
          {durationMinutes && <span>{shortDurationLabel(durationMinutes * 60)}</span>}
          {list && <Tag size={12} role="img" aria-label={t('list')} />}
          {list && <span dir="auto">{list}</span>}
        </p>
      )}
      {item.setBy && (
        <p className="row-detail row-notes">
          <Bot size={12} />
          <span>{t('setBy', { agent: item.setBy })}</span>
        </p>
      )}
      {location && (
        <p className="row-detail row-notes" title={location}>
          <MapPin size={12} role="img" aria-label={t('place')} />
          <span dir="auto">{location}</span>
        </p>
      )}
      {ringsOnSite && (
        <p className="row-detail">
          <Globe size={12} />
          <span>{t('whenNextOn', { site: ringsOnSite })}</span>
        </p>
      )}
      {notes && (
        <p className="row-detail row-notes" title={notes}>
          <StickyNote size={12} role="img" aria-label={t('notes')} />
          <span dir="auto">{notes}</span>
        </p>
      )}
      {page && (
        <button
          type="button"
          className="row-detail link"
          title={page.url}
          onClick={() => report(call('open_timer', { id }))}
        >
          <PageIcon size={12} />
          <span>{isCall ? t('joinOn', { site: linkWords(page) }) : linkWords(page)}</span>
        </button>
      )}
    </>
  );
}
