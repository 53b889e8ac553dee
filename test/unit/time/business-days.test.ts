import Holidays from 'date-holidays';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addBusinessDays, isWorkday } from '@/lib/time/business-days';
import { dayNumberOf, parseDay } from '@/lib/time/day-number';
import { HOLIDAY_YEARS, holidaysOf, isRegion, regionCodes } from '@/lib/time/holidays';
import { regionName } from '@/lib/time/regions';

const date = (text) => Temporal.PlainDate.from(text);

test.each([
  ['2027-01-15', 1, null, '2027-01-18'],
  ['2027-01-15', 1, 'US', '2027-01-19'],
  ['2027-01-16', 0, 'US', '2027-01-16'],
  ['2027-01-17', -1, null, '2027-01-15'],
  ['2027-12-24', 1, 'GB-ENG', '2027-12-29'],
  ['2027-03-26', 1, 'GB-ENG', '2027-03-30'],
  ['2027-03-25', 1, 'GB-SCT', '2027-03-29'],
  ['2027-12-23', 1, 'DE', '2027-12-24'],
  ['2027-09-13', 1, 'KR', '2027-09-17'],
  ['2046-12-24', 1, 'US', '2046-12-25'],
])('%s plus %d in %s is %s', (start, days, region, expected) => {
  expect(addBusinessDays(date(start), days, region).toString()).toBe(expected);
});

test('adding agrees with counting day by day', () => {
  const regions = fc.constantFrom(null, 'US', 'JP', 'RU');
  const property = fc.property(fc.nat(11_000), fc.integer({ min: -60, max: 60 }), regions, (offset, days, region) => {
    const start = date('2018-01-01').add({ days: offset });
    let counted = start;
    for (let left = Math.abs(days); left > 0; left -= isWorkday(dayNumberOf(counted), region) ? 1 : 0) {
      counted = counted.add({ days: Math.sign(days) });
    }
    expect(addBusinessDays(start, days, region).toString()).toBe(counted.toString());
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('refuses part of a day and an unknown region', () => {
  expect(() => addBusinessDays(date('2027-01-13'), 1.5, null)).toThrow('whole number');
  expect(() => addBusinessDays(date('2027-01-13'), 1, 'XX')).toThrow('"XX"');
  expect(['US-CA', 'XX', 'US-XX', 'constructor'].map(isRegion)).toEqual([true, false, false, false]);
});

test.each(['US', 'US-TX', 'GB-ENG', 'GB-SCT', 'DE-BY', 'CA-QC', 'JP'])(
  'the table of %s matches its source',
  (region) => {
    const source = new Holidays(...region.split('-'));
    const expected = new Set();
    for (let year = HOLIDAY_YEARS.first; year <= HOLIDAY_YEARS.last; year++) {
      for (const { type, date } of source.getHolidays(year)) {
        if (type === 'public') expected.add(parseDay(date.slice(0, 10)));
      }
    }
    expect(holidaysOf(region)).toEqual(expected);
  },
);

test('every region decodes to whole days, and has a name of its own', () => {
  const codes = regionCodes();
  expect(codes.filter((code) => ![...holidaysOf(code)].every(Number.isInteger))).toEqual([]);
  expect(new Set(codes.map(regionName)).size).toBe(codes.length);
  expect(['DE', 'GB-ENG'].map(regionName)).toEqual(['Germany', 'United Kingdom: England']);
});
