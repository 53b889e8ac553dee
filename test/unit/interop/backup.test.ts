import { expect, test } from 'vitest';
import { LEFT_OUT } from '@/lib/interop/backup/contents';
import { db } from '@/lib/store/database';
import { getMeta, setMeta } from '@/lib/store/meta';
import { add, html, ownTitles, SHOP, schedule } from '../features/schedules/support';
import { DAY, HOUR, MINUTE, newWorld, START } from '../support/world';
import { calendar, event, todo } from './calendars';

const backUp = async (world) => (await world.call('export_data', { format: 'json' })).text;
const restore = (world, text) => world.call('import_data', { name: 'mine.json', text });
const freshAt = (world, laterMs = 0, zone?) => newWorld(world.in(laterMs), zone);
const EVENT = {
  name: 'a.ics',
  text: calendar(event('UID:a | SUMMARY:Choir | DTSTART:20270120T230000Z | RRULE:FREQ=WEEKLY')),
};

async function everything() {
  const tables = await Promise.all(db.tables.map(async (table) => [table.name, await table.toArray()]));
  return JSON.parse(JSON.stringify(Object.fromEntries(tables)));
}

async function fullWorld() {
  const world = await newWorld();
  await world.call('update_settings', { snoozeMinutes: 25, region: 'US', dayTimes: { morning: 420 } });
  await setMeta('instructions', 'Be brief.');
  await world.set('parcel', MINUTE, {}, { url: 'https://example.com/parcel' });
  await world.call('cancel_timer', { id: await world.set('dropped', HOUR) });
  for (const text of [
    'pill every day at 9:30am',
    'rent on the last workday of every month',
    'stretch every 2 hours',
    'water the fern 3 days after it is done',
    'Report due next Friday 5pm: draft 3h, then review 1 business day, then send 10 min',
    'start',
    '3 rounds: 40 min plank, 20 min rest',
    'start',
  ]) {
    await world.say(text);
  }
  const [run] = await db.runs.toArray();
  await world.call('save_procedure', { runId: run.id });
  await world.call('import_data', EVENT);
  await world.call('save_skill', { name: 'morning', text: 'what is due today' });
  await world.call('schedule_task', { message: 'what is due today', when: '0 8 * * 1-5' });
  const [{ id: scheduleId }] = await db.schedules.toArray();
  await db.scheduleRuns.add({
    id: 'r',
    scheduleId,
    number: 1,
    cause: 'asked',
    startedAtMs: Date.parse(START),
    starts: 1,
    status: 'ok',
    result: 'Nothing.',
  });
  await world.pass(15 * MINUTE);
  await world.say('the pill is done');
  await db.tallies.add({
    id: (await db.occurrences.toArray())[0].timerId,
    untilMs: 0,
    done: 3,
    skipped: 0,
    missed: 1,
    notes: [],
  });
  return world;
}

test('every kind of row comes back as it was, and a second import changes nothing', async () => {
  const world = await fullWorld();
  const [text, before, totals] = [await backUp(world), await everything(), await getMeta('totals')];
  const { rows, meta } = JSON.parse(text);
  expect(Object.keys(rows).filter((name) => rows[name].length === 0)).toEqual([]);
  expect(db.tables.map(({ name }) => name).filter((name) => !(name in rows || name in LEFT_OUT))).toEqual(['meta']);
  expect((await db.meta.toCollection().keys()).filter((key) => !(key in meta || key in LEFT_OUT))).toEqual([]);

  const fresh = await freshAt(world);
  expect(await restore(fresh, `\uFEFF${text}\r\n`)).toMatchObject({ updated: 0, skipped: 0, warnings: [] });
  const after = await everything();
  for (const name of Object.keys(rows).filter((name) => name !== 'conversation')) {
    expect(after[name], name).toEqual(before[name].map(({ notificationId, ...row }) => row));
  }
  expect(JSON.parse(await backUp(fresh))).toEqual(JSON.parse(text));
  expect(await getMeta('totals')).toEqual(totals);
  expect(fresh.titlesShown).toEqual([]);

  expect(await restore(fresh, text)).toMatchObject({ added: 0, updated: 0, warnings: [] });
  expect(await everything()).toEqual(after);
});

