/** "Change the kettle watch to under $70". */

import type { Outcome } from '@/lib/features/outcome';
import { checkSoon, editUndoably } from '@/lib/features/schedules/change';
import { nameOfWatch } from '@/lib/features/schedules/wording';
import { quoted } from '@/lib/language/core/text';
import { mentions, withoutOpening } from '@/lib/language/en/words/prose';
import type { Schedule, WatchJob } from '@/lib/store/schedule';
import type { Present } from '@/lib/store/settings';
import { amountsIn } from './amounts';
import { readCondition } from './condition';
import { watchWarning } from './watch';

export function isWatch(schedule: Schedule): schedule is Schedule<WatchJob> {
  return schedule.job.type === 'watch';
}

/** One that needs no model. An amount alone takes the place of the old amount. */
export function conditionIn(words: string, { condition = '' }: WatchJob): string | undefined {
  const [old] = readCondition(condition).type === 'number' ? amountsIn(condition) : [];
  const said = withoutOpening(words, 'is|are');
  if (said && readCondition(said).type === 'change') return mentions(said, 'change|changes') ? 'any change' : undefined;
  const wordings = old ? [said, condition.replace(old.text, () => said)] : [said];
  return said === '' ? undefined : wordings.find((it) => readCondition(it).type !== 'sentence');
}

export async function changeCondition(
  watch: Schedule<WatchJob>,
  condition: string,
  when: string | undefined,
  present: Present,
): Promise<Outcome> {
  const job = { ...watch.job, condition, seen: undefined };
  const { schedule, undoId } = await editUndoably('changing', watch, { job, when, isPaused: false }, present);
  await checkSoon(schedule, present);
  const reply = [
    `Changed. The watch on ${quoted(nameOfWatch(job))} now rings only on “${condition}”.`,
    await watchWarning(schedule, present),
  ];
  return { reply: reply.filter(Boolean).join(' '), changed: [schedule.id], undoId, timers: [] };
}
