import { expect, test } from 'vitest';
import { talk } from './talk';

const replyTo = async (...turns) => (await talk(turns)).reply;
const SERTRALINE = ['sertraline 50mg every day at 9am', 10];

test.each([
  ['change sertraline from 50 to 100', '“sertraline 100mg”'],
  ['change sertraline to 75', '“sertraline 75mg”'],
  ['stop sertraline in 2 weeks', 'until Jan 27'],
])('“%s” is asked about, and then done', async (text, result) => {
  expect(await replyTo(...SERTRALINE, text)).toMatch(/^Nothing changed yet/);
  expect(await replyTo(...SERTRALINE, text, 'yes')).toContain(result);
});

test('a course that stops after tonight keeps tonight’s last dose', async () => {
  expect(await replyTo('pill at 3pm and 9pm for 7 days', 10, 'stop the pill after tonight')).toContain(
    'today at 9:00 PM',
  );
});

test('the evening pills are not the morning pills', async () => {
  const set = ['morning pills every day at 7am', 'evening pills every day at 7pm', 10];
  expect((await talk([...set, 'starting Friday evening pills at 9'])).agenda).toContain('morning pills @ 01-14T07:00');
});

test('an hour for all of next week moves those rings, and keeps the repeat', async () => {
  const { reply, agenda } = await talk(['pick up kids every weekday at 3pm', 10, 'pick up kids is at 1 all next week']);
  expect(reply).toContain('5 times');
  expect(agenda).toEqual(['pick up kids @ 01-13T15:00']);
});

test('a new hour for an alarm that rings is for this morning only', async () => {
  const { reply, agenda } = await talk(['alarm every weekday at 9:30am', 11, 'make it 9:45']);
  expect(agenda).toEqual(['Alarm @ 01-13T09:45']);
  expect(reply).toContain('the repeat is unchanged');
});

test('of two that ring, each gets its own answer', async () => {
  const ringing = ['call the vet at 10am', 'send invoice at 10am', 41];
  expect((await talk([...ringing, 'vet done, snooze the invoice an hour'])).agenda).toEqual([
    'send invoice @ 01-13T11:01',
  ]);
  expect(await replyTo(...ringing, 'remind me about the invoice at 2')).toMatch(/^Snoozed.*send invoice.*2:00 PM/);
});

test('“clear my to-do list” is about the to-dos, also when there are none', async () => {
  const bill = 'pay water bill Friday at 9am';
  for (const before of [['todo: fix the gate', bill], [bill]]) {
    const { agenda } = await talk([...before, 'clear my to-do list']);
    expect(agenda).toEqual(['pay water bill @ 01-15T09:00']);
  }
  expect(await replyTo('todo: fix the gate', bill, 'clear my to-do list')).toContain('fix the gate');
});

test.each([
  ['what do I have tomorrow before noon', 'lunches', 'piano'],
  ['what do I have tomorrow after 2pm', 'piano', 'lunches'],
  ['do I have anything after Thursday', 'flight', 'piano'],
  ['what do I have before Friday', 'piano', 'flight'],
])('%s', async (text, listed, leftOut) => {
  const reply = await replyTo('lunches tomorrow at 7am', 'piano tomorrow at 4pm', 'flight Friday at 3pm', text);
  expect(reply).toContain(listed);
  expect(reply).not.toContain(leftOut);
});

test('“when did I last take it” finds the last dose that was taken', async () => {
  const reply = await replyTo('pill every day at 10am', 41, 'done', 25 * 60, 'when did I last take the pill');
  expect(reply).toContain('marked done yesterday at 10:01 AM');
});

test.each(['done. repeat every 6 hours', 'make both monthly', 'the bank closes at 5, remind me to call before then'])(
  'a title that is no task is not stored unasked: %s',
  async (text) => {
    expect((await talk([text])).agenda).toEqual([]);
  },
);

test.each(['bake at 400 for 20', 'chicken 40 min, remind me to flip it after 20'])(
  'no hour is read in “%s”',
  async (text) => {
    expect((await talk([text])).agenda).toEqual([]);
  },
);

