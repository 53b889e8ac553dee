import { beforeEach, describe, expect, test } from 'vitest';
import { getMeta } from '@/lib/store/meta';
import { HOUR, MINUTE, newWorld, SECOND, type World } from '../../support/world';

let world: World;
beforeEach(async () => {
  world = await newWorld();
});

async function lags() {
  return (await world.history()).map(({ lagMs }) => lagMs / SECOND).reverse();
}

async function keepTyping(seconds) {
  for (let second = 0; second < seconds; second++) {
    await world.call('note_typing', {});
    await world.pass(SECOND);
  }
}

describe('typing', () => {
  test('holds a normal ping until a pause, but not a critical one', async () => {
    await world.set('normal', 2 * SECOND);
    await world.set('critical', 2 * SECOND, { priority: 'critical' });
    await keepTyping(5);
    await world.pass(MINUTE);
    expect([world.titlesShown, await lags()]).toEqual([
      ['critical', 'normal'],
      [0, 5],
    ]);
  });

  test.each([
    [undefined, 20],
    [0, 0],
    [7, 7],
    [40, 40],
  ])('with a limit of %s holds it for %i s', async (deferMaxSeconds, lag) => {
    await world.set('normal', SECOND, { deferMaxSeconds });
    await keepTyping(50);
    expect(await lags()).toEqual([lag]);
  });

  test('ends when the message is sent', async () => {
    await world.set('normal', SECOND);
    await keepTyping(2);
    await world.say('what time is it');
    expect(world.titlesShown).toEqual(['normal']);
  });
});

describe('focus', () => {
  test('holds vague times, interval repeats and nags, but not a stated time', async () => {
    await world.say('call mum at 9:30, keep nagging me every 10 minutes');
    await world.say('stretch every 45 minutes');
    await world.say('buy milk this afternoon');
    await world.call('set_focus', { until: world.in(6 * HOUR) });
    await world.pass(6 * HOUR - 1);
    expect([world.titlesShown, await lags()]).toEqual([['call mum'], [20]]);
    await world.pass(1);
    expect(world.titlesShown.sort()).toEqual(['buy milk', 'call mum', 'call mum', 'stretch']);
  });

  test('lets go at once when it is ended early', async () => {
    await world.set('normal', MINUTE);
    await world.call('set_focus', { until: world.in(HOUR) });
    await world.pass(10 * MINUTE);
    await world.call('set_focus', { until: null });
    expect(await lags()).toEqual([540]);
  });

  test('outlives the worker, and so does a limit', async () => {
    await world.set('limited', MINUTE, { deferMaxSeconds: 300 });
    await world.call('set_focus', { until: world.in(HOUR) });
    await world.pass(2 * MINUTE);
    await world.startWorker();
    await world.pass(HOUR);
    expect(await lags()).toEqual([300]);
  });

  test('does not let a ping expire while it waits', async () => {
    await world.set('bus', MINUTE, { expiresAt: world.in(5 * MINUTE) });
    await world.call('set_focus', { until: world.in(HOUR) });
    await world.pass(2 * MINUTE);
    await world.jump(3 * MINUTE + SECOND);
    expect(world.titlesShown).toEqual(['bus']);
  });

  test('rings nothing early if the clock is set back while a ping waits', async () => {
    await world.set('normal', MINUTE);
    await world.call('set_focus', { until: world.in(HOUR) });
    await world.pass(2 * MINUTE);
    await world.jump(-HOUR);
    await world.call('set_focus', { until: null });
    expect(world.titlesShown).toEqual([]);
    await world.pass(HOUR);
    expect(await lags()).toEqual([0]);
  });

  test.each(['focus for 50 minutes', 'Do not disturb until 10:10', 'I need to focus for the next 50 min.', 'focus 50'])(
    '"%s" holds pings, and rings at its end',
    async (text) => {
      await world.set('normal', MINUTE);
      expect(await world.say(text)).toContain('Focus is on, and ends today at 10:10 AM.');
      await world.pass(HOUR);
      expect([world.titlesShown, await lags()]).toEqual([
        ['normal', 'Focus'],
        [49 * 60, 0],
      ]);
    },
  );

  test.each(['stop focusing', 'focus off', 'undo'])('"%s" ends it with its countdown', async (text) => {
    await world.set('normal', MINUTE);
    await world.say('focus for an hour');
    await world.pass(5 * MINUTE);
    await world.say(text);
    expect([world.titlesShown, await world.agenda()]).toEqual([['normal'], ['normal @ 01-13T09:21']]);
  });

  test.each(['focus group tomorrow at 3', 'focus on the report at 4pm', 'focus in 10 minutes'])(
    '"%s" is a reminder',
    async (text) => {
      expect(await world.say(text)).toMatch(/^Set\./);
      expect(await getMeta('focus')).toBeUndefined();
    },
  );
});

