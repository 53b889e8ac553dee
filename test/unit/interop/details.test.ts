/** Items with no time, lists, notes, links and lengths, through calendars and backups. */
import { beforeEach, describe, expect, test } from 'vitest';
import { MINUTE, newWorld, type World } from '../support/world';
import { alarm, calendar, event, todo } from './calendars';
import { imported, openItems, previewed } from './files';

let world: World;
beforeEach(async () => {
  world = await newWorld();
});

const read = (...parts: string[]) => previewed(world, 'a.ics', calendar(...parts));
const exported = async (format: string) => (await world.call('export_data', { format })).text;

test('a calendar gives notes, links, lists, lengths and to-dos with no time', async () => {
  const text = calendar(
    'X-WR-CALNAME:Chores',
    event(
      `UID:1 | SUMMARY:Lunch | DTSTART:20270203T173000Z | DTEND:20270203T184500Z | DESCRIPTION:Table\\, window\\nAsk for Jo | ${alarm('DESCRIPTION:Soon | TRIGGER:PT0S')}`,
    ),
    event('UID:2 | SUMMARY:Fair | DTSTART;VALUE=DATE:20270204 | DTEND;VALUE=DATE:20270205 | CATEGORIES:Out\\, far,Fun'),
    todo('UID:3 | SUMMARY:Learn Welsh | URL:https://cy.example/'),
    todo('UID:4 | SUMMARY:Late | DUE;VALUE=DATE:20261201'),
    event('UID:5 | SUMMARY:No start'),
  );
  expect(await imported(world, 'a.ics', text)).toEqual([
    { title: 'Lunch', at: '02-03T12:30', minutes: 75, notes: 'Table, window\nAsk for Jo' },
    { title: 'Fair', at: '02-04T09:00', list: 'Out, far' },
    { title: 'Learn Welsh', list: 'Chores', url: 'https://cy.example/' },
    { title: 'Late', list: 'Chores', notes: expect.stringMatching(/^Was due/) },
  ]);
});

test('a to-do that only its alarms date rings at each of them', async () => {
  const alarms = ['20270203T150000Z', '20270202T150000Z', '19760401T005545Z'];
  const triggers = alarms.map((at) => alarm(`TRIGGER;VALUE=DATE-TIME:${at}`)).join(' | ');
  const text = calendar(todo(`SUMMARY:Oil | ${triggers}`), todo(`SUMMARY:Near | ${alarm(`TRIGGER:${alarms[2]}`)}`));
  expect(await imported(world, 'a.ics', text)).toEqual([{ title: 'Oil', at: '02-03T10:00' }, { title: 'Near' }]);
  expect(await world.agenda()).toEqual(['Oil @ 02-02T10:00']);
});

test.each([
  ['20270203T000000', '02-03T09:00'],
  ['20270203T000000Z', '02-03T09:00'],
  ['20270203T143000', '02-03T14:30'],
])('VALUE=DATE with the time in %s', async (value, moment) => {
  expect((await read(event(`SUMMARY:a | DTSTART;VALUE=DATE:${value}`))).due).toEqual([`a ${moment}`]);
});

describe('events with one UID', () => {
  const on = (title: string, day: string, more = '') => event(`UID:x | SUMMARY:${title} | DTSTART:202702${day}${more}`);

  test('are all kept if they differ, in whatever order they come again', async () => {
    const events = [on('Glass', '01'), on('Tins', '02'), on('Glass', '08'), on('Glass', '08')];
    expect(await imported(world, 'a.ics', calendar(...events))).toHaveLength(3);
    const text = calendar(...events.toReversed());
    expect(await world.call('import_data', { name: 'a.ics', text })).toMatchObject({
      added: 0,
      updated: 0,
      warnings: [expect.stringMatching(/^Kept as different events/)],
    });
  });

  test('leave a changed occurrence with its own series', async () => {
    const moved = on('Glass', '09', ' | RECURRENCE-ID:20270208');
    const { due } = await read(on('Tins', '02'), on('Glass', '01', ' | RRULE:FREQ=WEEKLY'), moved);
    expect(due).toEqual(['Glass 02-01T09:00 02-09T09:00 02-15T09:00', 'Tins 02-02T09:00']);
  });

  test('are copies if one has a higher SEQUENCE', async () => {
    expect(await read(on('Glass', '01'), on('Glass', '03', ' | SEQUENCE:1'))).toMatchObject({
      due: ['Glass 02-03T09:00'],
      warnings: [],
    });
  });
});

describe.each(['ics', 'json'])('an export as %s', (format) => {
  beforeEach(async () => {
    const details = { list: 'Home, garden', notes: 'One; two\nthree', url: 'https://a.example/', minutes: 25 };
    await world.call('add_item', { title: 'Weed', ...details });
    await world.call('add_item', { title: 'Mow', when: 'every saturday at 10am', ...details });
    await world.pass(MINUTE);
    await world.call('add_item', { title: 'Stamps' });
  });

  test('brings every item and detail to another browser', async () => {
    const [text, before] = [await exported(format), await openItems(world)];
    world = await newWorld();
    expect(await previewed(world, 'file', text)).toMatchObject({ total: 1, undated: { total: 2 } });
    expect(await imported(world, 'file', text)).toEqual(before);
  });

  test('adds nothing where it was made', async () => {
    expect(await world.call('import_data', { name: 'file', text: await exported(format) })).toMatchObject({ added: 0 });
  });
});

test('the preview of a restore names what will not come back, and does not list it', async () => {
  const deleted = await world.set('Vet', 60 * MINUTE);
  await world.set('Bank', 90 * MINUTE);
  const { id: done } = await world.call('add_item', { title: 'Stamps' });
  const text = await exported('json');
  await world.pass(MINUTE);
  await world.call('cancel_timer', { id: deleted });
  await world.call('complete_timers', { ids: [done] });
  const preview = await previewed(world, 'backup.json', text);
  expect(preview).toMatchObject({ due: ['Bank 01-13T10:50'], total: 1, undated: { total: 0 }, skipped: 2 });
  expect(preview.warnings.sort()).toEqual([
    'Deleted here since the backup. To get them back, use Recently deleted: “Vet”.',
    'Finished here since the backup, and will not come back: “Stamps”.',
  ]);
  expect(await imported(world, 'backup.json', text)).toMatchObject([{ title: 'Bank' }]);
});
