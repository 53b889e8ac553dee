import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lastTurns } from '@/lib/store/conversation';
import { MINUTE, newWorld } from '../support/world';
import { talk } from './talk';

const IN_DOUBT = 'water the fern tomorrow 3pm and every sunny day';

describe('a message in doubt stores nothing, and names the words', () => {
  test.each([
    [IN_DOUBT, 'every sunny day'],
    ['stretch every day at 7 unless it rains', 'unless'],
    ['dentist friday at 3, parking the day before maybe tuesday', 'tuesday'],
    ['blood sugar 130 at 7:45', 'blood sugar 130'],
    ['recital dragged on, got home at 9:30', 'got'],
    ['no need to remind me about the pharmacy at 5', 'no need to remind'],
    ['morgen 14:30 Mikroskop gebucht', 'morgen'],
    ['mañana 14:30 dentista', 'mañana'],
  ])('%s', async (text, words) => {
    const world = await newWorld();
    const { reply, changed } = await world.call('say', { text });
    expect(changed).toEqual([]);
    expect(reply).toContain('Say “yes”');
    expect(reply.split('\n')[0]).toContain(words);
    expect((await world.call('understand', { text })).doubts.join(' ')).toContain(words);
  });
});

test.each([
  'remind me at 5 to move the 3pm meeting to friday',
  'remind me tomorrow to book a table for 7pm',
  'remind me at 1 to ask if dad should take it every other day',
  'call the pharmacy at 5, they close at 6',
  'weekly review every friday at 4',
  '30 minute walk tomorrow at 7',
  'get the oil changed next month',
  'registration opens march 15 at 10am',
  'resend the invoice (PO 0945) tomorrow at 8',
  'buy "every day" shampoo at 5',
  'call Mañana Foods tomorrow at 2',
])('%j needs no card', async (text) => {
  const world = await newWorld();
  expect((await world.call('understand', { text })).doubts).toEqual([]);
  expect((await world.call('say', { text })).changed).toHaveLength(1);
});

describe('the card', () => {
  async function withCard(text = IN_DOUBT) {
    const world = await newWorld();
    await world.say(text);
    const [{ id: turn }] = await lastTurns(1);
    return { world, take: (edits = []) => world.call('take_card', { turn, edits }) };
  }

  test.each([
    ['yes', ['water the fern and every sunny day @ 01-14T15:00']],
    ['no', []],
    ['friday at 4', ['water the fern and every sunny day @ 01-15T16:00']],
    ['call Bo at 5', ['call Bo @ 01-13T17:00']],
  ])('is answered by %j', async (answer, agenda) => {
    expect((await talk([IN_DOUBT, answer])).agenda).toEqual(agenda);
  });

  test('is taken once', async () => {
    const { world, take } = await withCard();
    await Promise.allSettled([take(), take()]);
    await world.say('yes');
    expect(await world.agenda()).toHaveLength(1);
  });

  test('takes edits to its title, time and repeat', async () => {
    const { world, take } = await withCard();
    const { reply } = await take([{ title: 'fern', time: '4pm', repeat: 'every thursday' }]);
    expect(reply).toContain('every Thursday at 4:00');
    expect(await world.agenda()).toEqual(['fern @ 01-14T16:00']);
  });

  test('keeps a repeat when only its time is edited, and drops it when that is emptied', async () => {
    const text = 'stretch every day at 7pm unless it rains';
    expect((await (await withCard(text)).take([{ time: '8pm' }])).reply).toContain('every day at 8:00');
    expect((await (await withCard(text)).take([{ repeat: '' }])).reply).not.toContain('every day');
  });

  test.each([{ time: 'whenever it suits' }, { repeat: 'friday' }])('stays open after %j', async (edit) => {
    const { world, take } = await withCard();
    await expect(take([edit])).rejects.toThrow(Object.values(edit)[0]);
    await take();
    expect(await world.agenda()).toHaveLength(1);
  });

  test('is gone after an hour', async () => {
    const { world, take } = await withCard();
    await world.pass(61 * MINUTE);
    await expect(take()).rejects.toThrow('no longer');
  });
});

test('an answer to "when?" does not hide the doubts of its request', async () => {
  const { reply, agenda } = await talk(['remind me to water the fern every sunny day', '3pm']);
  expect(reply).toContain('every sunny day');
  expect(agenda).toEqual([]);
});

test('an alarm is a new request, and no answer to an open question', async () => {
  const { agenda } = await talk(['remind me to call the dentist', 'wake me up at 6:15 on weekdays']);
  expect(agenda).toEqual([expect.stringMatching(/^(?!.*dentist).* @ 01-14T06:15$/)]);
});

test('a time phrase put into a title is used or doubted, never dropped', async () => {
  const world = await newWorld();
  const titles = ['pick up emma', 'water the big fern', 'send Bo the draft', 'take out bins', 'dad warfarin', 'gym'];
  const times = ['at 3:15', 'tomorrow at 9', 'friday 2pm', 'on march 12', 'every monday at 6pm', 'in 2 hours'];
  const phrases = [
    ...['every day', 'every school day', 'every other week', 'on weekdays', 'twice a week', 'every 4 hours'],
    ...['until june', 'except sundays', 'starting april 3', 'for 5 days', '2 days before', 'every rainy morning'],
    ...['at 7pm', 'at 11:45', 'on saturday', 'on the 20th', 'april 9', 'next week', 'tonight', 'their time'],
  ];
  const pick = (list) => fc.constantFrom(...list);
  const property = fc.asyncProperty(
    pick(titles),
    pick(times),
    pick(phrases),
    fc.nat(),
    async (title, time, phrase, at) => {
      const words = title.split(' ');
      const text = `${words.toSpliced(at % (words.length + 1), 0, phrase).join(' ')} ${time}`;
      const { intent, title: kept, at: moment, doubts } = await world.call('understand', { text });
      const isStoredAtOnce = intent === 'create' && moment !== null && doubts.length === 0;
      // After "the", a time names a thing: "the tonight draft".
      const namesAThing = text.includes(`the ${phrase}`);
      // What is counted from keeps its words in the title, but then the ring is not at its own time.
      const isCounted = phrase.endsWith('before');
      const plain = isCounted && (await world.call('understand', { text: `${title} ${time}` }));
      const isLeftInTitle = isCounted
        ? kept?.includes(phrase) && moment === plain.at
        : [phrase, time, 'every', 'except'].some((said) => kept?.includes(said));
      expect(isStoredAtOnce && isLeftInTitle && !namesAThing, text).toBe(false);
    },
  );
  await fc.assert(property, { seed: 20_270_301, numRuns: 1500 });
});