test('quiet hours hold an interval repeat across midnight, but not the pill', async () => {
  await world.call('update_settings', { quietHours: { from: 22 * 60, to: 7 * 60 } });
  await world.passUntil('2027-01-13T21:30:00-05:00');
  await world.say('pill every day at 22:30');
  await world.say('drink water every hour');
  await world.passUntil('2027-01-14T07:00:00-05:00');
  const shown = world.device.shown.map(({ title, atMs }) => `${title} ${new Date(atMs).toISOString().slice(11, 19)}`);
  expect(shown).toEqual(['pill 03:30:20', 'drink water 12:00:00']);
});

describe('speech', () => {
  const REPLY = ['Hello.', expect.stringMatching(/^I can set reminders/)];

  test('is for answers to the microphone, unless the settings say otherwise', async () => {
    await world.say('hello');
    expect(world.device.spoken).toEqual([]);
    await world.say('hello', { spoken: true });
    await world.listen();
    expect(world.device.spoken).toEqual(REPLY);
  });

  test('is cut by a critical ping and resumed, while a normal ping waits for its end', async () => {
    await world.set('normal', SECOND);
    await world.set('critical', 2 * SECOND, { priority: 'critical' });
    await world.say('hello', { spoken: true });
    await world.pass(5 * SECOND);
    expect(world.titlesShown).toEqual(['critical']);
    await world.listen();
    const due = 'Due today at 9:20 AM';
    expect(world.device.spoken).toEqual([REPLY[0], 'critical', due, ...REPLY, 'normal', due]);
    expect(world.titlesShown).toEqual(['critical', 'normal']);
  });

  test('holds a normal ping no longer than its limit, also if the worker dies', async () => {
    await world.set('normal', SECOND);
    await world.say('hello', { spoken: true });
    await world.pass(5 * SECOND);
    await world.startWorker();
    await world.pass(MINUTE);
    expect(await lags()).toEqual([20]);
  });

  test('is dropped once it is stale', async () => {
    await world.say('hello', { spoken: true });
    await world.jump(HOUR);
    expect([world.device.speaking, world.device.plan.isWatching]).toEqual([undefined, false]);
  });

  test('is silenced by presenting mode', async () => {
    await world.say('hello', { spoken: true });
    await world.call('set_presenting', { on: true });
    await world.set('secret', 0, { priority: 'critical' });
    expect([world.device.speaking, world.device.spoken]).toEqual([undefined, [REPLY[0]]]);
  });

  test('without a voice holds nothing back', async () => {
    await world.say('hello', { spoken: true });
    world.device.speaking.end(false);
    await world.say('hello', { spoken: true });
    await world.set('normal', 0);
    expect([(await getMeta('speech')).hasNoVoice, world.titlesShown]).toEqual([true, ['normal']]);
  });
});

test('"cancel deep work" without focus cancels the reminder of that name', async () => {
  await world.set('deep work', 90 * MINUTE);
  await world.say('cancel deep work');
  expect(await world.timers()).toEqual([]);
});

test.each([
  ['stop focus', []],
  ['focus for 20 minutes', [1200]],
])('"%s" answers the end of the last focus', async (text, clocks) => {
  await world.say('focus for 10 minutes');
  await world.pass(10 * MINUTE);
  await world.say(text);
  expect([world.device.onScreen.size, (await world.timers()).map(({ secondsLeft }) => secondsLeft)]).toEqual([
    0,
    clocks,
  ]);
});

test('quiet hours hold no dose that is counted in hours', async () => {
  await world.call('update_settings', { quietHours: { from: 22 * 60, to: 7 * 60 } });
  await world.say('eye drops every 6 hours for 3 days');
  await world.pass(19 * HOUR);
  expect(await lags()).toEqual([0, 0, 20]);
});

test('a shared notification names a warning first', async () => {
  for (const title of 'abcdef') await world.call('add_item', { title, when: 'today 3pm' });
  await world.call('add_item', { title: 'vet', when: 'today 3:30pm', warnings: [{ seconds: 1800 }] });
  await world.pass(5 * HOUR + 41 * MINUTE);
  expect(world.device.shown.at(-1).message).toMatch(/^vet, ., ., ., . and 2 more/);
});
