import { describe, expect, test } from 'vitest';
import { talk } from './talk';

/** Times are minutes, from Wednesday 13 January at 09:20. */
const PARTY = ['add ice and bananas to the shopping list', "Zoe's party saturday at 2pm"];
const TRIP = ['flight to Denver friday at 7:45am', 'pack thursday at 7pm', 'wake me friday at 4:30am'];
const PILL = ['give Grandpa his heart pill every day at 10am', 41];

describe('what must change nothing', () => {
  test.each([
    [PARTY, "Kim's bringing the ice so we don't need it"],
    [PARTY, 'make that paper cups instead of paper plates'],
    [PARTY, "throat's a bit better today I think"],
    [PARTY, 'supposed to snow in Denver friday'],
    [PARTY, "Nadia's got the flu, friday's not happening"],
    [PARTY, "studio texted that saturday's class starts at 10 now"],
    [PARTY, 'do the kids have anything on thursday'],
    [TRIP, 'I did set an alarm for friday right?'],
    [TRIP, 'same alarm tomorrow too'],
    [['metformin every day at 7pm', 30], 'doc wants me taking metformin at 8am too, on top of the evening one'],
    [['call mum at 10am', 41], "mum's out"],
    [['dinner with Tasha friday at 7pm', 'nails thursday at 1pm'], "Tasha can't get a sitter so we're doing saturday"],
    [['renew the car insurance on the 25th at 10am', 30], 'spoke to them, they want the car in at 8 on friday now'],
    [['wake me at 6:30 on weekdays', 30], 'they put me on the early shift tomorrow so wake me at 5 instead'],
    [['patrol every 2 hours', 30], 'no more patrol reminders after 6am'],
    [["Oliver's birthday on 14 march", 30], "Remind me of Oliver's birthday every year"],
    [['pay the rent at 10am', 41], 'sent'],
  ])('%j, then %s', async (before, text) => {
    const { agenda, reply } = await talk([...before, text]);
    expect(agenda).toEqual((await talk(before)).agenda);
    expect(reply).not.toMatch(/^(Set|Added)|tick off/);
  });
});

test.each(['leave for my shift today at 6:15pm', 'shift today at 6:15pm'])('“%s” moves nothing', async (text) => {
  expect((await talk(['alarm today at 4pm', text])).agenda).toHaveLength(2);
});

test('no thing of a list is cancelled without the others', async () => {
  expect((await talk([...TRIP, 'get rid of the flight and the alarm'])).agenda).toHaveLength(3);
});

describe('an answer to what rings', () => {
  test.each([
    [PILL, 'gave it to him'],
    [PILL, 'yep took it'],
    [PILL, 'k done'],
    [['metformin every day at 10am', 41], 'Took it with my oatmeal'],
    [['metformin every day at 10am', 41], 'given'],
    [['pill every day at 10am', 41], 'had it with my porridge just now thanks'],
    [['pay the rent at 10am', 41], 'paid'],
    [['call the landlord at 10am', 41], 'called him'],
  ])('%j is done by “%s”', async (before, text) => {
    expect((await talk([...before, text])).reply).toMatch(/^Done/);
  });

  test.each([
    [['put the bins out every wednesday at 10am', 41], 'bins are out'],
    [['eye drops every day at 10am', 41], 'Drops are in, thank you.'],
  ])('%j may be done by “%s”', async (before, text) => {
    expect((await talk([...before, text])).reply).toContain('as done?');
  });

  test.each([
    [PILL, "he's still asleep, check back with me at 11:30", '11:30 AM'],
    [PILL, "left the pills at home, remind me when I'm back at 6", '6:00 PM'],
    [PILL, "can't find the box, bug me about the pill in 15", '10:16 AM'],
    [PILL, 'ugh 10 more minutes pls', '10:11 AM'],
    [['dough timer 40 minutes', 'add yeast and flour to the shopping list', 41], '10 more minutes', '10:11 AM'],
    [['dough timer 40 minutes', 41], "hasn't risen much, give it another half hour", '10:31 AM'],
  ])('%j is put off by “%s”', async (before, text, time) => {
    const { reply } = await talk([...before, text]);
    expect(reply).toContain(time);
    expect(reply).not.toMatch(/^Set/);
  });
});

