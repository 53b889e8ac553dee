import { describe, expect, test } from 'vitest';
import { lastTurns } from '@/lib/store/conversation';
import { MINUTE, newWorld } from '../support/world';

/** Gives the last reply, and every open item as "title #list @time +minutes". */
async function play(turns: (string | number)[]) {
  const world = await newWorld();
  let reply = '';
  for (const turn of turns) {
    if (typeof turn === 'number') await world.pass(turn * MINUTE);
    else reply = await world.say(turn);
  }
  const { items } = await world.call('list_items', {});
  const lines = items.map(({ title, list, at, minutes }) =>
    [title, list && `#${list}`, at && `@${at.slice(5, 16)}`, minutes && `+${minutes}`].filter(Boolean).join(' '),
  );
  return { reply: reply.replace(/\s/g, ' '), items, lines: lines.toSorted() };
}

const SHOPPING = 'add milk, eggs and jam to the shopping list';

describe('a thing with no time', () => {
  test.each([
    [['buy stamps'], ['buy stamps']],
    [['todo: renew the registration'], ['renew the registration']],
    [['email the landlord\ntop up the bus card'], ['email the landlord', 'top up the bus card']],
    [
      ['buy stamps', 'pay the nursery'],
      ['buy stamps', 'pay the nursery'],
    ],
    [['remind me to descale the kettle', 'no time'], ['descale the kettle']],
    [['buy stamps', 'friday 3pm'], ['buy stamps @01-15T15:00']],
    [
      ['buy stamps', 'order ink', 'in 40 mins'],
      ['buy stamps', 'order ink @01-13T10:00'],
    ],
    [['buy stamps', 'undo'], []],
  ])('%j', async (turns, lines) => {
    expect((await play(turns)).lines).toEqual(lines);
  });

  test('does not take a time that answers something which has rung since', async () => {
    const { lines } = await play(['call mum in 5 minutes', 'buy stamps', 6, 'in 10 minutes']);
    expect(lines).toEqual(['buy stamps', 'call mum @01-13T09:36']);
  });

  test.each(['the weather is lovely', 'should I buy stamps?', 'I bought stamps', 'play some jazz', 'thanks'])(
    '“%s” is none',
    async (text) => {
      expect((await play([text])).lines).toEqual([]);
    },
  );
});

describe('lists', () => {
  test.each([
    [[SHOPPING], ['eggs #shopping', 'jam #shopping', 'milk #shopping']],
    [['#acme chase invoice friday'], ['chase invoice #acme @01-15T09:00']],
    [['read chapter 4 #bio201'], ['read chapter 4 #bio201']],
    [['packing list:\ncharger\npassport'], ['charger #packing', 'passport #packing']],
    [
      ['add nappies to the shopping list', 'and wipes'],
      ['nappies #shopping', 'wipes #shopping'],
    ],
    [['add milk to the shopping list', 'add milk to the shopping list'], ['milk #shopping']],
    [['buy stamps', 'move the stamps to the errands list'], ['buy stamps #errands']],
    [
      [SHOPPING, 'got the milk'],
      ['eggs #shopping', 'jam #shopping'],
    ],
    [[SHOPPING, 'got everything except the jam'], ['jam #shopping']],
    [
      [SHOPPING, 'take eggs off the shopping list'],
      ['jam #shopping', 'milk #shopping'],
    ],
    [[SHOPPING, 'clear the shopping list'], []],
    [
      [SHOPPING, 'clear the shopping list', 'undo'],
      ['eggs #shopping', 'jam #shopping', 'milk #shopping'],
    ],
    [
      [SHOPPING, 'did I get the milk?'],
      ['eggs #shopping', 'jam #shopping', 'milk #shopping'],
    ],
    [
      [SHOPPING, 'they had no milk'],
      ['eggs #shopping', 'jam #shopping', 'milk #shopping'],
    ],
  ])('%j', async (turns, lines) => {
    expect((await play(turns)).lines).toEqual(lines);
  });

  test.each([
    [[SHOPPING, 'what’s on the shopping list?'], 'The “shopping” list has 3 items: 1. “milk” 2. “eggs” 3. “jam”'],
    [['#acme update deck', '#globex send contract', 'what do I have for acme'], 'has 1 item: 1. “update deck”'],
    [['what’s in my inbox?'], 'Your inbox is empty.'],
    [[SHOPPING, 'what’s on the hardware list?'], 'There is nothing on the “hardware” list. Your lists: “shopping”.'],
    [[SHOPPING, 'got the milk'], 'Done: “milk”. Left on the “shopping” list: “eggs” and “jam”.'],
  ])('answers %j', async (turns, reply) => {
    expect((await play(turns)).reply).toContain(reply);
  });
});

