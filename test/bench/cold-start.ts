import { setTimeout as sleep } from 'node:timers/promises';
import { type Contenders, sampleInTurn } from './install';
import { besideFirst, type Figure } from './report';
import { timeCall } from './time-call';

const STARTS = 25;
/** For a worker to finish starting, and for Chromium to finish stopping it. */
const SETTLE_MS = 200;

/**
 * Bellhop's answer lists 20 timers from the database. Its threads need cross-origin isolation, with which Chromium
 * starts a process for each new worker, so the peer is isolated too.
 */
export async function measureColdStart({ installs, peer }: Contenders): Promise<Figure[]> {
  const taken = await sampleInTurn([peer, ...installs], STARTS, async (install) => {
    await install.browser.killWorker();
    await sleep(SETTLE_MS);
    const tookMs = await timeCall(install, 'check_timers', { limit: 20 });
    await sleep(SETTLE_MS);
    return tookMs;
  });
  return besideFirst('Stopped worker to first answer', taken, 3);
}
