import { expect, test } from 'vitest';
import { talk } from './talk';

const LISTS = ['add milk and eggs to the shopping list', 'add passport to the packing list', 10];

test.each([
  ['cross off milk and add bread to the shopping list', /eggs.*bread/, 'milk'],
  ['remove milk and add butter', /eggs.*butter/, 'milk'],
  ['add bread to the shopping list and remind me to shop at 5', /bread/, 'shop ('],
  ['add rice to shopping and sunscreen to packing', /rice/, 'sunscreen'],
  ['swap milk for oat milk on my shopping list', /oat milk/, 'my shopping'],
])('after “%s”, the shopping list is as asked', async (text, kept, gone) => {
  const { reply } = await talk([...LISTS, text, 'what’s on the shopping list']);
  expect(reply).toMatch(kept);
  expect(reply).not.toContain(gone);
});

test('a second order that rings is set too', async () => {
  expect((await talk([...LISTS, 'add bread to the shopping list and call mum at 5'])).agenda).toEqual([
    'call mum @ 01-13T17:00',
  ]);
});

test('nothing is added if the first order could not be carried out', async () => {
  expect((await talk([...LISTS, 'remove caviar and add butter', 'what’s on the shopping list'])).reply).not.toContain(
    'butter',
  );
});

test('a call that nobody answered is not ticked off', async () => {
  const { reply } = await talk([
    'todo: call plumber',
    10,
    'called the plumber but he didn’t pick up',
    'what’s in my inbox',
  ]);
  expect(reply).toContain('call plumber');
});
