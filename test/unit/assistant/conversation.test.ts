import { beforeEach, describe, expect, test } from 'vitest';
import { apply } from '@/lib/engine/commands/apply';
import { DAY, HOUR, MINUTE, newWorld, SECOND, type World } from '../support/world';

let world: World;
beforeEach(async () => {
  world = await newWorld();
});

async function talk(...texts: string[]) {
  let reply = '';
  for (const text of texts) reply = await world.say(text);
  return reply;
}

describe('setting', () => {
  test.each([
    ['call mum in 20 minutes', 'Set. “call mum” rings today at 9:40 AM, in about 20 minutes.'],
    ['pasta timer 9 min', 'Set. “pasta” runs for 9 minutes, and ends today at 9:29 AM.'],
    ['follow up with Dana friday 3pm', 'Set. “follow up with Dana” rings on Friday at 3:00 PM, in 2 days.'],
    ['gym every monday at 7am', /every Monday at 7:00 AM\. Next: on Monday at 7:00 AM; on Mon, Jan 25 at 7:00 AM; /],
    [
      'pay the fine tomorrow, urgent, keep nagging me every 5 minutes',
      /every 5 minutes until you answer\. It is urgent/,
    ],
  ])('"%s"', async (text, reply) => {
    expect(await world.say(text)).toMatch(reply);
  });

  test('reports the ids that it stored', async () => {
    const { changed } = await world.call('say', { text: 'eggs 7 minutes and toast 3' });
    expect(await world.agenda()).toEqual(['toast @ 01-13T09:23', 'eggs @ 01-13T09:27']);
    expect(changed.sort()).toEqual((await world.timers()).map(({ id }) => id).sort());
  });

  test('rings a countdown’s step, its warning and its end', async () => {
    await world.say('20 minute timer, flip at 10, and tell me when 2 minutes are left');
    await world.pass(HOUR);
    expect(world.device.shown.map(({ message }) => message)).toEqual([
      'flip\n10 minutes left',
      '2 minutes left',
      'Time’s up',
    ]);
    expect(world.device.sounds).toEqual([0, 0, 120]);
  });

  test('moves a flight’s warnings with it', async () => {
    await talk('flight friday 6pm, warn me a day and 2 hours before', 'move it to saturday');
    await world.pass(5 * DAY);
    expect((await world.history()).map(({ dueAt }) => dueAt.slice(5, 16))).toEqual([
      '01-16T18:00',
      '01-16T16:00',
      '01-15T18:00',
    ]);
  });

  test('does not confirm a warning that is already too late', async () => {
    const reply = await world.say('train at 10am, warn me 2 hours before');
    expect(reply).toContain('too late');
    expect(reply).not.toContain('also rings');
  });

  test('takes another reading, or leaves time words as text', async () => {
    await world.say('call the bank tomorrow at 2', { alternative: 0 });
    await world.say('watch friday at 8pm', { plain: [{ start: 6, end: 12 }] });
    expect(await world.agenda()).toEqual(['watch friday @ 01-13T20:00', 'call the bank @ 01-14T02:00']);
  });
});

describe('what is missing is asked for', () => {
  test.each([
    ['remind me to buy stamps', 'When should “buy stamps” ring?', 'tomorrow at 4', 'buy stamps @ 01-14T16:00'],
    ['set a timer', 'How long should it run?', '10', 'Timer @ 01-13T09:30'],
    ['remind me to call Al yesterday at 3pm', 'which has passed', 'tomorrow', 'call Al @ 01-14T15:00'],
    ['remind me to pay rent on feb 30', 'I couldn’t read “on feb 30”', 'feb 28', 'pay rent @ 02-28T09:00'],
    ['call Al tomorrow at 25:00', 'at 25:00”, so nothing is set', 'tomorrow 3pm', 'call Al @ 01-14T15:00'],
  ])('"%s"', async (request, question, answer, stored) => {
    expect(await world.call('say', { text: request })).toEqual({
      reply: expect.stringContaining(question),
      changed: [],
    });
    await world.startWorker();
    await world.say(answer);
    expect(await world.agenda()).toEqual([stored]);
  });

  test.each(['never mind', 'no', 'cancel'])('"%s" drops the question and nothing else', async (text) => {
    expect(await talk('dentist friday 3pm', 'remind me to buy stamps', text)).toBe('All right, nothing changed.');
    expect(await world.agenda()).toEqual(['dentist @ 01-15T15:00']);
  });

  test('a new request replaces the question', async () => {
    await talk('remind me to buy stamps', 'tea 4 min');
    expect(await world.agenda()).toEqual(['tea @ 01-13T09:24']);
  });

  test('an old question is not answered by accident', async () => {
    await world.say('remind me to buy stamps');
    await world.pass(2 * HOUR);
    await world.say('10 minutes');
    expect(await world.timers()).toMatchObject([{ title: 'Timer' }]);
  });
});

