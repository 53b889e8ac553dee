import { useLiveQuery } from 'dexie-react-hooks';
import { CalendarCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { offeredRepeats } from '@/components/record/offered-repeats';
import { RecordGrid } from '@/components/record/record-grid';
import { RECORD_HASH, recordHash } from '@/components/record/record-link';
import { Empty } from '@/components/shared/empty';
import { usePresent } from '@/components/shared/use-present';
import { useHash } from './use-hash';

export function RecordView(): ReactElement | undefined {
  const present = usePresent();
  const id = useHash().slice(RECORD_HASH.length + 1);
  const repeats = useLiveQuery(() => offeredRepeats(id), [id]);
  if (!repeats) return undefined;
  const shown = repeats.find((timer) => timer.id === id) ?? repeats[0];
  if (!shown) {
    return (
      <Empty icon={CalendarCheck} title="No repeat has rung yet">
        Each repeat has a grid of its days here: done, late, skipped or missed.
      </Empty>
    );
  }
  return (
    <>
      {repeats.length > 1 && (
        <div className="chips list-names">
          {repeats.map((timer) => (
            <a key={timer.id} className="chip" href={recordHash(timer)} aria-current={timer === shown || undefined}>
              <span dir="auto">{timer.title}</span>
            </a>
          ))}
        </div>
      )}
      <RecordGrid key={shown.id} timer={shown} present={present} />
    </>
  );
}
