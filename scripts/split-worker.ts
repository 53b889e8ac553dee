/**
 * Lets Chrome's service worker load a part of itself on demand. It refuses `import()`, but may call `importScripts` at
 * any time for a script that it imported while it was being installed. So the worker is built as two CommonJS modules,
 * and given a `require` that does that. Firefox's background page gets one script, whose second part runs on demand.
 */
import { mergeConfig, type Plugin } from 'vite';
import type { Wxt } from 'wxt';

const ON_DEMAND = 'background-on-demand.js';

function firstPart(code: string): string {
  return `{
const first = {};
let second;
const fetchSecond = () => importScripts('/${ON_DEMAND}');
addEventListener('install', fetchSecond);
(function (exports, require) {${code}
})(first, () => second ??= (fetchSecond(), self.runSecondPart({}, () => first)));
}`;
}

function secondPart(code: string): string {
  return `self.runSecondPart = function (exports, require) {${code}
return exports;
};`;
}

const wrapParts: Plugin = {
  name: 'wrap-worker-parts',
  generateBundle(_options, bundle) {
    const parts = Object.values(bundle).filter((output) => output.type === 'chunk');
    if (parts.length !== 2)
      throw new Error(`The worker must have two parts, not ${parts.length}: it may import() one module.`);
    for (const part of parts) part.code = part.isEntry ? firstPart(part.code) : secondPart(part.code);
  },
};

export function splitWorker(wxt: Wxt): void {
  wxt.hook('vite:build:extendConfig', ([entrypoint], config) => {
    if (entrypoint?.type !== 'background' || wxt.config.browser === 'firefox' || !config.build?.lib) return;
    config.build.lib.formats = ['cjs'];
    const rollupOptions = { preserveEntrySignatures: false, output: { chunkFileNames: ON_DEMAND } };
    Object.assign(config, mergeConfig(config, { plugins: [wrapParts], build: { rollupOptions } }));
  });
}