describe('commands', () => {
  test.each([
    [['dentist friday 3pm', 'actually make it 6'], ['dentist @ 01-15T18:00']],
    [['dentist friday 3pm', 'what time is it?', 'move it to thursday'], ['dentist @ 01-14T15:00']],
    [['dentist friday 3pm', 'reschedule the dentist', 'monday at 11'], ['dentist @ 01-18T11:00']],
    [['dentist friday 3pm', 'push it back an hour'], ['dentist @ 01-15T16:00']],
    [['dentist friday 3pm', 'rename it to Dr Amin'], ['Dr Amin @ 01-15T15:00']],
    [['dentist friday 3pm', 'done with the dentist'], []],
    [['pasta 9 min', 'actually make it 6'], ['pasta @ 01-13T09:26']],
    [['pasta 9 min', 'add 2 minutes', 'take 5 minutes off the pasta timer'], ['pasta @ 01-13T09:26']],
    [['timer 10 min', 'timer 5 min', 'cancel the 10 minute one'], ['Timer @ 01-13T09:25']],
    [['pasta 9 min', 'dentist friday 3pm', 'cancel all timers'], ['dentist @ 01-15T15:00']],
    [['pasta 9 min', 'dentist friday 3pm', 'cancel all'], []],
    [
      ['pasta 9 min', 'dentist friday 3pm', 'cancel all', 'undo'],
      ['pasta @ 01-13T09:29', 'dentist @ 01-15T15:00'],
    ],
    [['wake me at 7am', 'pill at 8pm', 'cancel all alarms'], ['pill @ 01-13T20:00']],
    [['call Al at 5pm', 'call Bo at 6pm', 'what’s on today?', 'cancel the second one'], ['call Al @ 01-13T17:00']],
  ])('%j', async (texts, agenda) => {
    await talk(...texts);
    expect(await world.agenda()).toEqual(agenda);
  });

  test('a correction straight after setting a repeat changes all of it', async () => {
    await talk('walk every day at 6pm', 'actually make it 7');
    await world.pass(DAY);
    expect(await world.agenda()).toEqual(['walk @ 01-14T19:00']);
  });

  test('a paused countdown keeps its time, and the answer to "how long" is exact', async () => {
    await world.say('pasta 9 min');
    await world.pass(150 * SECOND);
    await world.say('pause');
    await world.pass(30 * MINUTE);
    expect(await world.timers()).toMatchObject([{ status: 'paused', secondsLeft: 390 }]);
    await world.say('resume');
    expect(await world.say('how long is left?')).toBe(
      '“pasta” has 6 minutes 30 seconds left, and ends today at 9:59 AM.',
    );
    expect(await world.say('restart it')).toContain('runs for 9 minutes');
  });

  test('taking off more than is left changes nothing', async () => {
    expect(await talk('pasta 9 min', 'take off 10 minutes')).toContain('isn’t that much time left');
    expect(await world.agenda()).toEqual(['pasta @ 01-13T09:29']);
  });

  test('"stop" ends a ringing countdown, but does not mark a pill as taken', async () => {
    await talk('pasta 9 min', 'urgent: pill in 9 minutes');
    await world.pass(9 * MINUTE);
    await world.say('stop');
    expect([world.device.isAlarmSounding, await world.agenda()]).toEqual([false, ['pill @ 01-13T09:29']]);
  });

  test('"done" is about what rang since, not what was last spoken of', async () => {
    await talk('pill in 5 minutes', 'dentist friday 3pm');
    await world.pass(5 * MINUTE);
    await world.say('done');
    expect(await world.agenda()).toEqual(['dentist @ 01-15T15:00']);
  });
});

