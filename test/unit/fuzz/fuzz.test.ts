/** A short run on a fixed seed. `npm run fuzz` is the long one. */
import { expect, test } from 'vitest';
import { fuzz } from '../../fuzz/target';
import { TARGETS } from '../../fuzz/targets';

test.each(TARGETS.filter(({ isTimed }) => !isTimed))('$name', async (target) => {
  expect((await fuzz(target, { runs: 200, seed: 1 })).fault).toBeUndefined();
});
