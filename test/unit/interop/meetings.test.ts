import { beforeEach, expect, test } from 'vitest';
import { pressButton } from '@/lib/browser/events/notice-actions';
import { db } from '@/lib/store/database';
import { HOUR, MINUTE, newWorld, type World } from '../support/world';
import { alarm, calendar, event } from './calendars';

let world: World;
beforeEach(async () => {
  world = await newWorld();
});

const AT_TWO = 'DTSTART:20270113T190000Z | DTEND:20270113T200000Z';
const ZOOM = 'https://acme.zoom.us/j/123?pwd=x';
const MEET = 'https://meet.google.com/abc-defg-hij';
const TEAMS = 'https://teams.microsoft.com/l/meetup-join/19%3am/0?context=%7b%7d';
const OWN = 'https://talk.example/r/7';
const safeLink = (url) => `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(url)}&data=1`;

const take = (text: string, more = {}) => world.call('import_data', { name: 'a.ics', text, ...more });
async function meeting(lines: string, heading = 'PRODID:x') {
  await take(calendar(heading, event(`UID:1 | ${lines} | SUMMARY:Review | ${AT_TWO}`)));
  return (await db.timers.toArray())[0];
}

test.each([
  [`LOCATION:${ZOOM} | X-GOOGLE-CONFERENCE:${MEET}`, ZOOM],
  [`LOCATION:${OWN}`, OWN],
  [`X-GOOGLE-CONFERENCE:${MEET} | URL:https://wiki.example/review`, MEET],
  [`X-MICROSOFT-SKYPETEAMSMEETINGURL:${TEAMS}`, TEAMS],
  [`CONFERENCE;FEATURE=PHONE:tel:+1555 | CONFERENCE;FEATURE=CHAT:${OWN}0 | CONFERENCE;FEATURE=AUDIO,VIDEO:${OWN}`, OWN],
  [`DESCRIPTION:Need help?<https://aka.ms/JoinTeamsMeeting>\\nJoin the meeting now<${safeLink(TEAMS)}>`, TEAMS],
  [`DESCRIPTION:Find your number: https://acme.zoom.us/u/abc\\nOr (${ZOOM}).`, ZOOM],
  [`DESCRIPTION:<a href="https://www.google.com/url?q=${encodeURIComponent(ZOOM)}&amp\\;sa=D">here</a>`, ZOOM],
  [`DESCRIPTION:Meeting notes: https://wiki.example/a\\nJoin the call:\\n${OWN}`, OWN],
  [`DESCRIPTION:Join<${safeLink(OWN)}>`, safeLink(OWN)],
  [`LOCATION:https://maps.app.goo.gl/x | DESCRIPTION:<a href="${OWN}">Join</a>`, OWN],
])('%s joins %s', async (lines, url) => {
  expect((await meeting(lines)).page).toEqual({ url, isCall: true });
});

test.each([
  'DESCRIPTION:Agenda for the call: https://wiki.example/a',
  'DESCRIPTION:See https://zoom.us.other.example/pricing',
  'LOCATION:https://www.google.com/maps/place/x',
  'CONFERENCE:javascript:alert(1) | LOCATION:file:///notes.txt',
])('%s has no call', async (lines) => {
  expect((await meeting(lines)).page).toBeUndefined();
});

test.each([
  ['<p>Bring:</p><ul><li>tea &amp\\; cups</li><li><b>cake</b></li></ul>', 'Bring:\n- tea & cups\n- cake'],
  ['a<br>b\\n<a href="https://x.example/">plan</a><style>p{}</style>', 'a\nb\nplan <https://x.example/>'],
  ['if a < b & c > d\\, ask <b@x.example>', 'if a < b & c > d, ask <b@x.example>'],
])('the description %s is readable', async (description, notes) => {
  expect((await meeting(`DESCRIPTION:${description}`)).notes).toBe(notes);
});

test('the warning and the start both show the room, and both join', async () => {
  await meeting(`LOCATION:Room 4\\; ${OWN} | ${alarm('TRIGGER:-PT10M')}`);
  const join = () => pressButton(world.device.shown.at(-1).id, 0, world);
  await world.passUntil('2027-01-13T13:50:00-05:00');
  expect(world.device.shown[0]).toMatchObject({ buttons: ['Join', 'Snooze 10 min'] });
  expect(world.device.shown[0].message).toContain('\nRoom 4\n');
  await join();
  expect(world.device.openedUrls).toEqual([OWN]);

  world.device.tabs = [];
  await world.pass(10 * MINUTE);
  expect(world.device.shown[1].buttons).toEqual(['Join', 'Done']);
  await join();
  expect(world.device.openedUrls).toEqual([OWN, OWN]);
  expect(await world.timers()).toEqual([]);
  expect(await world.say('am I free at 2:30pm?')).toContain('You have');
});

test('Done on a call’s notification does not join', async () => {
  await meeting(`LOCATION:${ZOOM}`);
  await world.pass(5 * HOUR);
  await pressButton(world.device.shown[0].id, 1, world);
  expect([await world.timers(), world.device.openedUrls]).toEqual([[], []]);
});

