/** Values at the edges of what each kind of field can hold. */
import fc from 'fast-check';
import { contextWith } from '../../unit/time/context';

/** Mostly the first, and sometimes one of the others. */
export const mostly = (usual, ...rare) => fc.oneof({ arbitrary: usual, weight: 5 * rare.length }, ...rare);
export const oneOf = (values) => fc.constantFrom(...values);
export const words = (text: string) => oneOf(text.split('|'));

export const INHERITED_NAMES = ['__proto__', 'constructor', 'toString', 'hasOwnProperty', 'length'];

export const oddText = fc.oneof(
  oneOf(INHERITED_NAMES),
  oneOf(['', ' ', '\0', '\ud800', 'a\udfffb', '\uffff', '\ufeff', '\u00a0', '\u200b', '\u202e', '\r\n', '\n', '\t']),
  oneOf([
    'İ',
    'ß',
    'ﬃ',
    '٣',
    '１２',
    '½',
    'e\u0301',
    '👩‍👩‍👧',
    '日本語',
    '$&',
    '\\',
    '(',
    '[',
    '*',
    '"',
    '%',
    '<b>',
    '/',
  ]),
  fc.string({ unit: 'binary', maxLength: 4 }),
);

export const oddNumber = oneOf([
  ...[0, -0, 1, -1, 0.5, 1e-7, Number.MIN_VALUE, 59, 60, 1439, 1440, 9999, 86_400, 5e6, 2 ** 31, 2 ** 32],
  ...[253_402_300_799_999, 8.64e15, -8.64e15, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER, 1e21, Number.MAX_VALUE],
]);

export const oddDigits = fc.oneof(
  words('0|00|1|12|13|24|29|31|32|60|61|99|366|0001|1000|2100|9999|10000|99999|-1|0.5|0.0001|1e9|1/0|1,000|0-0|9-1'),
  oneOf([7, 9, 15, 16, 30, 400].map((length) => '9'.repeat(length))),
);

export const oddMoment = oneOf([
  ...['0001-01-01T00:00:00Z', '0001-01-02T00:00:00Z', '1883-11-18T12:00:00-05:00', '1970-01-01T00:00:00Z'],
  ...['2027-03-14T02:30:00-05:00', '2027-11-07T01:30:00-04:00', '2028-02-29T23:59:60Z', '2038-01-19T03:14:08Z'],
  ...['2100-01-01T00:00:00.000000001+23:59', '9999-01-01T00:00:00Z', '9999-12-30T12:00:00Z'],
  ...['9999-12-31T23:59:59.999Z', '+275760-09-13T00:00:00Z'],
]);

export const zone = words(
  'America/New_York|Europe/Berlin|UTC|Australia/Lord_Howe|America/Santiago|Pacific/Kiritimati|Pacific/Apia|Etc/GMT+12|asia/calcutta',
);
export const locale = words(
  'en-US|en-GB|de|ar-EG|fa-IR|th-TH-u-ca-buddhist-nu-thai|ja-JP-u-ca-japanese-hc-h11|und|zzz',
);
export const region = words('US|GB-ENG|DE|IL');

export const contexts = fc
  .record({
    nowMs: fc.integer({ min: Date.UTC(2026, 0), max: Date.UTC(2030, 0) }),
    zone,
    locale: mostly(words('en-US|en-GB'), locale),
    region: fc.option(region, { freq: 2 }),
  })
  .map(contextWith);
