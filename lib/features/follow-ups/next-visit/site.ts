/** Which site is meant. */

import { isOnTheWeb, siteOf } from '@/lib/engine/pages/address';
import { Refusal } from '@/lib/engine/refusal';
import { textAfter } from '@/lib/language/en/words/prose';
import type { LinkedPage } from '@/lib/store/rows';

/** Names that can only mean a site. Any other word may be a place or a state: "on the train", "on call". */
const WELL_KNOWN = new Map([
  ...'github gitlab youtube reddit facebook instagram linkedin netflix etsy figma slack spotify tiktok pinterest paypal stackoverflow trello chatgpt'
    .split(' ')
    .map((name): [string, string] => [name, `${name}.com`]),
  ['amazon', 'amazon'],
  ['ebay', 'ebay'],
  ['wikipedia', 'wikipedia.org'],
  // These addresses only lead on to another.
  ['gmail', 'mail.google.com'],
  ['gmail.com', 'mail.google.com'],
  ['twitter', 'x.com'],
  ['twitter.com', 'x.com'],
]);

const THIS_SITE =
  '(this|the current|the same) (site|website|web site|page|webpage|web page|domain|shop|store|forum|blog|portal)';
const ADDRESS =
  /^(?:https?:\/\/)?(?:localhost|\d{1,3}(?:\.\d{1,3}){3}|(?:[\p{L}\d-]+\.)+\p{L}{2,})(?::\d+)?(?:\/[^\s,]*)?(?![\p{L}\d@])/iu;
const FILE_NAME = /\.(?:pdf|docx?|xlsx?|pptx?|csv|txt|md|json|[jt]sx?|py|html?|png|jpe?g|zip|exe)$/;

export interface NamedSite {
  /** Absent for the site in front of the user. */
  site?: string;
  rest: string;
}

/** The site that the text opens with. */
export function readSite(text: string): NamedSite | undefined {
  const afterThis = textAfter(text, THIS_SITE);
  if (afterThis !== null) return { rest: afterThis };
  const words = text.trimStart().replace(/^(?:the|my) /i, '');
  const [address] = ADDRESS.exec(words) ?? [];
  const name = address ? hostOf(address) : /^[\p{L}\d-]+/u.exec(words)?.[0].toLowerCase();
  if (!name || FILE_NAME.test(name)) return undefined;
  const site = WELL_KNOWN.get(name) ?? (address && name);
  const rest = words.slice((address ?? name).length).replace(/^['’]s\b/, '');
  return site ? { site, rest: textAfter(rest, 'site|website|web site') ?? rest } : undefined;
}

function hostOf(address: string): string | undefined {
  const url = isOnTheWeb(address) ? address : `https://${address}`;
  return URL.canParse(url) ? siteOf(url) : undefined;
}

export function siteToAwait(page: LinkedPage | undefined): string {
  if (page && isOnTheWeb(page.url)) return siteOf(page.url);
  throw new Refusal(
    'not_possible',
    'Which site? Open it and say that again, or name it: “next time I’m on github.com”.',
  );
}
