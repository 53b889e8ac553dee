import { timersInSection } from '@/lib/engine/items/queries';
import type { Thread } from '@/lib/features/decision';
import { db } from '@/lib/store/database';
import type { Schedule } from '@/lib/store/schedule';

/** The schedule or watch that "it" means: the last message set or changed it, and nothing else has rung since. */
export async function scheduleJustChanged({ last }: Thread): Promise<Schedule | undefined> {
  if (last?.undoId === undefined) return undefined;
  const holder = (await db.undo.get(last.undoId))?.holder;
  const schedule = holder?.table === 'schedules' ? await db.schedules.get(holder.row.id) : undefined;
  if (!schedule || schedule.deletedAtMs !== undefined) return undefined;
  const rungSince = await timersInSection('ringing', { fromMs: last.atMs + 1 });
  return rungSince.every(({ resultOf }) => resultOf === schedule.id) ? schedule : undefined;
}

/** The schedule whose result is all that has rung since the last message. */
export async function scheduleJustRun({ last }: Thread): Promise<Schedule | undefined> {
  const [result, another] = await timersInSection('ringing', { fromMs: (last?.atMs ?? 0) + 1 });
  const schedule = result?.resultOf && !another ? await db.schedules.get(result.resultOf) : undefined;
  return schedule?.deletedAtMs === undefined ? schedule : undefined;
}
