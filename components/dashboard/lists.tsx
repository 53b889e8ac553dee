import { useLiveQuery } from 'dexie-react-hooks';
import { Inbox, SearchX } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { Heading } from '@/components/list/heading';
import { rowKey } from '@/components/list/row-key';
import { Empty } from '@/components/shared/empty';
import { usePresent } from '@/components/shared/use-present';
import { INBOX, listNames, openIds, openItems, type Wanted } from '@/lib/engine/items/undated';
import { ItemTools } from './item-tools';
import { LongList } from './long-list';
import { SelectableRow } from './selectable-row';
import { SelectionBar } from './selection-bar';
import { useSelection } from './use-selection';

const FIRST_ROWS = 200;

/** A search looks in all lists. */
const among = (list: string, query: string): Wanted => (query ? { query } : { list });

/** The inbox, and each list. */
export function Lists(): ReactElement {
  const present = usePresent();
  const [wanted, setWanted] = useState({ list: INBOX, query: '', limit: FIRST_ROWS });
  // Choosing a list draws the search anew, which empties it.
  const [choices, setChoices] = useState(0);
  const names = useLiveQuery(listNames) ?? [];
  const page = useLiveQuery(
    async () => ({ ...wanted, ...(await openItems(among(wanted.list, wanted.query), wanted.limit)) }),
    [wanted],
  );
  const { list, query, limit } = page ?? wanted;
  const total = page?.total ?? 0;
  const rows = useMemo(() => page?.items.map((item) => ({ key: item.id, item })) ?? [], [page]);
  const ids = useMemo(() => rows.map(({ key }) => key), [rows]);
  const heading = useMemo(() => (query ? {} : { list }), [list, query]);
  const shownKey = JSON.stringify(among(list, query));
  const selection = useSelection(ids, shownKey, async () => Object.values(await openIds(among(list, query))).flat());

  function choose(name: string): void {
    if (wanted.query) setChoices(choices + 1);
    setWanted({ list: name, query: '', limit: FIRST_ROWS });
  }

  return (
    <>
      <ItemTools
        key={choices}
        list={wanted.list}
        present={present}
        onSearch={(typed) => setWanted((last) => ({ ...last, query: typed.trim(), limit: FIRST_ROWS }))}
      />
      <div className="chips list-names">
        {/* A list that has just been emptied stays until another is chosen. */}
        {[...new Set([INBOX, ...names, wanted.list])].map((name) => (
          <button
            key={name}
            type="button"
            className="chip"
            dir="auto"
            aria-pressed={name === wanted.list && !wanted.query}
            onClick={() => choose(name)}
          >
            {name === INBOX && <Inbox size={13} />}
            {name === INBOX ? 'Inbox' : name}
          </button>
        ))}
      </div>
      {(total > 0 || query) && <SelectionBar selection={selection} total={total} present={present} />}
      {total > 0 && (
        <LongList
          key={shownKey}
          label="Items"
          items={rows}
          subjectOf={({ item }) => rowKey(item)}
          onNearEnd={
            total > limit && limit === wanted.limit ? () => setWanted({ ...wanted, limit: limit * 2 }) : undefined
          }
        >
          {({ item }) => (
            <Heading value={heading}>
              <SelectableRow item={item} selection={selection} present={present} />
            </Heading>
          )}
        </LongList>
      )}
      {page && total === 0 && query && (
        <Empty icon={SearchX} title="Nothing matches">
          What is done is in History.
        </Empty>
      )}
      {page && total === 0 && !query && (
        <Empty icon={Inbox} title={list === INBOX ? 'The inbox is empty' : 'This list is empty'}>
          What has no time and no list waits in the inbox. A list begins when an item is given its name.
        </Empty>
      )}
    </>
  );
}
