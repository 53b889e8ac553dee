import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** Loading the source takes longer than most of these run, so they share a process. None may mock or patch anything. */
const SHARING = [
  'test/unit/{assistant,evals,features}/**/*.test.ts',
  // A process that has compiled much code stops optimising patterns, and a calendar's 20 MB line then overflows one.
  'test/unit/interop/!(full-backup|large-import|read-calendar).test.ts',
  'test/unit/language/**/!(labels|properties|second-reading).test.ts',
];
const inNode = { setupFiles: ['test/unit/support/browser-globals.ts'], testTimeout: 120_000, maxWorkers: 2 };
const LISTENING = 'test/browser/listening/*.test.ts';
const inBrowser = {
  setupFiles: ['temporal-polyfill/global', 'test/browser/support/close-after-tests.ts'],
  testTimeout: 240_000,
  hookTimeout: 240_000,
};

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  test: {
    reporters: ['default', './scripts/skipped-tests.ts'],
    chaiConfig: { truncateThreshold: 400 },
    projects: [
      {
        extends: true,
        test: { ...inNode, name: 'unit', include: ['test/unit/**/*.test.ts'], exclude: SHARING },
      },
      {
        extends: true,
        test: { ...inNode, name: 'shared', include: SHARING, isolate: false },
      },
      {
        extends: true,
        // Files share no screen, bus or profile, and mostly wait on the clock, so two at once suit even two cores.
        test: {
          ...inBrowser,
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          exclude: [LISTENING],
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
        },
      },
      {
        extends: true,
        // These run alone: on a busy processor the fake microphone drops sound, and Whisper hears other words.
        test: { ...inBrowser, name: 'listening', include: [LISTENING], maxWorkers: 1, sequence: { groupOrder: 2 } },
      },
    ],
  },
});
