import { isLinkable } from '@/lib/engine/items/limits';
import { SCHEDULE_LIMITS } from '@/lib/features/schedules/limits';
import { timesFrom } from '@/lib/features/schedules/trigger';
import { getModelStatus } from '@/lib/inference/model/status';
import { shorten } from '@/lib/language/core/text';
import type { Schedule } from '@/lib/store/schedule';
import type { TimeContext } from '@/lib/time/context';
import { MINUTE_MS } from '@/lib/time/durations';
import { readCondition } from './condition';

/** The menu’s confirmation says the same, in each language. */
export const USUAL_WATCH_TIME = 'every hour';

export const WITHOUT_A_MODEL = 'Without one, use a number (“below 80”) or words (“says in stock”).';

const LONGEST_NAME = 80;

/** What a watch is called where its page has no product. */
export function nameFromTitle(title: string | undefined): string | undefined {
  return title ? shorten(title, LONGEST_NAME) : undefined;
}

export function isWatchable(url: string): boolean {
  return isLinkable(url) && /^https?:/i.test(url);
}

export async function lacksModel(condition: string | undefined): Promise<boolean> {
  return readCondition(condition).type === 'sentence' && !(await getModelStatus()).isWorthAsking;
}

/** What the user should know as a watch is saved. */
export async function watchWarning(
  { job, trigger, nextAtMs }: Schedule,
  context: TimeContext,
): Promise<string | undefined> {
  if (job.type !== 'watch') return undefined;
  const { watchIntervalMs } = SCHEDULE_LIMITS;
  const times = timesFrom(trigger, nextAtMs, context);
  const isEager = times.some((atMs, index) => atMs - (times[index - 1] ?? -Infinity) < watchIntervalMs);
  const warnings = [
    (await lacksModel(job.condition)) && `That condition needs a model, and none is on. ${WITHOUT_A_MODEL}`,
    isEager && `To be polite to the site, it looks every ${watchIntervalMs / MINUTE_MS} minutes at most.`,
  ];
  return warnings.filter(Boolean).join(' ') || undefined;
}
