import { sameClockTime } from '@/lib/engine/items/clock-time';
import { listingOf } from '@/lib/engine/items/derive';
import { GRACE_MS } from '@/lib/engine/items/limits';
import { upcomingMoments } from '@/lib/engine/items/status';
import { isOpenToDo } from '@/lib/engine/items/undated';
import { nameOfCalendar } from '@/lib/features/schedules/wording';
import { counted } from '@/lib/language/en/wording/names';
import { isZone, toIso } from '@/lib/time/wall-clock';
import type { Period } from '@/lib/time/when';
import type { Reader } from '../contents';
import type { Preview } from '../job';
import { type Previewed, previewOf } from '../preview';
import type { ClosedTimer } from './closed-here';
import type { Backup, Rows } from './contents';
import { cutWarnings } from './cut-warnings';
import { outcomeOf } from './restore-rows';

const isKept = ({ deletedAtMs }: { deletedAtMs?: number }): boolean => deletedAtMs === undefined;

function holdings(rows: Rows): string[] {
  const counts: [number, string][] = [
    [rows.pings.filter(({ delivery }) => delivery).length, 'past ping'],
    [rows.runs.length, 'run'],
    [rows.procedures.filter(isKept).length, 'saved procedure'],
    [rows.plans.length, 'plan'],
    [rows.schedules.filter(isKept).length, 'schedule'],
    [rows.skills.filter(isKept).length, 'skill'],
    [rows.conversation.length, 'chat turn'],
  ];
  return counts.filter(([count]) => count > 0).map(([count, noun]) => counted(count, noun));
}

export function previewBackup(backup: Backup, closed: ClosedTimer[], period: Period, reader: Reader): Preview {
  const { rows, createdAtMs } = backup;
  const { context, warnings } = reader;
  const pings = Map.groupBy(rows.pings, ({ timerId }) => timerId);
  const closedById = new Map(closed.map((timer) => [timer.id, timer]));
  const found = rows.timers.flatMap((timer): Previewed[] => {
    const listing = listingOf({ timer, pings: pings.get(timer.id) ?? [] });
    const { title, repeat, list } = timer;
    const here = listing || isOpenToDo(timer) ? closedById.get(timer.id) : undefined;
    if (here && outcomeOf(timer, here) !== 'updated') {
      const fate = isKept(here)
        ? 'Finished here since the backup, and will not come back'
        : 'Deleted here since the backup. To get them back, use Recently deleted';
      warnings.add(fate, title);
      return [{ title }];
    }
    if (isOpenToDo(timer)) return [{ title, toDo: { title, list } }];
    if (!listing?.pendingCount || timer.pausedAtMs !== undefined) return [];
    if (listing.soonestMs < context.nowMs - GRACE_MS) {
      warnings.add('Fell due after the backup was made, and will ring now unless it has rung here', title);
    }
    // A repeat at a time of day follows the user into another zone.
    const { wallZone = context.zone } = timer;
    const follows = repeat && wallZone !== context.zone && isZone(wallZone);
    const mainAtMs = follows ? sameClockTime(listing.mainAtMs, wallZone, context.zone) : listing.mainAtMs;
    const restored = { ...timer, listing: { ...listing, mainAtMs } };
    const times: Previewed['times'] = (fromMs, count) => upcomingMoments(restored, context, count, fromMs);
    return [{ title, times, item: { when: { atMs: mainAtMs, repeat }, list } }];
  });
  for (const { job, isPaused } of rows.schedules.filter(isKept)) {
    if (job.type === 'watch' && !isPaused) warnings.add('A watch will go on reading its page', job.url);
    if (job.type === 'calendar' && !isPaused)
      warnings.add('A calendar will go on being refreshed', nameOfCalendar(job));
  }
  const preview = previewOf({ format: 'a backup', found, unread: 0 }, period, reader);
  return {
    ...preview,
    warnings: [...cutWarnings(backup, context), ...preview.warnings],
    backup: { madeAt: toIso(createdAtMs, context.zone), holds: holdings(rows) },
  };
}
