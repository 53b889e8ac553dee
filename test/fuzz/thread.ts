import '../unit/support/browser-globals';
import { parentPort, workerData } from 'node:worker_threads';
import { fuzz } from './target';
import { TARGETS } from './targets';

const { runs, seed, only, done } = workerData;
for (const target of TARGETS) {
  const { name } = target;
  if (done.includes(name) || !new RegExp(only).test(name)) continue;
  const result = await fuzz(target, { runs, seed, onInput: (input) => parentPort.postMessage({ name, input }) });
  parentPort.postMessage({ name, result });
}
// A turn's time limit may still be counting.
process.exit();
