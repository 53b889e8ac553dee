import { expect, test } from 'vitest';
import { MINUTE, newWorld } from '../support/world';

async function play(language: string, turns: (string | number)[]) {
  const world = await newWorld();
  await world.call('update_settings', { language });
  for (const turn of turns) await (typeof turn === 'number' ? world.pass(turn * MINUTE) : world.say(turn));
  return world;
}

const DROPS = 'Tropfen jeden Tag um 10 Uhr';

test.each([
  [
    'de',
    [DROPS, 'Tonne jeden Freitag 19 Uhr', 'nächstes Mal überspringen'],
    ['Tropfen @ 01-13T10:00', 'Tonne @ 01-22T19:00'],
  ],
  ['de', [DROPS, 'heute keine Tropfen'], ['Tropfen @ 01-14T10:00']],
  ['de', [DROPS, 'Tropfen heute noch nicht'], ['Tropfen @ 01-13T10:00']],
  ['de', ['Flug morgen 16:40', 'morgen nicht'], ['Flug @ 01-14T16:40']],
  ['de', ['Flug morgen 16:40', 'der Flug hat 2 Stunden Verspätung'], ['Flug @ 01-14T18:40']],
  ['de', ['Flug Freitag 16:40', 'erinnere mich am Vortag'], ['Flug @ 01-14T16:40']],
  ['es', ['vuelo mañana 16:40', 'avísame media hora antes'], ['vuelo @ 01-14T16:10']],
  ['es', ['vuelo mañana 16:40', 'han retrasado el vuelo a las 18:00'], ['vuelo @ 01-14T18:00']],
  ['es', ['vuelo mañana 16:40', 'el vuelo se ha retrasado una hora'], ['vuelo @ 01-14T17:40']],
  ['es', ['natación los jueves a las 18:00', 'no mañana'], ['natación @ 01-14T18:00']],
  ['fr', ['piscine tous les jeudis à 18h', 'pas ce jeudi'], ['piscine @ 01-21T18:00']],
  ['fr', ['kiné mardi à 17h45, rappelle-moi la veille'], ['kiné @ 01-18T17:45']],
  ['fr', ['train demain 7h04', 'le train a 20 minutes de retard'], ['train @ 01-14T07:24']],
  [
    'fr',
    ['appeler maman à 9h30', 'lait demain 8h', 11, 'dans 10 minutes'],
    ['appeler maman @ 01-13T09:41', 'lait @ 01-14T08:00'],
  ],
])('%s: %j', async (language, turns, agenda) => {
  expect(await (await play(language, turns)).agenda()).toEqual(agenda);
});

test.each([
  ['de', DROPS, 'habe die Tropfen vergessen', 'ja', 'verpasst'],
  ['es', 'pastilla todos los días a las 10', 'se me olvidó la pastilla', 'sí', 'perdido'],
  ['fr', 'gouttes tous les jours à 10h', 'j’ai oublié de prendre mes gouttes', 'oui', 'manqué'],
])('%s: a forgotten dose is recorded', async (language, repeat, forgotten, yes, missed) => {
  const world = await play(language, [repeat, 120, forgotten]);
  expect(await world.say(yes)).toContain(missed);
  expect(await world.agenda()).toEqual([expect.stringMatching(/@ 01-14T10:00$/)]);
});
