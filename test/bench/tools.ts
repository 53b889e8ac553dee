import { DAY_MS } from '@/lib/time/durations';
import { type Contenders, sampleInTurn } from './install';
import { besideFirst, type Figure } from './report';
import { timeCall } from './time-call';

const CALLS = 100;

export async function measureTools({ installs }: Contenders): Promise<Figure[]> {
  const pings = [{ at: new Date(Date.now() + DAY_MS).toISOString() }];
  const created = await sampleInTurn(installs, CALLS, async (install) => {
    const tookMs = await timeCall(install, 'create_timer', { title: 'water the plants', pings });
    await install.browser.call('undo', {});
    return tookMs;
  });
  const listed = await sampleInTurn(installs, CALLS, (install) => timeCall(install, 'check_timers', { limit: 20 }));
  return [...besideFirst('Create a timer, on disk', created, 2), ...besideFirst('List the next 20', listed, 2)];
}
