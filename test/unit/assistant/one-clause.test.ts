import { expect, test } from 'vitest';
import { talk } from './talk';

const RINGING = ['renew my passport at 1pm', 221];

test('the clause that can be read is offered by itself, and nothing changes until then', async () => {
  const { reply, agenda } = await talk([...RINGING, 'not today, push it to sunday afternoon']);
  expect(reply).toBe(
    'I couldn’t place “not today”, so nothing changed yet. Shall I go by “push it to sunday afternoon” alone? Say “yes” if so.',
  );
  expect(agenda).toEqual((await talk(RINGING)).agenda);
});

test('a yes carries out that clause, about what had rung', async () => {
  const { agenda } = await talk([...RINGING, 'not today, push it to sunday afternoon', 'yes']);
  expect(agenda).toEqual(['renew my passport @ 01-17T15:00']);
});

test('a no leaves it', async () => {
  const { reply } = await talk([...RINGING, 'not today, push it to sunday afternoon', 'no']);
  expect(reply).toBe('All right, nothing changed.');
});

test('a clause about an item that is not there is not offered', async () => {
  const { reply } = await talk([...RINGING, 'my eye is fine now and all that, stop the drops']);
  expect(reply).not.toContain('Shall I go by');
});

const DOSES = ['warfarin every day at 9:25am', 'aspirin every day at 9:30am', 6];

test('"it" is not offered for what rings, if the other clause names something else', async () => {
  expect((await talk([...DOSES, 'the aspirin upsets me, skip it'])).reply).not.toContain('Shall I go by');
});

test('the offer lapses when something else rings', async () => {
  const { reply } = await talk([...DOSES, 'my stomach hurts, skip it', 5, 'yes']);
  expect(reply).toBe('That question is no longer open, and nothing changed.');
});
