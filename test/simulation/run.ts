/** `npm run simulate -- [--pings 1000000] [--seed 1] [--plant lost|doubled|late|early] [--steps 12]` */
import { parseArgs } from 'node:util';
import { simulate } from './launch';

const PROGRESS_EVERY = 50_000;
const number = (value: number) => Math.round(value).toLocaleString('en');

const { values } = parseArgs({
  options: {
    pings: { type: 'string', default: '1000000' },
    seed: { type: 'string', default: '1' },
    steps: { type: 'string', default: '12' },
    plant: { type: 'string' },
  },
});

function wholeNumber(name: string) {
  if (/^[1-9]\d{0,8}$/.test(values[name])) return Number(values[name]);
  console.error(`--${name} must be a whole number from 1 to 999999999, not “${values[name]}”.`);
  process.exit(2);
}

const { plant } = values;
let toldPings = 0;
const { pings, lives, counts, failure } = await simulate(
  { pings: wholeNumber('pings'), seed: wholeNumber('seed'), steps: wholeNumber('steps'), plant },
  (report) => {
    if (report.pings - toldPings < PROGRESS_EVERY) return;
    toldPings = report.pings;
    console.log(`${number(toldPings)} pings…`);
  },
);

if (failure) {
  console.log(`${failure.steps.join('\n')}\n\nAfter ${number(pings)} pings, ${failure.message}`);
  console.log(`Replay it: npm run simulate -- --seed ${failure.seed} --pings 1${plant ? ` --plant ${plant}` : ''}`);
  process.exitCode = 1;
} else {
  for (const [group, own] of Object.entries(counts).sort()) {
    console.log(`\n${group}`);
    for (const name of Object.keys(own).sort()) console.log(`${number(own[name]).padStart(11)}  ${name}`);
  }
  const { user, system } = process.cpuUsage();
  const cost = `${number((user + system) / 1e6)} s of processor time`;
  console.log(`\n${number(pings)} pings in ${number(lives)} lives, and every promise kept (${cost}).`);
}
