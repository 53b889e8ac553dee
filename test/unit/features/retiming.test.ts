import { beforeEach, expect, test } from 'vitest';
import { MINUTE, newWorld, type World } from '../support/world';

const RECIPE = '1. Fry the onion for 5 mins. 2. Bake for 20 minutes. 3. Serve.';
const AIRPORT = 'I need to leave for the airport at 5pm: pack 40 min, shower 15 min';
const LUNCH = 'Sunday lunch on the table at 1: chicken 80 min, carrots 12';
const REPORT = 'Report due Friday 5pm: draft 3h, then send 10 min';

let world: World;
beforeEach(async () => {
  world = await newWorld('2027-01-05T10:00:00-05:00');
});

async function sayAll(...texts: string[]): Promise<string> {
  let reply = '';
  for (const text of texts) {
    await world.pass(MINUTE);
    reply = await world.say(text);
  }
  return reply;
}

test.each(['actually make it ready at 7', 'no, ready by 7 instead', 'can you have everything on the table at 7'])(
  '“%s” moves a recipe’s end',
  async (text) => {
    expect(await sayAll(RECIPE, 'I want to eat at 6:30', text)).toContain('to end today at 7:00 PM');
  },
);

test('“ready at” passes over a newer plan of work, and moves a newer meal', async () => {
  expect(await sayAll(RECIPE, REPORT, 'ready at 7pm')).toContain('to end today at 7:00 PM');
  expect(await sayAll(LUNCH, 'start', 'make it ready at 2')).toContain('ready on Sunday at 2:00 PM');
});

test.each([
  ['we are leaving at 4:30 instead', '4:30'],
  ['I’m leaving at 4 now', '4:00'],
  ['move the airport plan to 4:30', '4:30'],
  ['bring the airport plan forward to 4', '4:00'],
  ['push the airport plan back 20 minutes', '5:20'],
])('“%s” moves the plan that it names', async (text, time) => {
  expect(await sayAll(AIRPORT, 'start', LUNCH, 'start', text)).toContain(`airport” can be ready today at ${time} PM`);
});

test('of several plans, an unnamed deadline is that of the one just spoken of, or else Bellhop asks', async () => {
  expect(await sayAll(AIRPORT, 'start', LUNCH, 'start', 'move the deadline to 2pm')).toContain('Sunday at 2:00 PM');
  expect(await sayAll('what time is it', 'move the deadline to 6:30pm')).toContain('Nothing changed. Which plan');
});
