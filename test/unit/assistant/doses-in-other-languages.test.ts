import { expect, test } from 'vitest';
import { HOUR, newWorld } from '../support/world';

/** On a Monday morning. */
async function worldIn(language: string) {
  const world = await newWorld('2027-03-01T08:05:00+01:00', 'Europe/Berlin');
  await world.call('update_settings', { language });
  return world;
}

test.each([
  ['fr', 'gouttes matin, midi et soir pendant 10 jours', '« gouttes » sonne tous les jours à 09:00, 12:00 et 18:00'],
  ['fr', 'gouttes matin midi soir', 'tous les jours à 09:00, 12:00 et 18:00'],
  ['fr', 'gouttes à midi et le soir', 'tous les jours à 12:00 et 18:00'],
  ['es', 'gotas mañana y noche', 'todos los días a las 09:00 y'],
  ['es', 'llamar mañana, por la tarde', 'mañana a las 15:00'],
  ['de', 'Tropfen früh, mittags und abends', '„Tropfen“ klingelt jeden Tag um 09:00 Uhr, 12:00 Uhr und 18:00 Uhr'],
  ['de', 'Tropfen morgens und abends um 8 Uhr', 'jeden Tag um 08:00 Uhr und 20:00 Uhr'],
  ['de', 'Tropfen morgen, mittags', 'morgen um 12:00'],
])('%s: “%s”', async (language, text, reply) => {
  const world = await worldIn(language);
  world.device.locale = language;
  expect((await world.say(text)).replace(/\s/g, ' ')).toContain(reply);
});

test.each([
  ['fr', 'gouttes tous les jours à 8h et le soir'],
  ['de', 'Tropfen täglich morgens und um 20 Uhr'],
  ['de', 'Tropfen morgens, mittags und abends um 8'],
  ['de', 'Tropfen täglich zum Frühstück und Abendessen'],
  ['es', 'gotas todos los días en el desayuno, comida y cena'],
])('%s: “%s” is asked about, since a dose would be lost', async (language, text) => {
  const world = await worldIn(language);
  await world.say(text);
  expect(await world.agenda()).toEqual([]);
});

test.each([
  ['de', 'Tropfen jeden Tag um 9 Uhr', 'hat sie am Montag ihre Tropfen bekommen?', 'als erledigt markiert'],
  ['es', 'gotas cada día a las 9:00', '¿le di las gotas ayer?', 'marcado como hecho'],
  ['fr', 'gouttes tous les jours à 9h', 'est-ce qu’il a eu ses gouttes hier matin ?', 'marqué comme fait'],
])('%s: after “%s”, “%s” is answered from the record', async (language, setting, question, outcome) => {
  const world = await worldIn(language);
  await world.say(setting);
  await world.pass(HOUR);
  await world.say('done');
  await world.pass(26 * HOUR);
  const reply = await world.say(question);
  expect(reply).toContain(outcome);
  expect(reply).toMatch(/9:05/);
});

test.each(['une heure avant le déjeuner', 'deux heures après le petit déjeuner'])(
  'fr: “%s” is no second dose',
  async (note) => {
    const world = await worldIn('fr');
    expect(await world.say(`comprimé tous les jours à 11h, ${note}`)).not.toMatch(/1[34]:00/);
  },
);