test('the model, its key and derived fields neither leave nor are believed', async () => {
  const world = await newWorld();
  await world.set('flight', HOUR);
  const model = {
    id: 'm',
    choice: { backend: 'endpoint', url: 'https://model.example' },
    progress: 1,
    starts: 1,
    isSetUp: true,
  };
  await setMeta('model', model);
  await setMeta('endpointKey', { url: 'https://model.example', key: 'sesame' });
  const text = await backUp(world);
  expect(text).not.toMatch(/sesame|model\.example|listing|wakeAtMs/);

  const edited = JSON.parse(text);
  Object.assign(edited.meta, { model, totals: { openTimers: 9, unansweredPings: 9 } });
  edited.rows.pings[0].wakeAtMs = 1;
  const fresh = await freshAt(world);
  await restore(fresh, JSON.stringify(edited));
  expect([await getMeta('model'), await getMeta('totals')]).toEqual([undefined, { openTimers: 1, unansweredPings: 0 }]);
  await fresh.pass(HOUR);
  expect(fresh.titlesShown).toEqual(['flight']);
});

test('what rang or changed here since the backup stays so', async () => {
  const world = await newWorld();
  await world.say('pill every day at 10am');
  await world.set('parcel', HOUR);
  const id = await world.set('dentist', 5 * DAY);
  const text = await backUp(world);
  await world.pass(2 * DAY);
  await world.call('cancel_timer', { id });
  const [shown, before] = [world.titlesShown, await everything()];
  expect(await restore(world, text)).toMatchObject({
    added: 0,
    updated: 0,
    warnings: [expect.stringMatching(/1 item\./)],
  });
  expect([world.titlesShown, await everything()]).toEqual([shown, before]);
});

test('a later change from another browser wins, without ringing again what rang here', async () => {
  const there = await newWorld();
  await there.say('pill every day at 10am');
  await there.set('parcel', HOUR);
  const first = await backUp(there);
  const later = JSON.parse(first);
  for (const timer of later.rows.timers)
    Object.assign(timer, { title: `${timer.title}!`, edit: { atMs: timer.edit.atMs + 3 * DAY, revision: 1 } });

  const here = await freshAt(there);
  await restore(here, first);
  await here.pass(2 * DAY);
  const shown = here.titlesShown;
  expect(await restore(here, JSON.stringify(later))).toMatchObject({ added: 0, updated: 2 });
  expect(here.titlesShown).toEqual(shown);
  await here.pass(2 * HOUR);
  expect(here.titlesShown).toEqual([...shown, 'pill!']);
  expect(await here.history()).toHaveLength(shown.length + 1);
});

test('a newer backup updates what an older one restored', async () => {
  const world = await newWorld();
  const id = await world.set('dentist', DAY);
  const older = await backUp(world);
  await world.pass(MINUTE);
  await world.call('snooze_timers', { ids: [id], until: world.in(2 * DAY) });
  const newer = await backUp(world);
  const fresh = await freshAt(world, HOUR);
  await restore(fresh, older);
  await restore(fresh, newer);
  await fresh.pass(DAY);
  expect(fresh.titlesShown).toEqual([]);
  await fresh.pass(DAY);
  expect(fresh.titlesShown).toEqual(['dentist']);
});

test('a repeat keeps its clock time in another zone, and a calendar imported on both sides rings once', async () => {
  const world = await newWorld();
  await world.say('pill every day at 8am');
  await world.call('import_data', EVENT);
  const text = await backUp(world);
  const fresh = await freshAt(world, 0, 'Europe/London');
  await fresh.call('import_data', EVENT);
  await restore(fresh, text);
  expect(await fresh.agenda()).toEqual(['pill @ 01-14T08:00', 'Choir @ 01-20T23:00']);
});

