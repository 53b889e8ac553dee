import { beforeEach, expect, test } from 'vitest';
import { toldLately } from '@/components/chat/told';
import { retryBlocked } from '@/lib/features/schedules/change';
import { closeReadingTabs } from '@/lib/features/watches/read-in-tab';
import { setMeta } from '@/lib/store/meta';
import { DAY, HOUR, MINUTE, newWorld, type World } from '../../support/world';
import { add, html, SHOP } from '../schedules/support';

let world: World;
beforeEach(async () => {
  world = await newWorld();
});
const watch = (more = {}) => add(world, 'watch_page', { url: SHOP, ...more });
const redirected = (url) =>
  Object.defineProperties(html('<p id=p>$5</p>'), { redirected: { value: true }, url: { value: url } });

async function statuses(job, ...pages) {
  const seen = [];
  for (const page of pages) {
    world.device.serve = () => (typeof page === 'string' ? html(page) : page());
    seen.push((await job.run()).status);
  }
  return seen.join(' ');
}

test('it rings once as its condition turns true, with what changed, and again after it was false', async () => {
  const job = await watch({ selector: '#p', condition: 'below 100' });
  const prices = [120, 100, 90, 85, 130, 99].map((price) => `<p>Only 3 left</p><p id=p>$${price}</p>`);
  expect(await statuses(job, ...prices)).toBe('quiet quiet ok quiet quiet ok');
  expect(world.device.shown[0]).toMatchObject({
    title: 'Kettle: below 100',
    message: expect.stringContaining('It was “$100”'),
  });
  expect([world.device.shown.length, world.device.onScreen.size]).toEqual([2, 1]);
});

const cafe = (head = '') => `<html><head>${head}</head><body><p>Café ouvert</p></body></html>`;

test.each([
  ['its header', 'text/html; charset="ISO-8859-1"', Buffer.from(cafe(), 'latin1')],
  ['its markup', 'text/html', Buffer.from(cafe('<meta charset=windows-1252>'), 'latin1')],
  ['its header, over its markup', 'text/html; charset=utf-8', Buffer.from(cafe('<meta charset=latin1>'))],
  ['a byte-order mark', 'text/plain', Buffer.from('\uFEFFCafé ouvert', 'utf16le')],
  ['nothing that is known, so UTF-8', 'text/plain; charset=unheard-of', Buffer.from('Café ouvert')],
])('a page’s encoding is told by %s', async (_name, type, bytes) => {
  const job = await watch({ condition: 'says café ouvert' });
  const page = () => new Response(bytes, { headers: { 'content-type': type } });
  expect(await statuses(job, 'Fermé', page)).toBe('quiet ok');
});

test.each([
  ['under $80', '$80.00', '$79.99'],
  ['the price drops below 1,000', 'Now $1,299.50', 'Now $999'],
  ['less than €1000', '1.299,00 €', '999,95\u00a0€'],
  ['below 1000', '1\u202f299 kr', '899 kr'],
  ['under $80', 'Rated 4.5 by 12. Save $20: $95', '<del>$95</del> $75'],
  ['under $80', 'Free shipping! Was $70, now $90', 'Model X200 US$75'],
  ['under $80', '$80<sup>50</sup>', '$79<sup>99</sup>'],
  ['under $80', '$81 120 reviews', '$79 120 reviews'],
  ['says in stock', '<b>$9</b><i>Sold out</i>', '<b>Kettle</b><i>In stock</i>'],
  ['80 or less', '81', '80'],
  ['drops to 80', '81', '80'],
  ['at least 3', '2 seats', '3 seats'],
  ['is above 0', '−2 °C', '0.5 °C'],
  ['says in stock', 'Not in stock', 'In&nbsp;<b>Stock</b>'],
  ['back in stock', 'Email me when back in stock', '3 in stock'],
  ['is available', 'Unavailable', '<button>Available</button>'],
  ['no longer says “sold out”', 'SOLD OUT', 'Buy'],
  ['"closed" disappears', 'Closed', 'Enclosed'],
  ['changes', 'Departs 10:30', 'Departs 10:45'],
])('%s: not at %s, but at %s', async (condition, no, yes) => {
  const job = await watch({ condition });
  expect(job.warning).toBeUndefined();
  expect(await statuses(job, no, yes)).toBe('quiet ok');
});

