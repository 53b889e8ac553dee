import { expect, test, vi } from 'vitest';
import { createRunner } from '@/lib/features/schedules/runner';

test('two schedules whose writes fail do not start each other again and again', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const started = [];
  let queue = Promise.resolve();
  let writes = 0;
  // As the engine does, it takes writes in turn, and starts what is due after each.
  function write() {
    const failing = queue.then(() => {
      if (++writes < 20) started.push(runner.startDue(['a', 'b']));
      throw new Error('No space');
    });
    queue = failing.catch(() => new Promise((resolve) => setTimeout(resolve)));
    return failing;
  }
  const runner = createRunner({ write });

  await runner.startDue(['a', 'b']);
  for (const work of started) await work;
  expect(writes).toBe(2);

  await runner.startDue(['a']);
  expect(writes).toBeGreaterThan(2);
  for (const work of started) await work;
});
