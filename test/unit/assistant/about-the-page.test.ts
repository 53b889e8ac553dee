import { expect, test } from 'vitest';
import { openNotice } from '@/lib/browser/events/notice-actions';
import { read } from '@/lib/language/en/read';
import { MINUTE, newWorld } from '../support/world';

test.each([
  ['remind me to come back to this policy on Sunday', { aboutPage: true }],
  ['remind me to finish this form tomorrow', { aboutPage: true }],
  ['remind me to take this pill at 9', { aboutPage: false }],
  ['hide this tab and bring it back in 1 minute', { kind: 'tab' }],
])('“this” is the page only where it can be on a screen: %s', async (text, item) => {
  const present = await (await newWorld()).engine.present();
  expect(read(text, present).request).toMatchObject({ items: [item] });
});

test.each([
  ['remind me to pay this in 5 minutes', ['pay this: Water bill @ 01-13T09:25']],
  ['remind me to read this in 5 minutes', []],
])('opening the page answers only a reminder to look at it: %s', async (text, left) => {
  const world = await newWorld();
  await world.say(text, { page: { url: 'https://water.example/bill', title: 'Water bill' } });
  await world.pass(5 * MINUTE);
  await openNotice(world.device.shown[0].id, world);
  expect(await world.agenda()).toEqual(left);
});
