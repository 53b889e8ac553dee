/** Sends what is in the outbox. A change leaves it only once the server is known to have it. */

import { showAside } from '@/lib/engine/delivery/show-message';
import { giveWayToPing } from '@/lib/engine/give-way';
import { isSame } from '@/lib/engine/items/decisions';
import { ownChanges } from '@/lib/engine/items/outbox';
import { draftEdits } from '@/lib/engine/items/repository';
import { openMains, sharedItemOf } from '@/lib/engine/items/shared-fields';
import { namedMoment, type TimerState } from '@/lib/engine/items/state';
import { messageOf } from '@/lib/engine/refusal';
import { shorten } from '@/lib/language/core/text';
import { db } from '@/lib/store/database';
import type { Present } from '@/lib/store/settings';
import type { Outgoing, SyncState } from '@/lib/store/sync';
import { MINUTE_MS } from '@/lib/time/durations';
import { latestOccurrence } from '@/lib/time/recurrence';
import { lastReplacedMs } from './fields';
import { isMeetingId } from './ids';
import { withChanges } from './merge';
import { isOpenItem } from './missing';
import { fetchAndReceive, inLots } from './pull';
import { describeRefusal } from './refusal';
import { emptyResource, type Written, writeResource } from './resource/write';
import { deleteResource, putResource, type Sent } from './server/collection';
import type { Session } from './session';

/** In one round, so that news from the server is not held up by a long first upload. */
const MOST_SENT = 200;
const RECORDED_AT_ONCE = 20;
const REFUSED_WAIT_MS = 10 * MINUTE_MS;

interface Item {
  outgoing: Outgoing;
  here: TimerState;
  base?: SyncState;
}

/** `held`: its changes stay, for when it is restored or the user has answered. `needless`: the server lacks nothing. */
type Result =
  | { is: 'agreed'; state: SyncState }
  | { is: 'held' | 'needless' }
  | { is: 'outdated'; url: string }
  | { is: 'refused'; cause: string };

function load(timerId: string): Promise<Item | undefined> {
  return db.transaction('r', db.tables, async () => {
    const outgoing = await db.outbox.get(timerId);
    const here = outgoing && (await draftEdits([timerId]))[0]?.after;
    return outgoing && here && { outgoing, here, base: await db.syncStates.get(timerId) };
  });
}

/** The earliest open occurrence that its rule names, as one of an earlier rule may still wait for an answer. */
function currentMsOf(here: TimerState, present: Present): number | undefined {
  const { repeat } = here.timer;
  const moments = repeat ? openMains(here).map(namedMoment) : [];
  const named = moments.filter((atMs) => repeat && latestOccurrence(repeat, atMs, present) === atMs);
  const lead = openMains(here).find(({ advancesSeries }) => advancesSeries);
  const candidates = repeat?.type === 'completion' ? moments : [...named, ...(lead ? [namedMoment(lead)] : [])];
  return candidates.length > 0 ? Math.min(...candidates) : moments[0];
}

/** Another program's to-do is left overdue, as that program would leave it. */
function showsPastOccurrence(
  { fields, shown }: SyncState,
  currentMs: number | undefined,
  takesToDos: boolean,
): boolean {
  const movesOn = fields.timing?.by !== undefined && (takesToDos || !shown.rule);
  return movesOn && currentMs !== undefined && currentMs > (shown.occurrenceMs ?? Infinity);
}

function resultOf(sent: Sent, url: string, stateWith: (etag: string) => SyncState): Result {
  if (sent.is === 'taken') return { is: 'agreed', state: stateWith(sent.etag) };
  return sent.is === 'outdated'
    ? { is: 'outdated', url }
    : { is: 'refused', cause: `the server answered with error ${sent.status}` };
}

async function sendDeletion({ outgoing, base }: Item, { client }: Session): Promise<Result> {
  if (!base || base.absence) return { is: 'held' };
  const ownDeletion = outgoing.changes.deletedAtMs;
  const sent = await deleteResource(base.url, base.etag, client);
  return resultOf(sent, base.url, () => ({ ...base, etag: '', absence: 'gone', ownDeletion, replacedAtMs: undefined }));
}

