import type { ExtensionApi } from '../browser/support/browser-with-extension';
import type { Install } from './install';

declare const chrome: ExtensionApi;

/** A caller's round trip, timed in a page of the extension. */
export function timeCall({ browser }: Install, tool: string, input: unknown): Promise<number> {
  return browser.evaluate(
    async (message) => {
      const startMs = performance.now();
      const answer = await chrome.runtime.sendMessage(message);
      if (!answer.ok) throw new Error(answer.error.message);
      return performance.now() - startMs;
    },
    { tool, input },
  );
}
