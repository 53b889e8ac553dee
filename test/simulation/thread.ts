/** Lives one life after another, each from its own seed, in a thread whose globals are its own to replace. */
import '../unit/support/browser-globals';
import { parentPort, workerData } from 'node:worker_threads';
import { Chance } from './chance';
import { tellSteps } from './diary';
import { copy } from './disk/copy';
import { Disk } from './disk/disk';
import type { Options, Report } from './launch';
import { Life } from './life';

const { pings, seed: firstSeed, steps = 12 }: Options = workerData;
const report: Report = { pings: 0, lives: 0, counts: {} };

function count(group: string, name: string, amount = 1) {
  report.counts[group] ??= {};
  report.counts[group][name] = (report.counts[group][name] ?? 0) + amount;
}

globalThis.structuredClone = copy;
const disk = await Disk.mount();
for (let seed = firstSeed; report.pings < pings && !report.failure; seed++) {
  // Rows that tie in an index come in the order of their ids.
  const ids = new Chance(-seed);
  let made = 0;
  crypto.randomUUID = () => `${ids.between(100, 999)}-${made++}`;
  const life = new Life(seed, disk, count);
  try {
    report.pings += await life.live();
  } catch (error) {
    const message = error.kind ? error.message : error.stack;
    report.failure = {
      seed,
      kind: error.kind ?? 'error',
      message,
      steps: tellSteps(life.diary, life.oracle, message).slice(-steps),
    };
  }
  report.lives++;
  parentPort.postMessage(report);
}
