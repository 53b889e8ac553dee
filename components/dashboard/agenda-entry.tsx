import { Repeat } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { Heading } from '@/components/list/heading';
import { clockLabel } from '@/lib/language/en/wording/labels';
import type { Present } from '@/lib/store/settings';
import type { AgendaItem } from './agenda-items';
import { DayTitle } from './day-title';
import { SelectableRow } from './selectable-row';
import type { Selection } from './use-selection';

interface Props {
  item: AgendaItem;
  selection: Selection;
  present: Present;
}

/** Scrolling draws only the rows that come into view. */
export const AgendaEntry = memo(function AgendaEntry({ item, selection, present }: Props): ReactElement {
  if ('heading' in item) return <h2 className="day-title">{item.heading}</h2>;
  if ('dayMs' in item) return <DayTitle dayMs={item.dayMs} context={present} />;
  if (item.isLater) {
    const { timer, atMs, hasMore } = item;
    return (
      <p className="later-time quiet">
        <Repeat size={14} role="img" aria-label="Repeats" />
        <span dir="auto">{timer.title}</span>
        <small>
          {clockLabel(atMs, present)}
          {hasMore && ' and later'}
        </small>
      </p>
    );
  }
  const { listing, pausedAtMs } = item.timer;
  const namesDay = listing?.unansweredCount === 0 && pausedAtMs === undefined;
  return (
    <Heading value={{ namesDay }}>
      <SelectableRow item={item.timer} selection={selection} present={present} />
    </Heading>
  );
});