test('a stray number on a page is no price', async () => {
  const job = await watch({ condition: 'under $80' });
  expect(await statuses(job, '3 reviews', 'Price: 90', 'Price: 70')).toBe('failed quiet ok');
});

test('timestamps, counters and adverts are no change', async () => {
  const page = (n, news = 'Closed') =>
    `<nav>Cart ${n}</nav><div class="ad-slot">Buy thing ${n}</div><h1>Pool</h1><p>${news}</p><aside>Tip ${n}</aside>
     <p>Updated 13 Jan 2027, 09:2${n}</p><p>${n} minutes ago · 1,20${n} views · 09:20:1${n}</p><script>${n}</script><footer>${n}</footer>`;
  const job = await watch();
  expect(await statuses(job, page(1), page(2), page(3, 'Open'), page(4, 'Open'))).toBe('quiet quiet ok quiet');
  expect((await job.runs())[2].result).toBe('Now “Open”. It was “Closed”.');
});

test.each([
  ['a server error', '#p', () => html('<p id=p>$5</p>', { status: 500 }), 'error 500'],
  ['an error page', undefined, () => html('<h1>Something went wrong</h1>'), 'error page'],
  ['a login wall', undefined, () => html('<form>Welcome<input type=password></form>'), 'sign in'],
  ['a login wall with the same tag', 'p', () => html('<p>Members only</p><input type=password>'), 'sign in'],
  ['a redirect to sign in', '#p', () => redirected('https://shop.example/login?next=1'), 'sign in'],
  ['a redirect to another site', '#p', () => redirected('https://other.example/kettle'), 'another page'],
  ['a vanished element', '#p', () => html('<p>$5</p>'), 'missing'],
  ['an empty page', undefined, () => html(''), 'no text'],
  ['a huge page', undefined, () => html('x'.repeat(5_000_001)), 'larger than 5 MB'],
  ['a picture', undefined, () => html('', { headers: { 'content-type': 'image/png' } }), 'can’t read'],
  ['a dead server', undefined, () => Promise.reject(new TypeError('Failed to fetch')), 'couldn’t reach'],
])('%s fails, and is no change', async (_name, selector, trouble, words) => {
  const job = await watch({ selector });
  expect(await statuses(job, '<p id=p>$9</p>', trouble, '<p id=p>$9</p>')).toBe('quiet failed quiet');
  expect([(await job.runs())[1].result, world.titlesShown]).toEqual([expect.stringContaining(words), []]);
});

test('lasting failure is told once, and again only after it has worked', async () => {
  await watch({ when: 'every hour' });
  await world.pass(12 * HOUR);
  expect(world.device.shown).toMatchObject([{ message: expect.stringContaining('couldn’t reach shop.example') }]);
  const { serve } = world.device;
  world.device.serve = () => html('Back');
  await world.pass(HOUR);
  world.device.serve = serve;
  await world.pass(6 * HOUR);
  expect(world.device.shown).toHaveLength(2);
});

test('it keeps a polite interval, and honours Retry-After', async () => {
  world.device.serve = () => html('Same');
  expect((await watch({ when: '* * * * *' })).warning).toContain('every 5 minutes at most');
  await world.pass(12 * MINUTE);
  expect(world.device.requests).toHaveLength(3);
  world.device.serve = () => html('', { status: 429, headers: { 'retry-after': '7200' } });
  await world.pass(2 * HOUR + 5 * MINUTE);
  const [refused, next] = world.device.requests.slice(3);
  expect(next.atMs - refused.atMs).toBe(2 * HOUR);
});

