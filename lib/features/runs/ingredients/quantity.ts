/** The amounts in an ingredient's line, and the line for more or fewer people. */

import { agreeing } from './plural';

const FRACTIONS = '½¼¾⅓⅔⅛⅜⅝⅞⅙';
const NUMBER = String.raw`\d+[ -]\d+[/⁄]\d+|\d+[/⁄]\d+|(?:\d+ ?)?[${FRACTIONS}]|\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:[.,]\d+)?`;
const RANGE = `(?:${NUMBER})(?: ?(?:[-–]|to|or) ?(?:${NUMBER}))?`;
const METRIC = 'g|gm|grams?|kg|ml|cl|dl|l|litres?|liters?';
export const MEASURE = `${METRIC}|(?:fl\\.? ?)?oz|ounces?|lbs?|pounds?|cups?|c|tbsps?|tbs|tablespoons?|tsps?|teaspoons?|pints?|quarts?|sticks?`;
const SPELT = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve'];

const OPENING = new RegExp(
  `^(?:(?:about|approx\\.?|scant|heaped|(?:\\p{L}+ ){0,4}(?:juice|zest) of) )?(${RANGE}|(?:half an?|${SPELT.join('|')})(?= ))`,
  'diu',
);
/** "Onions – 2", "Flour: 200 g", "butter 30g" */
const CLOSING = new RegExp(
  `(?:[:–—…] ?|(?<=\\p{L}) [x×] ?|\\.{2} ?| - ?|^[^\\d.,]{3,40} (?=(?:${RANGE})(?: ?(?:${MEASURE}|small|medium|large|cloves?)\\b|,|$)))(${RANGE})`,
  'du',
);
const MEASURED = new RegExp(
  `(?<![\\d.,]|\\d[/⁄])(${RANGE})(?= ?(?:${MEASURE})(?!\\p{L})| (?:lemon|lime|orange|large|medium|small))`,
  'dgiu',
);
const BY_THE_PACKET = /(?:\d|^\p{L}+) ?[x×(] ?\d|\b(?:tins?|cans?|jars?|packs?|packets?|packages?|blocks?|each)\b/iu;
const UNCOUNTED =
  /^(?:an? )?(?:\p{L}+ )?(?:pinch|handful|dash|splash|knob|bunch|sprig|glug|drizzle|squeeze)(?:e?s)? |^(?:salt|sea salt) (?:and|&)|^(?:juice|zest) of/iu;

export const SCALES = { least: 0.01, most: 100 };

export function opensWithQuantity(text: string): boolean {
  return OPENING.test(text) || UNCOUNTED.test(text);
}

export function hasQuantity(text: string): boolean {
  return opensWithQuantity(text) || (text.length < 60 && CLOSING.test(text));
}

function sizeOf(written: string): number {
  if (/^half/i.test(written)) return 0.5;
  if (SPELT.includes(written.toLowerCase())) return SPELT.indexOf(written.toLowerCase()) + 1;
  const plain = written
    .replace(/,(?=\d{3})/g, '')
    .replace(',', '.')
    .replace(new RegExp(`[${FRACTIONS}]`), (it) => ` ${it.normalize('NFKD')}`);
  const parts = plain
    .trim()
    .split(/[ -]+/)
    .map((part) => part.split(/[/⁄]/).map(Number));
  return parts.reduce((sum, [above = 0, below = 1]) => sum + above / below, 0);
}

function written(value: number, isMetric: boolean): string {
  const fraction = [...FRACTIONS].find((it) => Math.abs(sizeOf(it) - (value % 1)) < 0.02);
  if (fraction && !isMetric && value < 20) return `${Math.floor(value) || ''}${fraction}`;
  return String(Number(value.toFixed(value >= 20 ? 0 : 2)));
}

/** Where its amounts stand. The size of a tin is none, but the same amount in other units is. */
function amountsIn(text: string): [number, number][] {
  const own = (OPENING.exec(text) ?? CLOSING.exec(text))?.indices?.[1];
  const measured = [...text.matchAll(MEASURED)].flatMap(({ indices }) => (indices?.[1] ? [indices[1]] : []));
  if (!own) return measured;
  return [own, ...(BY_THE_PACKET.test(text) ? [] : measured.filter(([start]) => start >= own[1]))];
}

/** A line with no amount that can be multiplied, or whose amount is a tin's size, says by how much instead. */
export function scaled(text: string, scale = 1): string {
  if (scale === 1) return text;
  const amounts = amountsIn(text);
  const isOnePacket =
    BY_THE_PACKET.test(text) &&
    new RegExp(`^(?:${RANGE})[ -]?(?:${MEASURE})\\.? (?:tin|can|jar|pack|block)`, 'i').test(text);
  if (isOnePacket || (amounts.length === 0 && /^an? |^[^,(]*\d/i.test(text)))
    return `${written(scale, false)} × ${text}`;
  return amounts.reduceRight((line, [start, end]) => {
    const isMetric = new RegExp(`^ ?(?:${METRIC})\\b`, 'i').test(text.slice(end));
    const numbers = new RegExp(`${NUMBER}|^[a-z ]+$`, 'gi');
    const given = text.slice(start, end);
    const amount = given.replace(numbers, (it) => written(sizeOf(it) * scale, isMetric));
    const most = sizeOf(given.match(numbers)?.at(-1) ?? '') * scale;
    return line.slice(0, start) + amount + agreeing(line.slice(end), most);
  }, text);
}

/** For each amount that a step's own words give: "200ml is now 300ml". */
export function scaledInStep(text: string, scale = 1): string[] {
  const amounts =
    scale === 1
      ? []
      : (text.match(new RegExp(`(?:${RANGE}) ?(?:${MEASURE.replace('|c|', '|')})(?!\\p{L})`, 'giu')) ?? []);
  return amounts.map((amount) => `${amount} is now ${scaled(amount, scale)}`);
}
