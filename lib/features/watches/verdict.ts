/** Whether a condition that needs no model holds of a page. */

import type { PageText } from '@/lib/engine/device';
import { RunFailure } from '@/lib/features/schedules/attempt';
import { asSentence, quoted } from '@/lib/language/core/text';
import type { WatchJob } from '@/lib/store/schedule';
import { type Condition, compares, lineSaying } from './condition';
import { isInStock, numberOn } from './findings';

export interface Verdict {
  holds: boolean;
  evidence: string;
  /** The page's words that decided it. */
  shown?: string;
}

const MEANS_IN_STOCK = new Map([
  ['in stock', true],
  ['available', true],
  ['sold out', false],
  ['out of stock', false],
]);

export function byNumber(
  { amount: limit, comparison }: Condition & { type: 'number' },
  page: PageText,
  { selector, prices }: WatchJob,
): Verdict {
  const amount = numberOn(page, limit.currency, Boolean(selector));
  if (typeof amount === 'string') throw new RunFailure(amount);
  if (prices && !amount.currency && !page.product) throw new RunFailure('The price that was there is gone.');
  return {
    holds: compares(amount.value, comparison, limit.value),
    evidence: `It is ${amount.text}.`,
    shown: amount.text,
  };
}

/** Of a product, words about stock mean the stock, however the shop puts it. */
export function byWords({ words, isWanted }: Condition & { type: 'text' }, { text, product }: PageText): Verdict {
  const meansInStock = MEANS_IN_STOCK.get(words);
  const isOfStock = product !== undefined && meansInStock !== undefined;
  const line = lineSaying(words, isOfStock ? product.ownText : text);
  const stock = isOfStock ? isInStock(product) : undefined;
  if (stock !== undefined && (!line || (product?.isInStock !== undefined && stock !== meansInStock)))
    return { holds: (stock === meansInStock) === isWanted, evidence: `It is ${stock ? 'in stock' : 'out of stock'}.` };
  const evidence = line ? asSentence(`It says ${quoted(line)}`) : `It doesn’t say ${quoted(words)}.`;
  return { holds: (line !== undefined) === isWanted, evidence, shown: line };
}
