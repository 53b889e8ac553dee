import type { Ping } from '@/lib/store/rows';
import type { Chromium } from '../browser/support/chromium';

export type Stage = 'before the claim' | 'between claim and record' | 'after the record';

/** How far a timer's delivery has got. It reads the database itself, since a tool call would wake the worker. */
export async function stageOf(browser: Chromium, timerId: string): Promise<Stage> {
  const states = await browser.evaluate(readStates, timerId);
  if (states.length === 0) throw new Error(`The timer ${timerId} was acknowledged, but has no stored pings`);
  if (states.includes('firing')) return 'between claim and record';
  return states.includes('pending') ? 'before the claim' : 'after the record';
}

async function readStates(timerId: string): Promise<Ping['state'][]> {
  const resultOf = <Result>(request: IDBRequest<Result>): Promise<Result> =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const database = await resultOf(indexedDB.open('bellhop'));
  const index = database.transaction('pings').objectStore('pings').index('[timerId+dueAtMs]');
  const pings = await resultOf<Ping[]>(index.getAll(IDBKeyRange.bound([timerId, 0], [timerId, Infinity])));
  database.close();
  return pings.map(({ state }) => state);
}
