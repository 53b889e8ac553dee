import { describe, expect, test } from 'vitest';
import { talk } from './talk';

describe('warnings', () => {
  const TRAIN = 'train friday 10:22am, remind me 40 min before';
  const SURGERY = 'surgery next tuesday 2pm, warn me the day before and an hour before';

  test('an appointment of three sentences is no guided run', async () => {
    const { reply } = await talk([
      'See Dr. Okafor tuesday 2:20pm, suite 12. Warn me the day before and an hour before',
    ]);
    expect(reply).toMatch(/^Set\..*Tuesday at 2:20 PM.*1 day before and 1 hour before/);
  });

  test.each([
    [TRAIN, 'make that warning an hour before', 'It also rings 1 hour before.'],
    [TRAIN, 'change the warning for the train to 2 hours', 'It also rings 2 hours before.'],
    [TRAIN, 'warn me 10 minutes before instead', 'It also rings 10 minutes before.'],
    [TRAIN, 'delete the train warning', 'It has no warning now.'],
    [TRAIN, 'remove the 5 minute warning', 'has no such warning.'],
    [SURGERY, 'drop the day before warning', 'It also rings 1 hour before.'],
    [SURGERY, 'drop the 24 hour warning', 'It also rings 1 hour before.'],
    [SURGERY, 'change the 1 hour warning to 2 hours', 'It also rings 1 day before and 2 hours before.'],
    [SURGERY, 'no warnings', 'It has no warning now.'],
    [SURGERY, 'drop the warning', 'has several warnings.'],
  ])('after “%s”, “%s”', async (first, second, said) => {
    const { reply, agenda } = await talk([first, second]);
    expect([reply, agenda.length]).toEqual([expect.stringContaining(said), 1]);
  });

  test('an item that is called a warning is still cancelled', async () => {
    expect((await talk(['storm warning tomorrow 5pm', 'cancel the storm warning'])).agenda).toEqual([]);
  });
});

describe('what was counted from a flight', () => {
  const UNKEPT = 'my flight is on friday at 6pm, remind me 3 hours before to leave';

  test.each([
    [['flight friday 6pm', 'leave 3 hours before the flight'], 'the flight is delayed to 8pm'],
    [['flight friday 6pm, remind me to leave 3 hours before'], 'the flight is delayed to 8pm'],
    [['flight friday 6pm, remind me to leave 3 hours before'], 'push the flight back 2 hours'],
  ])('%j: “%s” offers to move it too', async (turns, delay) => {
    const offered = await talk([...turns, delay]);
    expect(offered.reply).toContain('has not moved. Shall I move it by as much?');
    expect(offered.agenda.map((line) => line.slice(-5))).toEqual(['15:00', '20:00']);
    expect((await talk([...turns, delay, 'yes'])).agenda.map((line) => line.slice(-5))).toEqual(['17:00', '20:00']);
  });

  test('it is not itself moved to the flight’s new time', async () => {
    const { reply, agenda } = await talk([UNKEPT, 'the flight is delayed to 8pm']);
    expect([reply, agenda]).toEqual([expect.stringMatching(/^Nothing changed/), [expect.stringMatching(/15:00$/)]]);
  });

  test.each([[['the flight is delayed by 2 hours', 'yes']], [['move leave to 5pm']]])('%j moves it', async (turns) => {
    expect((await talk([UNKEPT, ...turns])).agenda).toEqual([expect.stringMatching(/17:00$/)]);
  });

  test.each([
    [['dentist friday 3pm and call mum thursday 6pm', 'move the dentist to 4pm']],
    [['flight friday 6pm, remind me to leave 3 hours before', 'move leave to 2pm']],
  ])('%j offers nothing more', async (turns) => {
    expect((await talk(turns)).reply).toMatch(/^Moved\.(?!.*not moved)/);
  });
});

test('“the next one” is that of the repeat just spoken of', async () => {
  const { agenda } = await talk(['standup every day at 10', 'bins every friday 7pm', 'move the next one to 8pm']);
  expect(agenda).toEqual(['standup @ 01-13T10:00', 'bins @ 01-15T20:00']);
});

test.each([
  ['hotel check-in Jan 19 at 3pm', 'hotel check-in @ 01-19T15:00'],
  ['hotel check in jan 19 at 3pm', 'hotel check in @ 01-19T15:00'],
  ['dress try-on friday 3pm', 'dress try-on @ 01-15T15:00'],
])('“%s” keeps its whole title', async (text, line) => {
  expect((await talk([text])).agenda).toEqual([line]);
});

test.each(['when is chess club?', 'where is the chess club?'])('“%s” is answered', async (question) => {
  expect((await talk(['chess club every wed 3pm', question])).reply).toMatch(/^“chess club” rings/);
});

test('the hour of “morning” is a setting', async () => {
  expect((await talk(['set my morning to 8'])).reply).toContain('settings');
});
