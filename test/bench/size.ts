import { statSync } from 'node:fs';
import type { Contenders, Install } from './install';
import { type Figure, under } from './report';

/** Every seeded title has one of seven verbs, so a search for one matches a seventh of all timers. */
const DAILY_USE = [
  'pasta 9 min',
  'what is on tomorrow',
  'what is set',
  'call mum at 6',
  'move the call to friday',
  'never mind',
  'when is the bank',
  'cancel the pasta',
  'what is set for 7:03pm',
  'cancel call mum',
];
const SAMPLE_EVERY_MS = 20;

export async function measureSize({ installs }: Contenders): Promise<Figure[]> {
  const kB = (script: string): number[] => [statSync(`.output/chrome-mv3/${script}.js`).size / 1000];
  const what = 'Worker’s script, kB';
  const figures: Figure[] = [
    { what, subject: 'at every start', samples: kB('background'), aims: [under(kB('background'), 'p99', 600)] },
    { what, subject: 'on demand', samples: kB('background-on-demand') },
  ];
  for (const install of installs) {
    const samples = await heapDuringUse(install);
    const aim = { words: 'always under 30', isMet: Math.max(...samples) < 30 };
    figures.push({
      what: 'Worker’s heap in use, garbage included, MB',
      subject: install.subject,
      samples,
      aims: [aim],
    });
  }
  return figures;
}

async function heapDuringUse({ browser }: Install): Promise<number[]> {
  await browser.killWorker();
  await browser.call('check_timers', {});
  const devTools = await browser.puppeteer.target().createCDPSession();
  const { targetInfos } = await devTools.send('Target.getTargets');
  const target = targetInfos.find(({ type, url }) => type === 'service_worker' && url.startsWith(browser.url('')));
  const worker = target && (await devTools.connection()?.createSession(target));
  if (!worker) throw new Error('The worker is not running');

  const samples: number[] = [];
  const sample = async (): Promise<number> => samples.push((await worker.send('Runtime.getHeapUsage')).usedSize / 1e6);
  const sampling = setInterval(sample, SAMPLE_EVERY_MS);
  for (const text of DAILY_USE) await browser.call('say', { text });
  await browser.call('check_timers', { query: 'call' });
  clearInterval(sampling);
  await sample();
  await worker.detach();
  return samples;
}