test('the room, the call and the time taken survive an export, and the room can be edited', async () => {
  const { id } = await meeting(`LOCATION:Room 4 | CONFERENCE:${OWN}`);
  await world.call('edit_timer', { id, location: 'Room 5, east' });
  expect(await world.say('when is the review?')).toContain('Room 5, east');
  const { text } = await world.call('export_data', { format: 'ics' });
  world = await newWorld();
  await take(text);
  expect(await db.timers.toArray()).toMatchObject([
    { location: 'Room 5, east', page: { isCall: true }, isFree: undefined },
  ]);
});

test.each([
  [true, 'ATTENDEE;PARTSTAT=DECLINED:mailto:Me@x.example', 'X-WR-CALNAME:me@x.example'],
  [true, 'ATTENDEE;EMAIL=me@x.example;PARTSTAT=DECLINED:/123/principal/', 'X-OWNER;CN=Me:mailto:me@x.example'],
  [false, 'ATTENDEE;PARTSTAT=DECLINED:mailto:some@x.example', 'X-WR-CALNAME:me@x.example'],
  [false, 'ATTENDEE;PARTSTAT=TENTATIVE:mailto:me@x.example', 'X-WR-CALNAME:me@x.example'],
  [true, 'SUMMARY:Declined: Review | X-MICROSOFT-CDO-BUSYSTATUS:FREE', 'PRODID:x'],
  [true, 'SUMMARY:Canceled: Review | STATUS:CONFIRMED', 'PRODID:Microsoft Exchange Server 2010'],
  [false, 'SUMMARY:Declined: call the bank | X-MICROSOFT-CDO-BUSYSTATUS:BUSY', 'PRODID:Microsoft Exchange Server 2010'],
  [false, 'SUMMARY:Cancelled: ask for the refund', 'PRODID:x'],
  [false, 'X-MICROSOFT-CDO-BUSYSTATUS:FREE', 'PRODID:Microsoft Exchange Server 2010'],
])('declined is %s for %s in %s', async (isDeclined, lines, heading) => {
  expect((await meeting(lines, heading)) === undefined).toBe(isDeclined);
});

test('whole days and free events keep nobody busy', async () => {
  const events = [`SUMMARY:Webinar | ${AT_TWO} | TRANSP:TRANSPARENT`, 'SUMMARY:Birthday | DTSTART;VALUE=DATE:20270114'];
  await take(calendar(...events.map(event)));
  expect(await world.say('am I free at 2?')).not.toContain('You have');
  expect(await world.say('am I free tomorrow at 9am?')).not.toContain('You have');
  expect(await world.say('brief me')).toContain('Webinar');
});

test('the preview names what a newer file cancels', async () => {
  const file = (status) => calendar(event(`UID:a | SUMMARY:Cake sale | ${AT_TWO} | STATUS:${status}`));
  const cancelled = async (text) =>
    (await world.call('preview_import', { name: 'a', text, from: world.in(0), until: world.in(0) })).cancelled;
  expect(await cancelled(file('CANCELLED'))).toBeUndefined();
  await take(file('CONFIRMED'));
  expect(await cancelled(file('CANCELLED'))).toMatchObject({ total: 1, first: [{ title: 'Cake sale' }] });
  expect(await take(file('CANCELLED'))).toMatchObject({ cancelled: 1 });
});

test('a newer file offers to delete what its own calendar has lost, and nothing else', async () => {
  const file = (name, ...uids) =>
    calendar(`X-WR-CALNAME:${name}`, ...uids.map((uid) => event(`UID:${uid} | SUMMARY:${uid} | ${AT_TWO}`)));
  const missing = async (text) =>
    (await world.call('preview_import', { name: 'a', text, from: world.in(0), until: world.in(0) })).missing;
  await take(file('Work', 'a', 'b'));
  await take(file('Home', 'c'));
  const newer = file('Work', 'a');
  expect(await missing(newer)).toMatchObject({ total: 1, first: [{ title: 'b' }] });
  expect(await missing(newer.replace('END:VCALENDAR', ''))).toBeUndefined();
  expect(await missing(newer.replace('VERSION:2.0', 'METHOD:REQUEST'))).toBeUndefined();

  expect(await take(newer)).toMatchObject({ cancelled: 0 });
  expect(await take(newer, { removeMissing: true })).toMatchObject({ cancelled: 1 });
  expect((await world.timers()).map(({ title }) => title).sort()).toEqual(['a', 'c']);
  await world.call('undo', {});
  expect(await world.timers()).toHaveLength(3);
});

test('the preview of a newer file says what is new, moved, changed and unchanged', async () => {
  const at = (uid, hour, title = uid) => event(`UID:${uid} | SUMMARY:${title} | DTSTART:20270114T${hour}0000Z`);
  await take(calendar(at('a', 15), at('b', 16), at('c', 17)));
  const text = calendar(at('a', 15), at('b', 19), at('c', 17, 'renamed'), at('d', 18));
  const { soonest } = await world.call('preview_import', {
    name: 'a.ics',
    text,
    from: world.in(0),
    until: world.in(0),
  });
  expect(soonest.map(({ title, change }) => `${title} ${change}`)).toEqual([
    'a unchanged',
    'renamed changed',
    'd new',
    'b moved',
  ]);
});
