/**
 * Runs happen outside the engine's queue, so no ping waits for one. The runner guarantees that:
 * - a run is a stored row from its claim to its end, and one that a killed worker left is taken up where it stopped;
 * - a schedule has one run at a time, and any number of missed times make one run;
 * - a run's end, what it has learnt and the ping that tells of it are one transaction.
 */

import { messageOf } from '@/lib/engine/refusal';
import { checkWatch } from '@/lib/features/watches/check';
import type { CalendarJob, Schedule, ScheduleRun } from '@/lib/store/schedule';
import { SECOND_MS } from '@/lib/time/durations';
import { type Assistant, type Attempt, type Ending, RunFailure, type Writer } from './attempt';
import { type Claimed, claimRun } from './claim-run';
import { finishRun } from './finish-run';
import { beat } from './heartbeat';
import { runMessage } from './run-message';

const MAX_STARTS = 3;

export interface Runner {
  /** Does nothing for those that are under way here. Never rejects. */
  startDue(ids: string[]): Promise<void>;
  /** One attempt, now. If one is under way, that is the one. */
  runNow(id: string): Promise<ScheduleRun>;
}

/** @param refreshCalendar Handed down, as the chat is, since calendars are read a layer above. */
export function createRunner(
  writer: Writer,
  assistant: Assistant,
  refreshCalendar: (attempt: Attempt<CalendarJob>) => Promise<Ending>,
): Runner {
  const underWay = new Map<string, Promise<ScheduleRun | undefined>>();
  /** Their result may have been told already, so they are no answer to “run now”. */
  const ending = new Set<string>();
  /** They sit out the runs under way. On a full disk, each one's failed write would start the other for ever. */
  const failed = new Set<string>();

  function start(id: string, isAsked: boolean): Promise<ScheduleRun | undefined> {
    const work = writer
      .write((present) => claimRun(id, isAsked, writer.device.web.isOnline(), assistant, present))
      .then((claimed) => claimed && attempt(claimed))
      .catch((error) => {
        failed.add(id);
        throw error;
      })
      .finally(() => {
        underWay.delete(id);
        ending.delete(id);
        if (underWay.size === 0) failed.clear();
      });
    underWay.set(id, work);
    // Its next time may have come meanwhile. After a failure to write, the watchdog tries again instead.
    return work.then((run) => writer.reconcile().then(() => run));
  }

  async function attempt(claimed: Claimed): Promise<ScheduleRun> {
    const budgetMs = claimed.schedule.budgetSeconds * SECOND_MS;
    const deadlineMs = writer.device.clock.nowMs() + budgetMs;
    const signal = AbortSignal.timeout(Math.ceil(budgetMs));
    const end = await perform({ ...claimed, deadlineMs, signal }).catch(asEnding);
    ending.add(claimed.schedule.id);
    return writer.write((present) => finishRun(claimed, end, present));
  }

  async function perform(attempt: Attempt): Promise<Ending> {
    if (attempt.run.starts > MAX_STARTS) throw new RunFailure(`It was cut off ${MAX_STARTS} times.`);
    const { job } = attempt.schedule;
    const of = <Kind extends Schedule['job']>(kind: Kind): Attempt<Kind> => ({
      ...attempt,
      schedule: { ...attempt.schedule, job: kind },
    });
    if (job.type === 'watch') return checkWatch(of(job), assistant, writer.device);
    if (job.type === 'calendar') return refreshCalendar(of(job));
    if (job.type === 'heartbeat') return beat(of(job), assistant, await writer.present());
    return runMessage(attempt, assistant, writer);
  }

  async function runNow(id: string): Promise<ScheduleRun> {
    const isTooLate = ending.has(id);
    const run = await (underWay.get(id) ?? start(id, true));
    return run && !isTooLate ? run : runNow(id);
  }

  return {
    runNow,
    async startDue(ids) {
      const due = ids.filter((id) => !failed.has(id));
      await Promise.all(due.map((id) => (underWay.get(id) ?? start(id, false)).catch(console.error)));
    },
  };
}

function asEnding(error: unknown): Ending {
  if (error instanceof RunFailure) return { status: 'failed', result: error.message, failure: error };
  console.error(error);
  return { status: 'failed', result: messageOf(error) };
}