test('the login goes only to a site that was allowed, and a refusal says to allow it', async () => {
  const job = await watch();
  world.device.isSiteAllowed = false;
  expect((await job.run()).result).toContain('Allow that site');
  world.device.isSiteAllowed = true;
  await job.run();
  expect(world.device.requests.map(({ credentials }) => credentials)).toEqual(['omit', 'include']);
});

test('once its site is allowed, a new watch shows in the chat what it found, instead of the refusal', async () => {
  const told = async () => (await toldLately(5)).map(({ run }) => run.result);
  Object.assign(world.device, { isSiteAllowed: false, tabs: [{ id: 1, url: SHOP }] });
  world.device.serve = () => Promise.reject(new TypeError('Failed to fetch'));
  await world.say('tell me when this is under $80');
  await world.settle();
  expect(await told()).toEqual([expect.stringContaining('Allow that site')]);

  Object.assign(world.device, { isSiteAllowed: true, serve: () => html('<p>$95</p>') });
  await world.engine.write(retryBlocked);
  await world.settle();
  expect(await told()).toEqual([expect.stringContaining('$95')]);
  await world.pass(2 * HOUR);
  expect([(await told()).length, world.titlesShown]).toEqual([1, []]);
});

test('a page that needs scripts is read in a tab, which is closed, also after a kill', async () => {
  const shown = (price) => ({ url: SHOP, html: `<html><body><p id=p>${price}</p></body></html>` });
  world.device.rendered = [undefined, shown('Loading…'), shown('$0'), shown('$70')];
  const job = await watch({ selector: '#p', condition: 'under $80' });
  world.device.serve = () => html('<p id=p></p><script src=app.js></script>');
  expect([await job.run(), world.device.tabs]).toEqual([{ status: 'ok', result: 'It is $70.' }, []]);

  world.device.tabs = [
    { id: 1, url: SHOP },
    { id: 2, url: 'https://mail.example/' },
  ];
  await setMeta('readingTabs', [
    { id: 1, url: SHOP },
    { id: 2, url: SHOP },
  ]);
  await closeReadingTabs(world.engine.device);
  expect(world.device.tabs.map(({ id }) => id)).toEqual([2]);
});

test.each([
  ['tell me when this is under $80', 'under $80', 'every hour'],
  ['when it says in stock', 'says in stock', 'every hour'],
  ['let me know when the price drops below 80, every 30 minutes', 'drops below 80', 'every 30 minutes'],
  ['watch this page', 'any change', 'every hour'],
  ['Tell me when this page changes.', 'any change', 'every hour'],
  [`watch ${SHOP} until it is back in stock`, 'back in stock', 'every hour'],
])('“%s” makes a watch, which looks at once', async (text, condition, when) => {
  world.device.tabs = [{ id: 1, url: SHOP }];
  world.device.serve = () => html('$90');
  expect(await world.say(text)).toMatch(/^Watching/);
  await world.settle();
  expect((await world.call('list_schedules', {})).schedules).toMatchObject([{ title: `Kettle: ${condition}`, when }]);
  expect(world.device.requests).toHaveLength(1);
});

test('bad input is refused, and a sentence says that it needs a model', async () => {
  await expect(watch({ url: 'file:///notes.txt' })).rejects.toThrow('url: ');
  await expect(watch({ selector: 'p[' })).rejects.toThrow('selector: ');
  expect(await world.say('watch this page')).toContain('Open the web page');
  await world.pass(DAY);
  expect(world.device.requests).toEqual([]);
  expect((await watch({ condition: 'the tour comes to Leeds' })).warning).toContain('needs a model');
});

test('a quoted sentence gets no second full stop', async () => {
  const job = await watch();
  await statuses(job, '<p>Notices</p>', '<p>Notices</p><p>We are open.</p>');
  expect((await job.runs()).at(-1).result).toBe('New: “We are open.”');
});