test('a preview in another zone shows a repeat where it will ring there', async () => {
  const world = await newWorld();
  await world.say('pill every day at 8am');
  const text = await backUp(world);
  const fresh = await freshAt(world, 0, 'Europe/London');
  const preview = await fresh.call('preview_import', { name: 'b.json', text, from: fresh.in(0), until: fresh.in(DAY) });
  expect(preview).toMatchObject({
    soonest: [{ at: '2027-01-14T08:00:00+00:00' }],
    occurrences: [{ at: '2027-01-14T08:00:00+00:00' }],
  });
});

test('a preview lists what would ring and what else there is, and stores nothing', async () => {
  const world = await newWorld();
  await world.say('pill every day at 8am');
  await world.set('parcel', MINUTE);
  const text = await backUp(world);
  const fresh = await freshAt(world, HOUR);
  const preview = await fresh.call('preview_import', {
    name: 'b.json',
    text,
    from: fresh.in(0),
    until: fresh.in(2 * DAY),
  });
  expect(preview).toMatchObject({
    total: 2,
    occurrences: [{ at: '2027-01-14T08:00:00-05:00' }, { at: '2027-01-15T08:00:00-05:00' }],
    warnings: [expect.stringMatching(/will ring now.*parcel/)],
    backup: { madeAt: START, holds: ['1 chat turn'] },
  });
  expect(await fresh.agenda()).toEqual([]);
});

test('whatever a calendar stored can be restored', async () => {
  const world = await newWorld();
  const aeons = todo('DTSTART:00010101T100000 | DUE:99990101T100000 | RRULE:FREQ=YEARLY');
  const shiftedPastTheEnd = todo(
    'DTSTART:20280101T100000 | DUE:99990101T100000 | RDATE:20400101T100000 | EXDATE:20280101T100000',
  );
  await restore(
    world,
    calendar(aeons, shiftedPastTheEnd, event('DTSTART:20280101T100000 | RRULE:FREQ=YEARLY;BYDAY=MO,999TU')),
  );
  const text = await backUp(world);
  expect(await restore(await newWorld(), text)).toMatchObject({ added: 2 });
});

test('a damaged or newer file is refused by name, and nothing changes', async () => {
  const text = await backUp(await fullWorld());
  const edited = (edit) => {
    const backup = JSON.parse(text);
    edit(backup.rows, backup);
    return JSON.stringify(backup);
  };
  const calendarRule = (rows) => rows.timers.find(({ repeat }) => repeat?.type === 'calendar').repeat;
  const fresh = await newWorld();
  const before = await everything();
  for (const [damaged, cause] of [
    [text.slice(0, -200), /cut short/],
    [`// mine\n${text}`, /not valid JSON/],
    [edited((_, backup) => (backup.version = 3)), /newer version/],
    [edited((rows) => delete rows.skills), /rows\.skills/],
    [edited((rows) => (calendarRule(rows).slots[0].days.interval = '1')), /repeat\.slots\[0\]\.days\.interval/],
    [edited((rows) => (calendarRule(rows).zone = 'Mars/Olympus')), /time zone/],
    [edited((rows) => (rows.timers[0].page = { url: 'javascript:alert(1)' })), /timers\[0\]\.page\.url/],
    [edited((rows) => (rows.pings[0].timerId = 'gone')), /pings\[0\]: “gone” is not among the timers/],
    [
      edited((rows) =>
        Object.assign(rows.runs[0].steps[0], { text: 'Simmer, stirring every 2 minutes', seconds: 1e6 }),
      ),
      /runs\[0\].*at most 500/,
    ],
    [edited((rows) => (rows.plans = [])), /not among the plans/],
    [edited((rows) => (rows.plans[0].tasks[0].constraints = [{ type: 'after_task', task: 'gone' }])), /plans\[0\]/],
    [edited((rows) => (rows.schedules[0].trigger.pattern = '99 * * * *')), /schedules\[0\]/],
    [edited((rows) => rows.timers.push(rows.timers[0])), /used twice/],
  ]) {
    const { error } = await fresh.dispatch({ tool: 'import_data', input: { name: 'mine.json', text: damaged } });
    expect(error).toEqual({ code: 'invalid_input', message: expect.stringMatching(cause) });
    expect(error.message).toContain('“mine.json”');
  }
  expect(await everything()).toEqual(before);
});