describe('it never guesses', () => {
  beforeEach(() => talk('call Olga at 5pm', 'call Pete at 6pm'));

  test.each(['the Olga one', 'the first one', '1', 'the 5pm one'])('two matches, then "%s"', async (answer) => {
    expect(await world.say('cancel the call')).toContain('1. “call Olga”, today at 5:00 PM\n2. “call Pete”');
    expect(await world.timers()).toHaveLength(2);
    await world.say(answer);
    expect(await world.agenda()).toEqual(['call Pete @ 01-13T18:00']);
  });

  test.each([
    ['yes', 1],
    ['no', 2],
  ])('a misspelling, then "%s"', async (answer, left) => {
    expect(await world.say('cancel call Olha')).toContain('Do you mean “call Olga”');
    await world.say(answer);
    expect(await world.timers()).toHaveLength(left);
  });

  test('another name is no match', async () => {
    expect(await world.call('say', { text: 'cancel call Bob' })).toMatchObject({ changed: [] });
  });

  test('"cancel it" twice does not go on to another timer', async () => {
    expect(await talk('cancel it', 'cancel it')).toContain('Do you mean');
    expect(await world.timers()).toHaveLength(1);
  });

  test.each([
    ['who wrote Hamlet?', 'I can’t answer “who wrote Hamlet?”'],
    ['help', 'I can set'],
    ['it rained on friday', 'I read “on friday”, but not what should happen then'],
    ['summarise the article', 'I found no time in “summarise the article”'],
    ['purple elephants are great', 'I didn’t understand “purple elephants are great”'],
  ])('"%s" sets nothing, and the reply says why', async (text, reply) => {
    expect(await world.call('say', { text })).toEqual({ reply: expect.stringContaining(reply), changed: [] });
  });
});

describe('questions', () => {
  test.each([
    ['what’s on today?', 'You have 2 items:\n1. “pill”, today at 10:00 AM\n2. “call Al”, today at 5:00 PM'],
    [
      'what do I have on friday?',
      'You have 2 items:\n1. “pill”, on Friday at 10:00 AM\n2. “dentist”, on Friday at 3:00 PM',
    ],
    ['when is the dentist?', /“dentist” rings .*Friday at 3:00 PM/],
    ['what’s overdue?', 'Nothing is overdue.'],
    ['what time is it in Tokyo?', 'It’s 11:20 PM on Wednesday, January 13, 2027 in Tokyo.'],
    [
      'what is 3pm London time in Los Angeles?',
      '3:00 PM in London is 7:00 AM on Wednesday, January 13, 2027 in Los Angeles.',
    ],
    ['how many days until 14 March?', '60 days until Sunday, March 14, 2027.'],
    ['what day of the week is July 4?', 'That is Sunday, July 4, 2027.'],
  ])('"%s"', async (text, reply) => {
    expect(await talk('pill every day at 10am', 'call Al at 5pm', 'dentist friday 3pm', text)).toMatch(reply);
  });

  test('"did I take my pill?" tells each day’s fate', async () => {
    await world.say('take my pill every day at 10am');
    const ask = () => world.say('did I take my pill?');
    await world.pass(HOUR);
    expect(await ask()).toBe('“take my pill”, due today at 10:00 AM: not marked done.');
    await world.say('snooze');
    expect(await ask()).toContain('not marked done; it rings today at 10:30 AM');
    await world.pass(15 * MINUTE);
    await world.say('done');
    expect(await ask()).toBe('“take my pill”, due today at 10:00 AM: marked done today at 10:35 AM.');
    await world.pass(DAY);
    await world.say('skip it');
    expect(await ask()).toBe('“take my pill”, due today at 10:00 AM: skipped, not marked done.');
    expect(await world.say('did I take my pill yesterday?')).toContain('marked done yesterday at 10:35 AM');
  });

  test('saying "done" twice asks before ticking off the next dose', async () => {
    await world.say('pill every day at 10am');
    await world.pass(HOUR);
    expect(await talk('done', 'done')).toBe(
      '“pill” isn’t due until tomorrow at 10:00 AM. Mark that one done? Say “yes” if so.',
    );
    expect(await world.agenda()).toEqual(['pill @ 01-14T10:00']);
  });
});

test('a question about a name that very many items have gives their count, and the soonest', async () => {
  const world = await newWorld();
  const commands = Array.from({ length: 230 }, (_, index) => ({
    type: 'create',
    kind: 'reminder',
    title: `${index % 10 ? 'call Dana' : 'pay Olga'} ${index}`,
    when: { inSeconds: 3600 * (300 - index) },
  }));
  await world.engine.write((present) => apply(commands, present));
  const reply = await world.say('do I have anything about Dana?');
  expect(reply).toContain('207');
  expect(reply).toMatch(/1\. “call Dana 229”.*\n2\. “call Dana 228”/);
});