test.each(['move the budget report', 'the budget report got rescheduled'])(
  'a time after “%s” is offered as its new one',
  async (text) => {
    const { reply } = await talk(['send the budget report friday at 4pm', 30, text, 'thursday at noon', 'yes']);
    expect(reply).toMatch(/“send the budget report”.*tomorrow at 12:00 PM/);
  },
);

test('an extension moves what is due', async () => {
  const { reply } = await talk(['essay due friday at noon', 30, 'got an extension on the essay till monday']);
  expect(reply).toMatch(/“essay due”.*on Monday at 12:00 PM/);
});

test.each(["what time's the vet on friday", 'is the vet thursday or friday', 'what day of the week is the vet'])(
  '“%s” is answered',
  async (text) => {
    const { reply } = await talk(['vet for Biscuit friday at 10:20am', 30, text]);
    expect(reply).toMatch(/^“vet for Biscuit” rings on Friday at 10:20 AM/);
  },
);

test.each([
  ['parents evening 11 march at 6pm', 'parents evening'],
  ['feed Biscuit at 7am every day as well', 'feed Biscuit'],
  ['remind me an hour before the vet to find his lead', 'find his lead an hour before the vet'],
  ['remind me tomorrow at 10am to call and cancel the vet', 'call and cancel the vet'],
])('“%s” is called “%s”', async (text, title) => {
  const { reply, agenda } = await talk(['vet friday at 10:20am', 30, text]);
  expect(reply).toContain(`“${title}”`);
  expect(agenda).toHaveLength(2);
});

test('the only list need not be named', async () => {
  const { reply } = await talk([...PARTY, 'add juice boxes', 'tea at 5', 'take off the bananas', 'shopping list']);
  expect(reply).toContain('juice boxes');
  expect(reply).not.toContain('bananas');
});

describe('a reason and a time, while something rings', () => {
  const VISIT = ['boiler service at 10am', 41];

  test.each([
    ['stuck on the ring road, 20 mins', '10:21 AM'],
    ["she's asleep on me, 20 min", '10:21 AM'],
    ["he's in the shower, ten minutes", '10:11 AM'],
    ['halfway through, nudge me at 8pm', '8:00 PM'],
    ['not ready yet, look again in 4 hours', '2:01 PM'],
    ["paycheck hasn't hit yet, bug me at 4", '4:00 PM'],
    ['still working on it, hit me up at noon', '12:00 PM'],
    ['in the middle of class, 10 minutes', '10:11 AM'],
    ['ugh five more minutes', '10:06 AM'],
    ['up a ladder, hit me in 30', '10:31 AM'],
    ['still waiting on finance, chase me at 2', '2:00 PM'],
  ])('“%s” puts it off', async (text, time) => {
    const { reply, agenda } = await talk([...VISIT, text]);
    expect(reply).toContain(time);
    expect(agenda).toEqual([expect.stringContaining('boiler service')]);
  });

  test.each(["she's not in, going back thursday at 2", 'nooo 10 more mins'])('“%s” is asked about', async (text) => {
    expect((await talk([...VISIT, text])).reply).toMatch(/“boiler service”.*or something new/);
  });

  test('a name and a length is still a countdown', async () => {
    expect((await talk([...VISIT, 'pasta, 10 mins'])).reply).toMatch(/“pasta”.*10:11 AM/);
  });
});

