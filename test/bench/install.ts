import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { Chromium } from '../browser/support/chromium';
import { Desktop } from '../browser/support/desktop';
import { type Launched, launch } from '../browser/support/launch';

declare global {
  var inPage: typeof import('./in-page');
}

const SEEDED_AT_ONCE = 2000;

export interface Install extends Launched {
  subject: string;
}

export interface Contenders {
  /** Bellhop, at each count of timers. */
  installs: Install[];
  /** The extension in `minimal/`. It has a browser of its own, since one extension's alarms delay another's. */
  peer: Install;
}

function pathOf(relative: string): string {
  return fileURLToPath(new URL(relative, import.meta.url));
}

export async function installPeer(): Promise<Install> {
  const desktop = await Desktop.start();
  const browser = await Chromium.launch({ desktop, packed: true, extension: pathOf('minimal') });
  await browser.restart();
  return { browser, desktop, daemon: desktop.notifications, subject: 'minimal extension' };
}

/** Takes the samples in turn, so that a slow minute on the machine slows all alike. */
export async function sampleInTurn<Sample>(
  installs: Install[],
  count: number,
  sample: (install: Install) => Promise<Sample>,
): Promise<{ subject: string; samples: Sample[] }[]> {
  const taken = installs.map((install) => ({ install, samples: [] as Sample[] }));
  for (let round = 0; round < count; round++) {
    for (const { install, samples } of taken) samples.push(await sample(install));
  }
  return taken.map(({ install, samples }) => ({ subject: install.subject, samples }));
}

/** A packed build on a desktop of its own, with so many timers stored. */
export async function installWith(timerCount: number): Promise<Install> {
  const launched = await launch({ packed: true });
  const { browser } = launched;
  await (await browser.waitForTab('welcome.html')).close();
  await loadInPageCode(browser);
  for (let first = 0; first < timerCount; first += SEEDED_AT_ONCE) {
    const count = Math.min(SEEDED_AT_ONCE, timerCount - first);
    await browser.evaluate((from, many) => inPage.seed(from, many), first, count);
  }
  // The restart leaves nothing of the seeding in memory.
  await browser.restart();
  const { total } = await browser.call('check_timers', { limit: 0 });
  if (total !== timerCount) throw new Error(`Seeded ${timerCount} timers, but the extension counts ${total}`);
  return { ...launched, subject: `${timerCount.toLocaleString('en')} timers` };
}

/** Defines `inPage` where `browser.evaluate` runs. */
export async function loadInPageCode(browser: Chromium): Promise<void> {
  const result = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    resolve: { alias: { '@': pathOf('../..') } },
    build: { write: false, lib: { entry: pathOf('in-page.ts'), name: 'inPage', formats: ['iife'] } },
  });
  const [bundle] = [result].flat();
  if (!bundle || !('output' in bundle)) throw new Error('Vite made no bundle of in-page.ts');
  await browser.runScript(bundle.output[0].code);
}