test.each([
  [
    ['todo: return the library books', 10, 'I’ll do the library books today at 4'],
    ['return the library books @ 01-13T16:00'],
  ],
  [['I’ll call the bank tomorrow at 4'], ['call the bank @ 01-14T16:00']],
  [['pill every day at 10am', 41, 'I’ll take it in half an hour'], ['pill @ 01-13T10:31']],
  [
    ['pill every day at 10am', 41, 'remind me when I get home at 6 feed the cat'],
    [expect.stringContaining('cat'), 'pill @ 01-14T10:00'],
  ],
  [['take ibuprofen tomorrow every 4 hours starting at 9am'], ['take ibuprofen @ 01-14T09:00']],
  [
    ['take pill at 10am, 2 hours after breakfast take iron'],
    ['take pill @ 01-13T10:00', expect.stringContaining('iron')],
  ],
])('%j', async (turns, agenda) => {
  expect((await talk(turns)).agenda).toEqual(agenda);
});

test('“only 2 more days” never makes a course longer', async () => {
  expect(await replyTo('pill every day at 10am for 7 days', 41, 'only 2 more days')).not.toContain('Jan 21');
});

test('an address is noted on the item that it names, and either name finds the shopping list', async () => {
  expect(await replyTo('vet Friday at 4', 'call mum at 5', 'the vet is at 220 Oak Street')).toMatch(
    /vet.*220 Oak Street/,
  );
  expect(await replyTo('add milk to the shopping list', 'what’s on the grocery list?')).toContain('milk');
});

const RAMIPRIL = ['ramipril 5mg every morning at 7:30', 10];

test('a medicine that stops after today, with no dose left today, is ended', async () => {
  expect((await talk([...RAMIPRIL, 'stop the ramipril 5mg after today'])).agenda).toEqual([]);
});

test('a new strength from its next dose renames it, and one that is set beside it names the old', async () => {
  const { agenda } = await talk([...RAMIPRIL, 'the doctor has upped my ramipril to 10mg starting tomorrow']);
  expect(agenda).toEqual(['ramipril 10mg @ 01-14T07:30']);
  expect(await replyTo(...RAMIPRIL, 'remind me: ramipril 10mg every morning at 7:30')).toContain('“ramipril 5mg”');
});

const COURSE = ['pill every day at 10am, 3pm and 9pm for 7 days', 10];

test('the dose that is named is the one that is delayed', async () => {
  expect(await replyTo(...COURSE, 'delay the 3pm pill by an hour')).toMatch(
    /3:00 PM\. This once it rings today at 4:00 PM/,
  );
});

test('“I finished the pill” between doses asks, and takes no dose', async () => {
  expect((await talk([...COURSE, 'I finished the pill'])).agenda).toEqual(['pill @ 01-13T10:00']);
});

test.each([
  [['alarm tomorrow at 5am', 19 * 60 + 41, 'wake me again at 5:20'], 'Alarm @ 01-14T05:20'],
  [['Year 4 assembly, Feb 3rd, 9.15-10am'], 'Year 4 assembly @ 02-03T09:15'],
  [['Thu 21 Jan 3.30pm - parents’ evening'], 'parents’ evening @ 01-21T15:30'],
  [['22/01 trip money due'], 'trip money due @ 01-22T09:00'],
  [['check Leo’s temperature in half an hour'], 'check Leo’s temperature @ 01-13T09:50'],
])('%j', async (turns, item) => {
  expect((await talk(turns)).agenda).toEqual([item]);
});

test.each([
  ['inhaler morning and night', 'every day at 9:00 AM and 8:00 PM'],
  ['book club first Thursday of the month at 7pm', 'every month on the first Thursday'],
  ['make a grocery list with apples, rice and oil', '“grocery”'],
])('%s', async (text, reply) => {
  expect(await replyTo(text)).toContain(reply);
});

test('a fact of one’s own is not noted on the item that was just set', async () => {
  expect(await replyTo('taxi at 4', 'note: my locker code is 7730')).toContain('inbox');
});

test('“the third one” deletes nothing after a list of something else', async () => {
  const items = ['vet at 3', 'gym at 4', 'pay the bill at 5', 'every weekday at 8am brief me'];
  expect((await talk([...items, 'what schedules do I have?', 'delete the third one'])).agenda).toHaveLength(3);
});

test('a limit is no hour', async () => {
  expect((await talk(['for the boots, make it under 110'])).agenda).toEqual([]);
});

test.each([
  [['pill every day at 10am', 38, 'flight tomorrow at 3pm', 3, 'move it to 5pm'], 'pill @ 01-14T10:00'],
  [['pack for the flight friday at 10am', 'taxi friday at 6'], 'taxi @ 01-15T18:00'],
])('rules for other sentences leave %j alone', async (turns, item) => {
  expect((await talk(turns)).agenda).toContain(item);
});

