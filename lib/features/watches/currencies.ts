/** Currencies as pages write them. Two prices can be compared if they come to the same sign. */

const SIGNS: Record<string, string> = {
  $: 'usd|cad|aud|nzd|mxn|ars|clp|cop|sgd|hkd|twd|uyu|brl|dollar|dollars|bucks',
  '€': 'eur|euro|euros',
  '£': 'gbp|pound|pounds|quid',
  '¥': 'jpy|cny|￥|円|元',
  '₹': 'inr|rs|₨|pkr|lkr|npr',
  '₽': 'rub|руб|р|rur',
  '₴': 'uah|грн',
  '₩': 'krw|원',
  '₺': 'try|tl',
  '₫': 'vnd|đ',
  '₪': 'ils',
  '₱': 'php',
  '₦': 'ngn',
  '฿': 'thb|บาท',
  kr: 'sek|nok|dkk|isk|:-',
  chf: 'fr|sfr',
  zł: 'pln',
  kč: 'czk',
  ft: 'huf',
  lei: 'ron',
  лв: 'bgn',
  rp: 'idr',
  rm: 'myr',
  r: 'zar',
  sar: 'ر.س',
  aed: 'د.إ',
  egp: 'ج.م',
  byn: 'б.р',
};
const SIGN_OF = new Map(Object.entries(SIGNS).flatMap(([sign, names]) => names.split('|').map((name) => [name, sign])));

/** In capitals these are also everyday words. */
const WORDLIKE_CODE = /^(?:ALL|TOP|CUP|BOB|MAD|PEN|GEL|SOS|MOP|YER|RUB|TRY|AMD|SSD|USN|LSL)$/;
const CODES = Intl.supportedValuesOf('currency').filter((code) => !WORDLIKE_CODE.test(code));
const NAMES =
  `${CODES.join('|')}|usd|eur|gbp|chf|[Ee]uros?|EURO|[Dd]ollars?|pounds?|quid|bucks|[Kk]r|S?Fr|Rs|Rp|RM|TL|Ft|[Ll]ei|zł|Kč|[Kk]n|руб|грн|лв
  |ر\\.س|د\\.إ|ج\\.م|ريال|تومان|б\\.р`.replace(/\s/g, '');

export const WHOSE_DOLLAR = String.raw`(?<!\p{L})(?:(?:US|CA|CDN|AU|NZ|HK|SG|NT|MX|AR) ?|[ACRS])`;
export const CURRENCY_BEFORE = String.raw`\p{Sc}|(?<!\p{L})(?:(?:${NAMES})\.?|R(?= ?\d+[ ,.]\d\d))`;
export const CURRENCY_AFTER = String.raw`\p{Sc}|円|元|원|บาท|:-|(?:${NAMES}|RUB|TRY|đ|р(?=\.))(?!\p{L})`;

export function currencySign(written: string): string {
  const name = /\p{Sc}/u.exec(written)?.[0] ?? written.toLowerCase().replace(/\.$/, '');
  return SIGN_OF.get(name) ?? name;
}
