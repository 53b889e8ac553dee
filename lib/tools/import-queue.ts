/** Sees imports through, one at a time: this worker's own, and one that a killed worker or a full disk cut off. */
import { showAside } from '@/lib/delivery/aside';
import type { Engine } from '@/lib/delivery/engine';
import { diagnose, storageFailure } from '@/lib/delivery/trouble';
import { type Backlog, beginBacklog, dropBacklog, storeNextPart } from '@/lib/exchange/backlog';
import type { Part } from '@/lib/exchange/job';
import { getMeta } from '@/lib/store/meta';
import type { Present } from '@/lib/store/present';
import { Refusal } from '@/lib/timers/refusal';

const queues = new WeakMap<Engine, Promise<unknown>>();

function inTurn<Result>(engine: Engine, job: () => Promise<Result>): Promise<Result> {
  const result = (queues.get(engine) ?? Promise.resolve()).then(job, job);
  queues.set(engine, result);
  return result;
}

export function importParts(engine: Engine, parts: Part[], present: Present): Promise<Backlog> {
  return inTurn(engine, async () => {
    await resume(engine);
    try {
      await beginBacklog(parts, present);
      return await storeRest(engine, 0);
    } catch (error) {
      if (!(await getMeta('backlog'))?.stored) await dropBacklog();
      throw error;
    }
  });
}

export function finishImport(engine: Engine): Promise<void> {
  return inTurn(engine, () => resume(engine));
}

async function resume(engine: Engine): Promise<void> {
  const backlog = await getMeta('backlog');
  if (!backlog) return;
  if (backlog.stored === 0) return dropBacklog();
  await storeRest(engine, backlog.stored);
  await showAside(engine.device, 'Your import is complete', 'It was interrupted, and the rest has now been stored.');
}

async function storeRest(engine: Engine, stored: number): Promise<Backlog> {
  try {
    for (; ; stored++) {
      const backlog = await engine.write(() => storeNextPart(engine.device.clock));
      if (backlog.stored === backlog.parts) return backlog;
    }
  } catch (error) {
    const goesOn = storageFailure(error) !== undefined;
    // Any other failure would come again, and hold up every later import.
    if (!goesOn) await dropBacklog();
    if (stored === 0) throw error;
    const rest = goesOn ? ', and the rest follows by itself' : '';
    throw new Refusal('not_possible', `The import stopped part-way: ${await diagnose(error)}${rest}.`);
  }
}
