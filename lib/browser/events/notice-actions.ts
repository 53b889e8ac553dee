/** What a click on a notification does. The buttons are chosen in delivery/notice.ts. */

import { actionsFor } from '@/lib/engine/delivery/notice';
import { laterButton } from '@/lib/engine/items/later-button';
import { createQueue } from '@/lib/engine/queue';
import { grammarOf } from '@/lib/language';
import { db } from '@/lib/store/database';
import { listenToNotices, NOTICES_HAVE_BUTTONS } from '../notices';
import { reportFailure, type WorkerContext } from './worker-context';

export function answerNotices(worker: WorkerContext): void {
  // One at a time, so that the second half of a double click finds its ping answered.
  const inTurn = createQueue();
  listenToNotices({
    onBody: (id) =>
      reportFailure(
        worker,
        inTurn(() => openNotice(id, worker)),
      ),
    onButton: (id, index) =>
      reportFailure(
        worker,
        inTurn(() => pressButton(id, index, worker)),
      ),
    onDismiss: (id) => reportFailure(worker, dismiss(id, worker)),
  });
}

export async function openNotice(id: string, { engine, call }: WorkerContext): Promise<void> {
  const ping = await db.pings.get(id);
  const timer = ping && (await db.timers.get(ping.timerId));
  if (!timer) return engine.device.showPopup();
  // To open the bill is not to pay it.
  const isUsersOwn = !timer.resultOf && timer.title !== timer.page?.title;
  const isWork = isUsersOwn && grammarOf(await engine.present()).dialogue.asksMoreThanALook(timer.title);
  // Without buttons, a click is the only way to Snooze as well, so it must not count as Done.
  await call('open_timer', { id: timer.id, answers: NOTICES_HAVE_BUTTONS && !isWork });
}

export async function pressButton(pingId: string, index: number, { engine, call }: WorkerContext): Promise<void> {
  // The click may be what woke the worker, with this very delivery still to be recorded.
  await engine.reconcile();
  const ping = await db.pings.get(pingId);
  const timer = ping && (await db.timers.get(ping.timerId));
  if (!timer || ping.state === 'closed') return;
  const action = actionsFor({ timer, ping })[index];
  if (action === 'join') {
    await call('open_timer', { id: timer.id });
    return;
  }
  if (action === 'done' && ping.planTasks) {
    await call('answer_plan_ping', { pingId });
    return;
  }

  const command =
    action === 'done'
      ? ({ type: 'done', id: timer.id } as const)
      : laterButton(timer, ping, await engine.present()).command;
  await call('apply_commands', { commands: [command.type === 'add-time' ? command : { ...command, pingId }] });
}

/** Closing a notification stops its sound, but is no answer: the ping stays on the badge. */
async function dismiss(id: string, { call }: WorkerContext): Promise<void> {
  const ping = await db.pings.get(id);
  if (ping?.priority === 'critical' && ping.state !== 'closed') await call('silence', {});
}
