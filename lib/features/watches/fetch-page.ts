import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import sniffEncoding from 'html-encoding-sniffer';
import type { Device } from '@/lib/engine/device';
import { siteOf } from '@/lib/engine/pages/address';
import { RunFailure } from '@/lib/features/schedules/attempt';
import { SCHEDULE_LIMITS } from '@/lib/features/schedules/limits';
import { bytesOf, retryAfterMs } from '@/lib/features/schedules/response';

const SIGN_IN_PATH = /\b(log-?[io]n|sign[-_]?in|auth\w*|sso|session)\b/i;

export function signInFailure(url: string, isAllowed: boolean): RunFailure {
  const advice = isAllowed ? 'Sign in there in this browser.' : 'Allow the site, so that Bellhop can use your login.';
  return new RunFailure(`${siteOf(url)} asks you to sign in. ${advice}`, isAllowed ? {} : { blockedUrl: url });
}

/** Where a page leads is the page's choice, so only a new address on the same site is read. */
export function refuseElsewhere(asked: string, reached: string, isAllowed: boolean): void {
  const [from, to] = [new URL(asked), new URL(reached)];
  const hasMoved = to.pathname !== from.pathname;
  if (hasMoved && SIGN_IN_PATH.test(to.pathname)) throw signInFailure(asked, isAllowed);
  if (siteOf(asked) !== siteOf(reached) || from.port !== to.port || (hasMoved && to.pathname === '/')) {
    throw new RunFailure('The address now leads to another page, which Bellhop doesn’t read.');
  }
}

export async function fetchPage(
  url: string,
  isAllowed: boolean,
  web: Device['web'],
  signal: AbortSignal,
): Promise<{ body: string; isHtml: boolean }> {
  const site = siteOf(url);
  const over = new AbortController();
  try {
    // Without the user's permission no login is sent, and only a site that lets anyone read it can be read.
    const credentials = isAllowed ? 'include' : 'omit';
    const response = await web.fetch(url, {
      credentials,
      cache: 'no-store',
      signal: AbortSignal.any([signal, over.signal]),
    });
    const { ok, status, headers } = response;
    if (response.redirected) refuseElsewhere(url, response.url, isAllowed);
    if (status === 401) throw signInFailure(url, isAllowed);
    if (!ok) throw new RunFailure(`${site} answered with error ${status}.`, { retryAfterMs: retryAfterMs(headers) });
    const type = headers.get('content-type') ?? 'text/html';
    if (!/text|json|xml/i.test(type)) throw new RunFailure('That address is a file that Bellhop can’t read as text.');
    return {
      body: decode(await bytesOf(response, SCHEDULE_LIMITS.pageBytes, 'page'), type),
      isHtml: /html/i.test(type),
    };
  } catch (error) {
    if (error instanceof RunFailure) throw error;
    if (signal.aborted) throw new RunFailure(`${site} took too long to answer.`);
    if (isAllowed || !web.isOnline()) throw new RunFailure(`Bellhop couldn’t reach ${site}.`);
    // Browsers report a refusal just as they do a dead server. The browser's question may still be open.
    throw new RunFailure(`Bellhop needs your permission for ${site}. Allow that site, and it tries again.`, {
      blockedUrl: url,
    });
  } finally {
    over.abort();
  }
}

function decode(bytes: Uint8Array, type: string): string {
  const transportLayerEncodingLabel = /charset=["']?([\w-]+)/i.exec(type)?.[1];
  return legacyHookDecode(bytes, sniffEncoding(bytes, { transportLayerEncodingLabel, defaultEncoding: 'UTF-8' }));
}