describe('an item’s details', () => {
  test('a note goes on what was just set, and times in it set nothing', async () => {
    const { items } = await play(['dentist friday 3pm', 'note: they shut at 5pm']);
    expect(items).toMatchObject([{ title: 'dentist', notes: 'they shut at 5pm' }]);
  });

  test('a typed address is its link', async () => {
    const { items } = await play(['read https://example.com/paper tomorrow at 10']);
    expect(items).toMatchObject([{ url: 'https://example.com/paper' }]);
  });

  test.each([
    [['lunch 12:30-1:30'], 'lunch @01-13T12:30 +60'],
    [['dentist friday 3pm', 'make it 45 minutes long'], 'dentist @01-15T15:00 +45'],
  ])('a length: %j', async (turns, line) => {
    expect((await play(turns)).lines).toEqual([line]);
  });

  test.each([
    [['lunch 12:30-1:30', 'am I free at 1?'], 'You have “lunch”, today at 12:30 PM until 1:30 PM.'],
    [['lunch 12:30-1:30', 'am I free at 1:30?'], 'Nothing is set today at 1:30 PM.'],
    [['lunch 12:30-1:30', 191, 'done', 'am I free at 1?'], 'You have “lunch”'],
    [['call Bo at 12:30', 'am I free at 1?'], 'Just before, with no length given: “call Bo”'],
  ])('am I free: %j', async (turns, reply) => {
    expect((await play(turns)).reply).toContain(reply);
  });
});

test('a list of too many lines is refused whole, and the limit is named', async () => {
  const world = await newWorld();
  const text = Array.from({ length: 201 }, (_, number) => `buy part ${number}`).join('\n');
  expect(await world.say(text)).toContain('200 lines at most');
  expect((await world.call('list_items')).items).toEqual([]);
});

describe('a to-do that is spoken of by its thing', () => {
  test.each([
    [['sign permission slip', 'the slip is due tomorrow 8am'], ['sign permission slip @01-14T08:00']],
    [
      ['return library books', 'buy stamps', 'do the books tomorrow'],
      ['buy stamps', 'return library books @01-14T09:00'],
    ],
    [
      ['return the dishes rack', 'buy stamps', 'do the dishes tomorrow'],
      ['buy stamps', 'do the dishes @01-14T09:00', 'return the dishes rack'],
    ],
    [['add passport and hat to the packing list', 'packed the passport'], ['hat #packing']],
  ])('%j', async (turns, lines) => {
    expect((await play(turns)).lines).toEqual(lines);
  });

  test('may be the one to put on a list, so both are offered', async () => {
    const world = await newWorld();
    await world.say('write lab report');
    await world.say('put the lab report on my uni list');
    const [{ choices }] = await lastTurns(1);
    expect(choices.map(({ commands }) => commands)).toMatchObject([
      [{ type: 'edit', list: 'uni' }],
      [{ type: 'create-undated', list: 'uni' }],
    ]);
  });

  test('what is left to pack is the packing list', async () => {
    const { reply } = await play(['add hat to the packing list', 'what do I still need to pack?']);
    expect(reply).toContain('“hat”');
  });
});
