import { beforeEach, expect, test } from 'vitest';
import { decodeText } from '@/lib/interop/decode';
import { HOUR, MINUTE, newWorld, type World } from '../support/world';
import { preview } from './calendars';
import { imported } from './files';

let world: World;
beforeEach(async () => {
  world = await newWorld();
});

const importing = (text: string) => world.call('import_data', { name: 'list.txt', text });

test.each(['', '- ', '* ', '•\t', '  1. ', '12) ', '(a) ', '- [ ] ', '☐ ', '> - ', '\x1b[32m- ', '\uFEFF-\u00A0'])(
  'a line may begin with %j',
  async (marker) => {
    await importing(`${marker}Dentist friday 3pm\r\r${marker}7.30pm call Zoë\n---\n`);
    expect(await world.agenda()).toEqual(['call Zoë @ 01-13T19:30', 'Dentist @ 01-15T15:00']);
  },
);

test('a list has the same preview as a calendar', async () => {
  const { shown } = await preview(world, 'bins every tuesday at 7pm', { until: '2027-01-28T00:00Z' });
  expect(shown).toEqual(['bins 01-20T01:00', 'bins 01-27T01:00']);
});

test('a line that sounds like a command is a reminder', async () => {
  await world.set('gym', 5 * HOUR);
  await importing('cancel the gym reminder tomorrow at 10');
  expect(await world.agenda()).toEqual(['gym @ 01-13T14:20', 'cancel the gym reminder @ 01-14T10:00']);
});

test('each line that is left out is named, with the reason', async () => {
  const lines = [
    'buy milk',
    '[x] pay rent tomorrow',
    'vet on feb 30',
    'call Al yesterday at 3',
    'tea at 4',
    'Tea at 4',
  ];
  expect(await importing(lines.join('\n'))).toMatchObject({
    added: 2,
    skipped: 4,
    warnings: [
      'Kept as a to-do, having no time: “buy milk”.',
      'Left out, being ticked off: “pay rent tomorrow”.',
      'Left out, as the time could not be read: “vet on feb 30”.',
      'Listed twice, and taken once: “Tea at 4”.',
      'Left out, being past: “call Al”.',
    ],
  });
});

test('a heading names the list of the lines below it, which keep their order', async () => {
  expect(await imported(world, 'list.txt', 'stamps\nShopping:\n- tea\n- eggs\n- jam\n## Work\n- call Al at 4')).toEqual(
    [
      { title: 'call Al', list: 'Work', at: '01-13T16:00' },
      { title: 'stamps' },
      ...['tea', 'eggs', 'jam'].map((title) => ({ title, list: 'Shopping' })),
    ],
  );
});

test('a plain line above bullets or boxes is their heading, unless it has a time', async () => {
  const text = 'Hospital bag\n☐ slippers\nTo sort out\n• badge\nvet at 4\n- leash';
  expect(await imported(world, 'list.txt', text)).toEqual([
    { title: 'vet', list: 'To sort out', at: '01-13T16:00' },
    { title: 'slippers', list: 'Hospital bag' },
    ...['badge', 'leash'].map((title) => ({ title, list: 'To sort out' })),
  ]);
});

test('a line is not set twice, until it has rung', async () => {
  const text = 'stretch in 10 minutes\npills every day at 8am\nvet tomorrow 3pm';
  await importing(text);
  await world.pass(MINUTE);
  expect(await importing(text)).toMatchObject({ added: 0, skipped: 3 });
  await world.pass(HOUR);
  expect(await importing(text)).toMatchObject({ added: 1, skipped: 2 });
});

const TEXT = 'Café at 5 – Zoë’s €2';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a BOM', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16LE', utf16(TEXT)],
  ['UTF-16BE', utf16(TEXT).swap16()],
  ['UTF-16LE with a BOM', utf16(`\uFEFF${TEXT}`)],
  ['UTF-16BE with a BOM', utf16(`\uFEFF${TEXT}`).swap16()],
  [
    'UTF-8 folded inside a character',
    Buffer.from(Buffer.from(TEXT).toString('latin1').replace('\xC3', '$&\r\n '), 'latin1'),
  ],
])('decodes %s', (_name, bytes) => expect(decodeText(bytes)).toBe(TEXT));

test('decodes Windows-1252', () =>
  expect(decodeText(Buffer.from('Café\r\n £5, Zoë', 'latin1'))).toBe('Café\r\n £5, Zoë'));

test.each(['½ tablet at 8', 'take 5 µg at 9', `${'tea at 4\n'.repeat(50_000)}café at 5`])(
  'Windows-1252 with a single sign in it is taken for no other encoding (%#)',
  (text) => expect(decodeText(Buffer.from(text, 'latin1')) === text).toBe(true),
);

test('joins a character that is folded after each of its bytes', () => {
  const folded = [...Buffer.from('💊').toString('latin1')].join('\n\t');
  expect(decodeText(Buffer.from(`pills ${folded} at 9`, 'latin1'))).toBe('pills 💊 at 9');
});

test('UTF-8 that had lost a letter before it was saved is still UTF-8', () =>
  expect(decodeText(Buffer.from('Caf\uFFFD at 5'))).toBe('Caf\uFFFD at 5'));

test('decodes a long file of Windows-1252', () => {
  const text = `é${'a'.repeat(2e7)}`;
  expect(decodeText(Buffer.from(text, 'latin1')) === text).toBe(true);
});

test.each([
  ['quotation marks', '>'.repeat(2e7)],
  ['accents', '\u0301\u0316'.repeat(500_000)],
])('a line of endless %s costs only itself', async (_name, marks) => {
  expect(await importing(`${marks}a\ntea at 4`)).toMatchObject({ added: 1, skipped: 1 });
});
