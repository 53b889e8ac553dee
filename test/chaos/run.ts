/**
 * Usage: npm run chaos -- [--kills 200] [--crashes 20] [--unaided 5] [--seed 1]
 *
 * A worker that is killed in mid-delivery may sleep until the watchdog's next tick. So many kills as `--unaided` says
 * are left to that; after the others a tool call wakes it, as opening the popup would.
 */
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { type Launched, launch } from '../browser/support/launch';
import { ringNow } from '../browser/support/timers';
import { closeAll } from '../browser/support/workspace';
import { type Played, play, setPings } from './play';
import { report } from './report';
import { drawRounds } from './rounds';

/** Pings stay unanswered for some rounds, so that later workers have the chance to show them again. */
const ROUNDS_UNANSWERED = 3;
const TRIAL_PINGS = 7;

const { values } = parseArgs({
  options: {
    kills: { type: 'string', default: '200' },
    crashes: { type: 'string', default: '20' },
    unaided: { type: 'string', default: '5' },
    seed: { type: 'string', default: String(randomInt(1e9)) },
  },
});

function option(name: keyof typeof values): number {
  if (/^\d{1,9}$/.test(values[name])) return Number(values[name]);
  console.error(`--${name} takes a whole number, not "${values[name]}".`);
  process.exit(2);
}

async function measureUsualLag({ browser, daemon }: Launched): Promise<number> {
  const lagsMs: number[] = [];
  for (let trial = 0; trial < TRIAL_PINGS; trial++) {
    const text = `[trial ${trial}]`;
    const { timerId, dueAtMs } = await setPings(browser, { texts: [text], priority: 'normal' });
    lagsMs.push((await daemon.waitFor(text)).atMs - dueAtMs);
    await browser.call('complete_timers', { ids: [timerId] });
  }
  return lagsMs.sort((a, b) => a - b)[Math.floor(TRIAL_PINGS / 2)] ?? 0;
}

const rounds = drawRounds(option('kills'), option('crashes'), option('seed'));
let unaidedLeft = option('unaided');
try {
  const launched = await launch({ packed: true });
  const { browser, daemon } = launched;
  await (await browser.waitForTab('welcome.html')).close();
  const usualLagMs = await measureUsualLag(launched);
  console.log(`${await browser.puppeteer.version()}, seed ${values.seed}. An undisturbed ping takes ${usualLagMs} ms.`);

  const played: Played[] = [];
  for (const round of rounds) {
    const outcome = await play(browser, round, usualLagMs, unaidedLeft > 0);
    if (outcome.stage === 'between claim and record') unaidedLeft--;
    if (played.push(outcome) % 20 === 0) console.log(`${played.length} of ${rounds.length}`);
    const oldest = played.at(-1 - ROUNDS_UNANSWERED);
    if (oldest) await browser.call('complete_timers', { ids: [oldest.timerId] });
  }

  // Once this one has arrived, none is still on its way.
  await ringNow(launched, 'the end');
  const { pings } = await browser.call('ping_history', { limit: Number.MAX_SAFE_INTEGER });
  const { lines, hasPassed } = report(played, daemon.received, pings);
  console.log(`\n${lines.join('\n')}`);
  process.exitCode = hasPassed ? 0 : 1;
} finally {
  await closeAll();
}
