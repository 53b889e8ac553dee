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
export async function measureColdStart(contenders: Contenders): Promise<Figure[]> {
  return [
    ...besideFirst('Stopped worker to first answer', await timeStarts(contenders, 'check_timers', { limit: 20 }), 3),
    ...besideFirst('… to a chat turn, on disk', await timeStarts(contenders, 'say', { text: 'what time is it' }), 3),
  ];
}

function timeStarts({ installs, peer }: Contenders, tool: string, input: unknown) {
  return sampleInTurn([peer, ...installs], STARTS, async (install) => {
    await install.browser.killWorker();
    await sleep(SETTLE_MS);
    const tookMs = await timeCall(install, tool, input);
    await sleep(SETTLE_MS);
    return tookMs;
  });
}
