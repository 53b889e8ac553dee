import { timersInSection } from '@/lib/engine/items/queries';
import type { Thread } from '@/lib/features/decision';
import { quoted } from '@/lib/language/core/text';
import { db } from '@/lib/store/database';
import type { Schedule } from '@/lib/store/schedule';
import { titleOfJob } from '../wording';

/** The schedule or watch that "it" means: the last turn changed it or told of it alone, and nothing else has rung since. */
export async function scheduleJustChanged({ last }: Thread, all: Schedule[]): Promise<Schedule | undefined> {
  if (!last || last.timerIds.length > 0) return undefined;
  const holder = last.undoId === undefined ? undefined : (await db.undo.get(last.undoId))?.holder;
  const [schedule, another] = all.filter(({ id, job }) =>
    holder ? holder.row.id === id : !last.choices && last.reply.includes(quoted(titleOfJob(job))),
  );
  if (!schedule || another) return undefined;
  const rungSince = await timersInSection('ringing', { fromMs: last.atMs + 1 });
  return rungSince.every(({ resultOf }) => resultOf === schedule.id) ? schedule : undefined;
}

/** The schedule whose result is all that has rung since the last message. */
export async function scheduleJustRun({ last }: Thread): Promise<Schedule | undefined> {
  const [result, another] = await timersInSection('ringing', { fromMs: (last?.atMs ?? 0) + 1 });
  const schedule = result?.resultOf && !another ? await db.schedules.get(result.resultOf) : undefined;
  return schedule?.deletedAtMs === undefined ? schedule : undefined;
}