test.each([
  'Foot doctor had a cancellation, they can see him tomorrow at 2',
  'swapped my friday with Kez, doing thursday at 6 instead',
  'city switched our pickup, cans go out wednesday nights now',
  'afternoon ones would be better at 5',
  "nana's getting them today",
  "instructor's away this week",
  'make the bedtime dose 8pm',
  "Make the 3 o'clock one 3:30 just for today",
  'embassy says come at 11 instead',
  "on a trip tomorrow so Gareth's doing my duty",
  "head's given us till the 15th for reports",
  "Alfie doesn't go on Fridays any more",
  "on leave 15th to the 21st, don't wake me",
  'after dinner, like 20 minutes',
  'add a 3am check every night',
  'kinda nervous about thursday',
  "his nan's fetching him on friday",
  'team voted to drop friday standups for good',
  'new signs on the block, street cleaning is thursdays now',
  'set another one for 5:25 on weekdays in case i sleep through',
  'give the bread an extra five',
])('“%s” may change what it does not name, so it is not stored', async (text) => {
  expect((await talk([text])).reply).toMatch(/Nothing is set yet|didn’t set anything/);
});

test('“the friday one” is a choice, and not one o’clock', async () => {
  const shifts = ['bar shift friday at 6pm', 'bar shift saturday at 4pm'];
  const { agenda } = await talk([...shifts, 'move my shift to 7', 'the friday one']);
  expect(agenda).toEqual(['bar shift @ 01-15T19:00', 'bar shift @ 01-16T16:00']);
});

test.each(["what's tomorrow look like", "what's still outstanding tomorrow", 'how long til I have to clock in'])(
  '“%s” finds it',
  async (text) => {
    expect((await talk(['clock in tomorrow at 6pm', 30, text])).reply).toMatch(/^“clock in” rings/);
  },
);

test.each([
  [['pill every day at 10am', 41], 'took it', "wait no I didn't, that was my multivitamin"],
  [['walk every day at 1pm', 30], "skip today's walk", "oh the rain's stopped, put it back"],
  [['study group friday at 6pm', 30], 'cancel study group', 'wait nvm its back on'],
  [['study group friday at 6pm', 30], 'cancel study group', 'wait no undo that'],
])('%j: “%s” is taken back by “%s”', async (before, change, text) => {
  const { reply, agenda } = await talk([...before, change, text]);
  expect(reply).toMatch(/^Undid|^Undone/);
  expect(agenda).toEqual((await talk(before)).agenda);
});

test.each([
  ['alarm for quarter to six', 'Alarm @ 01-13T17:45'],
  ['set an alarm for quarter past six tomorrow morning', 'Alarm @ 01-14T06:15'],
  ['set a reminder for a quarter past four', 'Reminder @ 01-13T16:15'],
  ['table for quarter to eight tonight', 'table @ 01-13T19:45'],
])('“%s” keeps its quarter', async (text, line) => {
  expect((await talk([text])).agenda).toEqual([line]);
});

test.each([
  ['dentist friday at 2pm', 'move the dentist to same time next week', 'on Fri, Jan 22 at 2:00 PM'],
  ['office hours every friday at 2pm', 'shift office hours an hour later for good', 'every Friday at 3:00 PM'],
  ['check the ewes every day at 11pm', 'stop the ewes at the end of March', 'until Mar 31'],
  ['drops every day at 9:30am', 'skip today', 'Skipped: “drops”, due today'],
  ['amoxicillin every day at 2pm and 8pm', 'change the 8pm dose to 9pm', '9:00 PM'],
  ['add glue to the shed list', 'need silicone and tape, stick them on the list', '“silicone” and “tape”'],
  ["Grandad's shopping every friday at 5pm", 'add custard to the shopping list', '“shopping” list'],
])('of “%s”, “%s”', async (before, text, reply) => {
  expect((await talk([before, 30, text])).reply).toContain(reply);
});

test('“instead of” names the item that is renamed', async () => {
  const { agenda } = await talk(['sertraline at 8pm', 'chemist at 9pm', 'call it night tablet instead of sertraline']);
  expect(agenda).toEqual(['night tablet @ 01-13T20:00', 'chemist @ 01-13T21:00']);
});
