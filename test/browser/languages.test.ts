import { expect, test } from 'vitest';
import { byRole, waitForFocus, waitForText } from './support/controls';
import { launch } from './support/launch';
import { openTitles } from './support/timers';
import { eventually } from './support/until';

const MAIN = byRole('main');

test.each([
  {
    language: 'de',
    typed: 'Tee in drei Sekunden',
    title: 'Tee',
    welcome: 'Bellhop ist bereit',
    box: 'Nachricht an Bellhop',
    preview: 'in weniger als 1 Minute',
    set: 'Gestellt. „Tee“ klingelt heute um',
    done: 'Erledigt',
  },
  {
    language: 'es',
    typed: 'pastilla dentro de tres segundos',
    title: 'pastilla',
    welcome: 'Bellhop está listo',
    box: 'Mensaje para Bellhop',
    preview: 'en menos de un minuto',
    set: 'Listo. «pastilla» sonará hoy a la',
    done: 'Hecho',
  },
  {
    language: 'fr',
    typed: 'tisane dans trois secondes',
    title: 'tisane',
    welcome: 'Bellhop est prêt',
    box: 'Message à Bellhop',
    preview: 'dans moins d’une minute',
    set: 'C’est noté. « tisane » sonnera aujourd’hui à',
    done: 'Fait',
  },
])('a browser in $language goes from typing to ringing', async ({ language, typed, title, ...words }) => {
  const { browser, daemon } = await launch({ args: [`--accept-lang=${language}`] });
  await waitForText(await browser.waitForTab('welcome.html'), MAIN, words.welcome);
  const popup = await browser.openPopup();
  await waitForFocus(popup, byRole('textbox', words.box));
  expect(await popup.evaluate(() => document.documentElement.lang)).toBe(language);
  await popup.keyboard.type(typed);
  await waitForText(popup, MAIN, words.preview);
  await popup.keyboard.press('Enter');
  await waitForText(popup, MAIN, words.set);
  await popup.close();
  await daemon.pressButton(await daemon.waitFor(title), words.done);
  await eventually(async () => expect(await openTitles(browser)).toEqual([]));
});

test('the setting changes open pages at once, and leaves the dashboard English', async () => {
  const { browser } = await launch({ timeZone: 'Europe/London' });
  const welcome = await browser.waitForTab('welcome.html');
  await browser.call('create_timer', { title: 'tea', pings: [{ at: '2099-03-02T12:00:00Z' }] });
  const settings = await browser.openPage('options.html');
  await settings.locator(byRole('combobox', 'Language')).fill('fr');
  await settings.goto(browser.url('options.html#agenda'));
  await waitForText(settings, MAIN, 'Mon, Mar 2, 2099');
  await welcome.bringToFront();
  await waitForText(welcome, MAIN, 'Bellhop est prêt');
});
