/** The text that a watch compares. This needs a DOM, so it runs in the host. */

import type { PageSource, PageText } from '@/lib/engine/device';
import { textOf } from '@/lib/engine/pages/markup-text';
import { SCHEDULE_LIMITS } from '@/lib/features/schedules/limits';
import { oneLine } from '@/lib/language/core/text';
import { mentions, textAfter } from '@/lib/language/en/words/prose';
import { amountsIn } from './amounts';
import { isTooTangled } from './page-size';
import { type Declared, readDeclared } from './product/declared';
import { pageTitle } from './product/landmarks';
import { readProduct } from './product/read-product';
import { headingsOf, wallOf } from './walls';

const UNSEEN =
  'script, style, noscript, template, svg, iframe, [hidden], [style*="display:none"], [style*="display: none"]';
/** A price that is struck out is the old one. */
const STRUCK = 'del, s, strike, [style*="line-through"], .line-through';
const SURROUNDINGS =
  'nav, footer, aside, dialog, body > header, [role="banner"], [role="navigation"], [role="complementary"], [role="contentinfo"], [role="dialog"], [role="timer"]';
const ADVERT =
  /(?:^|[\s_-])(?:ads?|adverts?|advertis\w+|adsbygoogle|sponsor\w*|promo|cookies?|consent|timestamp|counter)(?:$|[\s_-])/i;
const LONGEST_PLACEHOLDER = 120;

/** What a page shows until its scripts have run. */
function isPlaceholder(text: string): boolean {
  if (text.length > LONGEST_PLACEHOLDER) return false;
  const rest = textAfter(text, 'loading|please wait');
  if (rest === null ? /^[\s.…–—-]*$/.test(text) : !/\w/.test(rest)) return true;
  return !text.includes('\n') && mentions(text, '(enable|require|requires|turn on) javascript');
}

function tidy(text: string): string {
  const lines = text.split(/[\r\n]+/).map((line) =>
    line
      .replace(/[\u200b\ufeff\u00ad]/g, '')
      .replace(/\s+/g, ' ')
      .trim(),
  );
  return lines.filter(Boolean).join('\n');
}

export function readPageText(source: PageSource, parser: DOMParser): PageText {
  const isMarkup = source.isHtml || source.selector;
  if (isMarkup && isTooTangled(source.body)) return { text: '', wall: 'too-tangled', hasScripts: false };
  const page = isMarkup ? readMarkup(source, parser) : { text: tidy(source.body), hasScripts: false };
  return page.text.length > SCHEDULE_LIMITS.pageTextLength ? { text: '', wall: 'too-long', hasScripts: false } : page;
}

function readMarkup({ body, selector }: PageSource, parser: DOMParser): PageText {
  const document = parser.parseFromString(body, 'text/html');
  const hasScripts = document.querySelector('script:not([type*="json"])') !== null;
  let part: Element | null;
  try {
    // Before anything is removed, which would shift the places that a selector may count.
    part = selector ? document.querySelector(selector) : null;
  } catch {
    return { text: '', hasScripts, isBadSelector: true };
  }
  const title = pageTitle(document);
  const declared = withoutFormerPrices(readDeclared(document, title), document);
  for (const element of document.body?.querySelectorAll(`${UNSEEN}, ${STRUCK}`) ?? []) element.remove();
  const headings = headingsOf(document);
  const language = document.documentElement?.getAttribute('lang') ?? '';
  const product = document.body ? readProduct(document.body, declared, title, language) : undefined;
  const partText = part ? tidy(textOf(part, true)) : '';
  const content = contentOf(document);
  const whole = content ? tidy(textOf(content, true)) : '';
  const text = selector ? partText : whole;
  // A part that is picked by its own name, and is there, is the real thing, whatever else the page has.
  const isSurelyThere =
    partText !== '' && /[#.[]/.test(selector ?? '') && !part?.querySelector('input[type="password"]');
  const wall = isSurelyThere || declared.prices.length > 0 ? undefined : wallOf(document, headings, whole);
  const tabTitle = oneLine(document.querySelector('title')?.textContent ?? '');
  return { text: isPlaceholder(text) ? '' : text, wall, title: tabTitle, product, hasScripts };
}

/** A shop that has cut its price may still declare the old one, which it shows struck out. */
function withoutFormerPrices(declared: Declared, document: Document): Declared {
  const struck = document.querySelector(STRUCK)?.textContent ?? '';
  const former = amountsIn(struck.slice(0, LONGEST_PLACEHOLDER)).map(({ value }) => value);
  return { ...declared, prices: declared.prices.filter((price) => !former.includes(price)) };
}

function contentOf(document: Document): Element | null {
  const content = document.querySelector('main, [role="main"]') ?? document.body;
  for (const element of content?.querySelectorAll('*') ?? []) {
    const isAdvert =
      ADVERT.test(`${element.id} ${element.getAttribute('class') ?? ''}`) && !element.querySelector('h1');
    if (isAdvert || element.matches(SURROUNDINGS)) element.remove();
  }
  return content;
}
