/** `npm run fuzz -- [--runs 4000] [--seed 1] [--only pattern]`. The work is done in a thread, so a hang can be ended. */
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { show } from './target';

const PATIENCE_SECONDS = 120;
const THREAD = `import('tsx/esm/api').then(({ register }) => {
  register();
  return import(${JSON.stringify(new URL('thread.ts', import.meta.url).href)});
})`;

const { values } = parseArgs({
  options: {
    runs: { type: 'string', default: '4000' },
    seed: { type: 'string', default: String(randomInt(1e9)) },
    only: { type: 'string', default: '' },
  },
});
const [runs, seed] = [values.runs, values.seed].map(Number);
if (!(Number.isInteger(runs) && runs > 0 && Number.isInteger(seed))) {
  console.error('--runs takes a whole number above 0, and --seed a whole number.');
  process.exit(1);
}
const done: string[] = [];
const total = { tried: 0, faults: 0 };

function report(name: string, { tried = 0, outcomes = {}, fault = '' }) {
  done.push(name);
  total.tried += tried;
  const counts = Object.entries(outcomes).map(([outcome, count]) => `, ${count} ${outcome}`);
  console.log(`${fault ? '✗' : '✓'} ${name}: ${tried} inputs${counts.sort().join('')}`);
  if (!fault) return;
  total.faults++;
  console.log(`${fault}\nAgain: npm run fuzz -- --runs ${runs} --seed ${seed} --only "^${name}$"\n`);
}

/** @returns Whether it got through every target that is left. */
function runThread(): Promise<boolean> {
  const thread = new Worker(THREAD, { eval: true, workerData: { runs, seed, only: values.only, done } });
  let current: { name: string; input: unknown } | undefined;
  let ending = 'It never answered.';
  const watchdog = setTimeout(() => {
    ending = `It hung for ${PATIENCE_SECONDS} s.`;
    thread.terminate();
  }, PATIENCE_SECONDS * 1000);
  thread.on('message', (message) => {
    watchdog.refresh();
    current = message.result ? undefined : message;
    if (message.result) report(message.name, message.result);
  });
  return new Promise((resolve, reject) => {
    thread.on('error', (error) => {
      ending = error.stack;
    });
    thread.on('exit', (code) => {
      clearTimeout(watchdog);
      if (current) report(current.name, { fault: `${show(current.input)}\n${ending}` });
      else if (code !== 0) reject(new Error(ending));
      resolve(!current);
    });
  });
}

console.log(`Seed ${seed}`);
while (!(await runThread()));
console.log(`${done.length} targets, ${total.tried.toLocaleString('en')} inputs, ${total.faults} with a fault.`);
process.exitCode = total.faults > 0 || done.length === 0 ? 1 : 0;
