import { expect, test } from 'vitest';
import { read } from '@/lib/language/en/read';
import { newWorld } from '../support/world';

test.each([
  ['remind me to come back to this policy on Sunday', { aboutPage: true }],
  ['remind me to finish this form tomorrow', { aboutPage: true }],
  ['remind me to take this pill at 9', { aboutPage: false }],
  ['hide this tab and bring it back in 1 minute', { kind: 'tab' }],
])('“this” is the page only where it can be on a screen: %s', async (text, item) => {
  const present = await (await newWorld()).engine.present();
  expect(read(text, present).request).toMatchObject({ items: [item] });
});
