import { expect, test } from 'vitest';
import { talk } from './talk';

test.each([
  [
    ['ring the surgery\nfile VAT by 31 jan\ncancel the gym'],
    /“file VAT” rings.*“ring the surgery” and “cancel the gym”/,
  ],
  [
    ['for harlow:\n- interview the CFO\n- send status fri 4pm'],
    /“send status” rings.*“harlow” list: “interview the CFO”/,
  ],
  [['tomorrow:\n- call Bo\n- dentist 3pm'], /“call Bo” rings tomorrow.*“dentist” rings tomorrow at 3:00 PM/],
  [
    ['gym every day 6pm', 'ring the surgery\nfile VAT by 31 jan\ncancel the gym'],
    /1\. ring the surgery 2\. file VAT.*3\. cancel/,
  ],
])('lines are never run together: %j', async (turns, reply) => {
  expect((await talk(turns)).reply).toMatch(reply);
});

test.each([
  [['buy milk\nbuy eggs', 'note: the gate code is 4471'], 'Added to your inbox: “the gate code is 4471”.'],
  [['note: the gate code is 4471', 'note: Bo is vegan'], 'Added to your inbox: “Bo is vegan”.'],
  [['sign-off friday 3pm', 'note: PO 4471', 'buy milk', "what's the PO number for the sign-off?"], 'PO 4471'],
  [['evening'], 'Hello.'],
  [['remind me to call Bo', 'evening'], 'rings today at 6:00 PM'],
  [['dad seemed confused this morning'], 'keep it in your inbox'],
  [['dentist yesterday at 3pm'], 'which has passed'],
])('what is only to be kept, or asks for nothing: %j', async (turns, reply) => {
  expect((await talk(turns)).reply).toContain(reply);
});

test.each([
  [['note: my locker code is 8812', 'got the milk', "what's my locker code?"], '8812'],
  [["what's on the shopping list?", 'note: the wifi password is otter'], 'Added to your inbox'],
  [['note: the oat milk is in aisle 4'], 'Noted on “milk”'],
  [['note: the brand is Oatly'], 'Noted on “milk”'],
  [['note: the big blue one is best'], 'Noted on “milk”'],
])('only a note that may be about a to-do is put on it: %j', async (turns, reply) => {
  expect((await talk(['add milk to the shopping list', ...turns])).reply).toContain(reply);
});

test.each([
  [['note: locker 14-32-7', "what's the locker 14-32-7?", 'note: parked on level 3'], 'Added to your inbox: “parked'],
  [['vet friday 3pm', 'when is the vet?', 'note: parked on level 3'], 'Added to your inbox: “parked'],
  [['note: parked on level 3', 'where did I park?'], 'parked on level 3'],
  [['add milk to groceries', "we've run out of eggs and oil"], /groceries.*“eggs” and “oil”/],
  [['we need rice and soap from the store'], /shopping.*“rice” and “soap”/],
  [['add milk to groceries', 'put filters on there too'], /groceries.*“filters”/],
  [
    ['add milk and figs to groceries', 'take figs off, we have some', "what's on the grocery list?"],
    /^(?!.*figs).*milk/,
  ],
  [["I'm out of the office"], 'I didn’t set anything'],
])('notes and shopping go where they belong: %j', async (turns, reply) => {
  expect((await talk(turns)).reply).toMatch(reply);
});

test.each(['the locker code is now 1234', 'change the locker code to 1234', 'change the locker code note to 1234'])(
  'a note takes a new figure, and keeps its words: %s',
  async (text) => {
    const { reply, agenda } = await talk(['note: my gym locker code is 4471', text]);
    expect(reply).toContain('“my gym locker code is 1234”');
    expect(agenda).toEqual([]);
  },
);

test.each([
  [['we need oat milk, eggs and bin bags', 'make it soy milk instead of oat milk'], '“soy milk” is on the “shopping”'],
  [['I need a break, honestly'], 'I didn’t set anything'],
  [['buy stamps', "what's left to do?"], '“buy stamps”'],
  [['took 2 paracetamol, tell me when 4 hours are up'], '“took 2 paracetamol” runs for 4 hours'],
])('everyday words are read whole: %j', async (turns, reply) => {
  expect((await talk(turns)).reply).toContain(reply);
});

test.each([
  ['I need to renew my passport, call the plumber and return the books', '“renew my passport”, “call the plumber”'],
  ['I need to call the bank and ask about the loan', '“call the bank and ask about the loan”'],
])('a list of chores is several to-dos, and an errand is one: %s', async (text, reply) => {
  expect((await talk([text])).reply).toContain(reply);
});