async function send(item: Item, session: Session): Promise<Result> {
  const { outgoing, here, base } = item;
  const { sync, client } = session;
  const { timerId } = outgoing;
  // A server that changed what it was given tells no ETag, and without one its copy could be overwritten unseen.
  if (base && !base.absence && !base.etag) return { is: 'outdated', url: base.url };
  if (here.timer.deletedAtMs !== undefined) return sendDeletion(item, session);
  if (base?.absence === 'missing' || (base?.absence && !isOpenItem(here.timer))) return { is: 'held' };
  // It belongs to the collection that it came from, and is not copied into another.
  if (!base && isMeetingId(timerId)) return { is: 'held' };

  const present = await session.engine.present();
  const { nowMs } = session.onServerClock(present);
  const whole = base ? {} : ownChanges(sharedItemOf(here), here.timer.edit.atMs, sync);
  const { deletedAtMs: _restored, ...changes } = { ...whole, ...outgoing.changes };
  const fields = withChanges(base?.fields ?? {}, changes, nowMs);
  const currentMs = currentMsOf(here, present);
  const isUnchanged = base && !base.absence && !base.isStale && Object.keys(changes).length === 0;
  if (!fields.timing || (isUnchanged && !showsPastOccurrence(base, currentMs, sync.takesToDos)))
    return { is: 'needless' };

  let written: Written;
  try {
    const text = base?.text ?? emptyResource(timerId, sync.takesToDos);
    written = writeResource({ text, fields, currentMs, isContested: base?.isContested }, present, nowMs);
  } catch (error) {
    return { is: 'refused', cause: `it couldn’t be written as iCalendar (${shorten(messageOf(error), 100)})` };
  }
  const url = base?.url ?? `${sync.url}${encodeURIComponent(timerId)}.ics`;
  const sent = await putResource(url, written.text, base?.etag, client);
  return resultOf(sent, url, (etag) => ({
    timerId,
    url,
    etag,
    ...written,
    replacedAtMs: lastReplacedMs(written.fields),
  }));
}

async function record({ outgoing: sent, here }: Item, result: Result, nowMs: number): Promise<void> {
  const { timerId } = sent;
  const row = await db.outbox.get(timerId);
  if (!row || result.is === 'outdated') return;
  if (result.is === 'refused') {
    await db.outbox.put({ ...row, refusal: result.cause, dueAtMs: nowMs + REFUSED_WAIT_MS });
    return;
  }
  if (result.is === 'agreed') await db.syncStates.put(result.state);
  const isGone = result.is === 'held' || (result.is === 'agreed' && result.state.absence);
  if (result.is === 'agreed' && here.timer.isTombstone) await db.syncStates.delete(timerId);

  // What went with a deletion was not written, and is needed if the item is restored.
  const isLeft = (key: string): boolean =>
    !isSame(row.changes[key], sent.changes[key]) ||
    (Boolean(isGone) && key !== 'deletedAtMs' && !here.timer.isTombstone);
  const changes = Object.fromEntries(Object.entries(row.changes).filter(([key]) => isLeft(key)));
  const isDue = row.version !== sent.version;
  if (!isDue && Object.keys(changes).length === 0) await db.outbox.delete(timerId);
  else await db.outbox.put({ timerId, changes, version: row.version, dueAtMs: isDue ? 0 : undefined });
}

export function dueInOutbox(nowMs: number, limit: number): Promise<string[]> {
  return db.outbox.where('dueAtMs').belowOrEqual(nowMs).limit(limit).primaryKeys();
}

export async function push(session: Session): Promise<void> {
  const { device } = session.engine;
  for (const lot of inLots(await dueInOutbox(device.clock.nowMs(), MOST_SENT), RECORDED_AT_ONCE)) {
    const results: [Item, Result][] = [];
    const wasRefusing = (await db.outbox.orderBy('refusal').first()) !== undefined;
    try {
      for (const timerId of lot) {
        await giveWayToPing(session.engine);
        await session.checkCurrent();
        const item = await load(timerId);
        if (item) results.push([item, await send(item, session)]);
      }
    } finally {
      await session.write(async ({ nowMs }) => {
        for (const [item, result] of results) await record(item, result, nowMs);
      });
      session.tally.sent += results.filter(([, { is }]) => is === 'agreed').length;
    }
    await fetchAndReceive(
      results.flatMap(([, result]) => (result.is === 'outdated' ? result.url : [])),
      session,
    );
    const refusal = wasRefusing ? undefined : await describeRefusal();
    if (refusal) await showAside(device, 'An item wasn’t synced', refusal, { sticky: true });
  }
}