test('a ping that may wait for ever does not spoil the backup', async () => {
  const world = await newWorld();
  await world.set('parcel', HOUR, { deferMaxSeconds: Number.MAX_SAFE_INTEGER });
  const text = await backUp(world);
  expect(await restore(await freshAt(world), text)).toMatchObject({ added: 1 });
});

test('a run that was under way goes on from its step', async () => {
  const world = await newWorld();
  await schedule(world, 'tea in 2 hours\nopen https://a.example', { when: world.in(MINUTE) });
  let text = '';
  const { tabs } = world.engine.device;
  tabs.open = async () => {
    text = await backUp(world);
  };
  await world.pass(MINUTE);
  const fresh = await freshAt(world);
  await restore(fresh, text);
  await fresh.settle();
  expect([await ownTitles(), fresh.device.openedUrls, fresh.titlesShown.length]).toEqual([
    ['tea'],
    ['https://a.example'],
    1,
  ]);
});

test('a heartbeat from another browser does not say again what was said here', async () => {
  const world = await newWorld();
  await world.set('parcel', 0);
  await world.call('set_heartbeat', { on: false });
  const later = JSON.parse(await backUp(world));
  later.rows.schedules[0].edit.atMs += 4 * DAY;
  await world.pass(3 * DAY);
  const beat = async () => (await world.call('run_schedule', { id: 'heartbeat' })).status;
  expect(await beat()).toBe('ok');
  await world.pass(2 * DAY);
  expect(await restore(world, JSON.stringify(later))).toMatchObject({ updated: 1 });
  expect(await beat()).toBe('quiet');
});

test('after each kind of change, the backup restores to the same backup and rings nothing', async () => {
  let world = await newWorld();
  const steps = [
    ...[
      'pill every weekday at 9:30am until March, warn me 5 minutes before, keep reminding me',
      'skip the next pill',
      'stretch every 45 minutes from 9 to 5',
      'standup every other thursday at 9am Tokyo time',
      'pasta 90 seconds',
      'pause the pasta',
      'add 2 minutes to the pasta',
      'undo',
      'focus for 10 minutes',
      'end focus',
      'snooze the stretch 10 minutes',
      'passport in 9 years',
      'Report due next Friday 5pm: draft 3h, then review 1 business day, then send 10 min',
      'start',
      'the draft is an hour late',
      'stop the plan',
      '3 rounds: 40s plank, 20s rest',
      'start',
      'skip this step',
      'save this as core',
      'stop the run',
      'every day at 8, brief me',
      'undo',
      `tell me when ${SHOP} is under $80`,
    ].map((text) => () => world.say(text)),
    async () => (await schedule(world, 'cancel the passport\nstart core\nwho won?')).run(),
    async () => (await add(world, 'watch_page', { url: SHOP, when: '*/30 * * * *', condition: 'says kettle' })).run(),
    () => world.call('set_heartbeat', { on: true, checklist: 'what is due today', hours: { from: 1320, to: 600 } }),
    () => world.pass(HOUR),
    () => world.say('cancel all my reminders'),
    () => world.say('yes'),
  ];
  const texts = [];
  world.device.serve = () => html('<p>Kettle $70</p>');
  for (const step of steps) {
    await step();
    await world.settle();
    // A result waits for a pause in the conversation.
    await world.pass(MINUTE / 2);
    texts.push(await backUp(world));
  }
  for (const text of texts) {
    const backup = JSON.parse(text);
    world = await newWorld(new Date(backup.createdAtMs).toISOString());
    await restore(world, text);
    await world.settle();
    expect([JSON.parse(await backUp(world)), world.titlesShown]).toEqual([backup, []]);
  }
}, 60_000);
