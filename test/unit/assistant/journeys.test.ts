import { expect, test } from 'vitest';
import { talk } from './talk';

const FLIGHT = ['flight to Denver January 22 at 7:15am', 'call mum Sunday at 5pm'];

test.each([
  ['flight BA 212 day after tomorrow at 7:40am', ['flight BA 212 @ 01-15T07:40']],
  ['flight U2 8041 week on Friday at 7am', ['flight U2 8041 @ 01-22T07:00']],
  ['flight BA 212 2027-03-12 07:40', ['flight BA 212 @ 03-12T07:40']],
  ['flight is Friday 11:55pm, arrive Saturday 6am', ['flight, arrive Saturday 6am @ 01-15T23:55']],
  ['flight out on the 20th at 9am and back on the 27th at 6pm', ['flight out @ 01-20T09:00', 'back @ 01-27T18:00']],
  [
    'check in 24 hours before my flight on Friday at 7pm',
    ['check in 24 hours before my flight on Friday at 7pm @ 01-14T19:00'],
  ],
  [
    'flight Saturday 7:15am, be at the airport by 5, leave home at 4:15',
    ['leave home @ 01-16T04:15', 'be at the airport @ 01-16T05:00', 'flight @ 01-16T07:15'],
  ],
])('%s', async (text, agenda) => {
  expect((await talk([text])).agenda).toEqual(agenda);
});

test.each([
  ['taxi to the airport January 22 at 4:30', 'taxi to the airport @ 01-22T04:30'],
  ['taxi to the airport January 23 at 4:30', 'taxi to the airport @ 01-23T16:30'],
  ['taxi from the airport January 22 at 4:30', 'taxi from the airport @ 01-22T16:30'],
  ['gym January 22 at 4:30', 'gym @ 01-22T16:30'],
])('only what leads up to a morning flight is taken to be before it: %s', async (text, item) => {
  expect((await talk([...FLIGHT, text])).agenda).toContain(item);
});

test.each([
  ['I need to leave for the flight 3 hours before', 'leave for the flight @ 01-22T04:15'],
  ['pack for Denver the night before', 'pack for Denver @ 01-21T20:00'],
  ['buy flowers the day before', 'buy flowers @ 01-16T17:00'],
  ['can we do the flight the previous day instead', 'flight to Denver @ 01-21T07:15'],
])('what the words name comes before what was last spoken of: %s', async (text, item) => {
  expect((await talk([...FLIGHT, text])).agenda).toContain(item);
});

test.each(['snooze the flight until friday', 'my flight to Denver leaves at 9:05am on January 23'])(
  'the flight is neither brought forward nor doubled: %s',
  async (text) => {
    expect((await talk([...FLIGHT, text])).agenda).toEqual([
      'call mum @ 01-17T17:00',
      'flight to Denver @ 01-22T07:15',
    ]);
  },
);

test('a follower that was left behind by one move has its stated gap after the next', async () => {
  const moves = ['the flight has been changed to 9:05am', 'the flight is now at 9:35am', 'yes'];
  const { agenda } = await talk([...FLIGHT, 'leave 3 hours before the flight', ...moves]);
  expect(agenda).toContain('leave 3 hours before the flight @ 01-22T06:35');
});

test.each(['remind me to leave for the airport 3 hours before my flight', 'taxi to the airport Friday at 2pm'])(
  'what leads up to a flight is offered to move with it: %s',
  async (text) => {
    const turns = ['my flight to LA leaves Friday at 5:45pm', text, 'the airline moved my flight to 1:10pm'];
    expect((await talk(turns)).reply).toMatch(/the airport.*has not moved/);
  },
);

test('“when do I leave” finds the item of that task', async () => {
  const { reply } = await talk([
    ...FLIGHT,
    'leave for the airport January 22 at 4am',
    'when do I leave for the airport?',
  ]);
  expect(reply).toMatch(/^“leave for the airport” rings/);
});

test.each([
  [['school bus every weekday at 7:30am'], 'leave work tomorrow at 5', 'leave work @ 01-14T17:00'],
  [FLIGHT, 'hotel check in January 22 at 3', 'hotel check in @ 01-22T15:00'],
  [FLIGHT, 'leave for dinner January 22 at 6', 'leave for dinner @ 01-22T18:00'],
  [[], 'flight at 6pm, return the rental car at 3pm', 'return the rental car @ 01-13T15:00'],
])('other errands keep their usual hour: %j, %s', async (before, text, item) => {
  expect((await talk([...before, text])).agenda).toContain(item);
});
