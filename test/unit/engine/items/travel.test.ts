import { beforeEach, expect, test } from 'vitest';
import { getMeta } from '@/lib/store/meta';
import { HOUR, newWorld, type World } from '../../support/world';

let world: World;
beforeEach(async () => {
  world = await newWorld();
});

async function flyTo(zone, hours) {
  world.device.zone = zone;
  await world.jump(hours * HOUR);
}

test('going west, a dose that rang already does not ring again that day', async () => {
  await world.say('pill every day at 10am');
  await world.pass(HOUR);
  await flyTo('America/Los_Angeles', 1);
  await world.pass(12 * HOUR);
  expect([world.device.shown.length, await world.agenda()]).toEqual([1, ['pill @ 01-14T10:00']]);
});

test('going east, a dose whose time has passed there rings at once', async () => {
  await world.say('pill every day at 6pm');
  await flyTo('Europe/Berlin', 4);
  expect(world.device.shown).toMatchObject([{ message: 'Was due today at 6:00 PM' }]);
  expect(await world.agenda()).toEqual(['pill @ 01-14T18:00']);
});

test('a repeat in a named zone stays there', async () => {
  await world.say('standup every day at 11am ET');
  await flyTo('Europe/Berlin', 1);
  expect(await world.agenda()).toEqual(['standup @ 01-13T17:00']);
});

test('one-off reminders keep their moment, and only those set by the local clock are offered the move', async () => {
  await world.say('dinner friday 7pm, warn me an hour before');
  await world.say('webinar friday 3pm ET');
  await world.say('check the oven in 30 hours');
  await flyTo('Europe/London', 7);
  const kept = ['check the oven @ 01-14T20:20', 'webinar @ 01-15T20:00'];
  expect(await world.agenda()).toEqual([...kept, 'dinner @ 01-15T23:00']);
  expect(await getMeta('travel')).toEqual({
    fromZone: 'America/New_York',
    toZone: 'Europe/London',
    count: 1,
    soonestIds: [expect.any(String)],
  });

  await world.call('answer_travel', { move: true });
  expect(await world.agenda()).toEqual([kept[0], 'dinner @ 01-15T18:00', kept[1]]);
  expect(await getMeta('travel')).toBeUndefined();
});

test('the offer goes when the user is home again', async () => {
  await world.say('dinner friday 7pm');
  await flyTo('Europe/London', 7);
  await flyTo('America/New_York', 7);
  expect([await getMeta('travel'), await world.agenda()]).toEqual([undefined, ['dinner @ 01-15T19:00']]);
});

test('hours counted from the last dose are elapsed time, wherever the user is', async () => {
  await world.say('painkiller every! 6 hours starting at 3pm');
  await flyTo('Europe/Berlin', 1);
  expect([world.device.shown, await world.agenda()]).toEqual([[], ['painkiller @ 01-13T21:00']]);
});

test('a repeat that waited for its answer during the flight out follows the user home', async () => {
  await world.say('stretch every! 3 days at 10am starting today');
  await world.pass(HOUR);
  await flyTo('Europe/Berlin', 7);
  await world.say('done');
  await flyTo('America/New_York', 7);
  expect(await world.agenda()).toEqual(['stretch @ 01-16T10:00']);
});
