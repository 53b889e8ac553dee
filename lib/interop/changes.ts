/** How the items of a calendar file compare with those that an earlier copy set. */
import { isStillToDo } from '@/lib/engine/items/to-dos';
import type { Source, Timer } from '@/lib/store/rows';
import type { Change, Preview } from './job';
import { isKept, isNewer } from './steps';
import { timersFrom } from './store-entries';

function changeOf(at: string, source: Source, stored: Timer | undefined): Change {
  if (!stored?.source) return 'new';
  const { fingerprint, version = '', subscription } = stored.source;
  // An import leaves alone what a subscription keeps, and what a later copy has set.
  if (fingerprint === source.fingerprint || subscription || version > (source.version ?? '')) return 'unchanged';
  return stored.listing?.mainAtMs === Date.parse(at) ? 'changed' : 'moved';
}

/** A file that is all new gets no marks. */
export async function withChanges(soonest: Preview['soonest'], sources: Source[] = []): Promise<Preview['soonest']> {
  const uids = sources.flatMap(({ uid, version }) => (version === undefined ? [] : uid));
  const earlier = (await timersFrom(uids)).filter(isKept);
  if (earlier.length === 0) return soonest;
  return soonest.map((item, index) => {
    const source = sources[index];
    const stored = earlier.find((timer) => timer.source?.uid === source?.uid && timer.source?.part === source?.part);
    return { ...item, change: source && changeOf(item.at, source, stored) };
  });
}

/** The open items that an import of these cancellations would delete. */
export async function cancelledBy(cancellations: Source[] = []): Promise<Timer[]> {
  const byUid = Map.groupBy(cancellations, ({ uid }) => uid);
  const isCancelled = ({ source: own }: Timer): boolean =>
    own !== undefined &&
    !own.subscription &&
    (byUid.get(own.uid) ?? []).some((source) => (!source.part || source.part === own.part) && !isNewer(own, source));
  return (await timersFrom([...byUid.keys()])).filter(isStillToDo).filter(isCancelled);
}
