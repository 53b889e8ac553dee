import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { build } from 'vite';
import { planting } from './planted-faults';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export interface Options {
  /** Lives are lived until this many have rung or expired. */
  pings: number;
  /** Of the first life. Each after it has the next. */
  seed: number;
  plant?: string;
  /** How many of a failed life's last steps to tell. */
  steps?: number;
}

export interface Report {
  pings: number;
  lives: number;
  counts: Record<string, Record<string, number>>;
  failure?: { seed: number; kind: string; message: string; steps: string[] };
}

/** Bundles the product with the simulation, which is quicker to run and lets a fault be planted, and runs it. */
export async function simulate(options: Options, onProgress = (_report: Report) => {}): Promise<Report> {
  const outDir = mkdtempSync(join(tmpdir(), 'bellhop-simulation-'));
  try {
    await build({
      configFile: false,
      root: ROOT,
      publicDir: false,
      logLevel: 'error',
      resolve: { alias: { '@': ROOT } },
      plugins: options.plant ? [planting(options.plant)] : [],
      ssr: { noExternal: true },
      build: {
        ssr: 'test/simulation/thread.ts',
        outDir,
        rolldownOptions: { output: { entryFileNames: 'thread.mjs' } },
      },
    });
    return await new Promise((resolve, reject) => {
      let report: Report;
      new Worker(join(outDir, 'thread.mjs'), {
        workerData: options,
        execArgv: [],
        resourceLimits: { maxYoungGenerationSizeMb: 192 },
      })
        .on('message', (latest) => {
          report = latest;
          onProgress(report);
        })
        .on('error', reject)
        .on('exit', (code) => (code === 0 ? resolve(report) : reject(new Error(`The simulation hung (${code})`))));
    });
  } finally {
    rmSync(outDir, { recursive: true });
  }
}