test('an hour is not taken for a house number', async () => {
  expect(await replyTo('flight tomorrow at 6am', 10, 'the flight is at 7 by the way')).not.toContain('by the way');
});

test('a change “from now on” that was asked about is for good', async () => {
  const said = 'doctor says take the ramipril in the morning at 8 from now on, and it’s 10mg now';
  expect(await replyTo('ramipril 5mg every evening at 7', 10, said, 'a change')).toContain('every day at 8:00 AM');
});

test('a default is a setting, and starts no countdown', async () => {
  expect((await talk(['make snoozes 5 minutes by default'])).agenda).toEqual([]);
});

const WAITING = ['pill every day at 10am', 'remind me to check in for the flight at 10:25am', 66];

test('“check in done” finishes the check-in, whatever was last spoken of', async () => {
  expect(await replyTo(...WAITING, 'when is the pill?', 'check in done')).toMatch(/^Done: “check in for the flight”/);
});

test('“took both” is about the two that have just rung', async () => {
  const reply = await replyTo(...WAITING, 'vitamin every day at 11am', 'inhaler every day at 11am', 35, 'took both');
  expect(reply).toMatch(/vitamin.*inhaler|inhaler.*vitamin/);
  expect(reply).not.toMatch(/check in|pill/);
});

test.each([
  [['pay the bill on Monday evening', 'actually Sunday at 11'], 'pay the bill @ 01-17T11:00'],
  [['laundry 45 min', 10, 'give the laundry another 10'], 'laundry @ 01-13T10:15'],
])('%j', async (turns, item) => {
  expect((await talk(turns)).agenda).toEqual([item]);
});

test.each([
  ['book a taxi on friday at 3pm', ['drill @ 01-14T17:00', 'book a taxi @ 01-15T15:00']],
  ['Friday lunch', ['Friday lunch @ 01-14T17:00']],
])('after "What should I call it?", %j is a title only if it is no request', async (text, agenda) => {
  expect((await talk(['drill tomorrow 5pm', 'rename the drill', text])).agenda).toEqual(agenda);
});

test('what is "sent off" is not offered for cancelling', async () => {
  expect((await talk(['renew passport at 5pm', "passport's sent off"])).reply).not.toContain('Cancel');
});

test.each([
  ['todo: descale the kettle', 'kettle is descaled'],
  ['pay rent friday', 'the rent is paid'],
])('after %j, %j ticks it off', async (item, text) => {
  expect((await talk([item, text])).reply).toMatch(/^Done/);
});

test.each([
  ['note: I parked on level 3, bay 112', 'change level 3, bay 112 to level 5, bay 20', 'I parked on level 5, bay 20'],
  ['add 2 pints of milk to the shopping list', 'change milk to oat milk', '2 pints of oat milk'],
  ['add 6 eggs to the shopping list', 'change eggs to 12 eggs', '12 eggs'],
  ['todo: renew passport', 'change passport to book the photo', 'book the photo'],
])('after %j, %j keeps the words that still hold', async (item, text, title) => {
  expect(await replyTo(item, 'dentist friday 3pm', text)).toContain(`“${title}”`);
});

test('things that come in packs are still shopping', async () => {
  expect(await replyTo('we need leeks, 2 tins of tomatoes')).toContain('“2 tins of tomatoes”');
});

test.each([
  [['dentist friday 3pm', 'note: I parked on level 3']],
  [['dentist friday 3pm', 'I parked on level 3', 'yes']],
])('%j keeps a note of its own', async (turns) => {
  expect(await replyTo(...turns, 'where did I park?')).toMatch(/^“I parked on level 3”/);
});

test('a new amount changes the thing on the list', async () => {
  const reply = await replyTo('we need leeks, 2 tins of tomatoes', 'make that 4 tins of tomatoes');
  expect(reply).toMatch(/^“4 tins of tomatoes”/);
});

test('a place on a street is noted on the appointment', async () => {
  const turns = ['optician friday 3pm', 'the optician is at Specsavers on King Street', 'where is the optician?'];
  expect(await replyTo(...turns)).toContain('Specsavers on King Street');
});

test('a code is offered as a note', async () => {
  expect(await replyTo('my bike lock combination is 3817')).toContain('keep that as a note');
});
