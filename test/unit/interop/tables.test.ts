import { beforeEach, describe, expect, test } from 'vitest';
import { newWorld, type World } from '../support/world';
import { imported, openItems, previewed, todoistFile } from './files';

let world: World;
beforeEach(async () => {
  world = await newWorld();
});

const read = (text: string, more = {}) => previewed(world, 'a.csv', text, more);

test.each([
  ['2027-03-09', '03-09T09:00'],
  ['2027/3/9 6:30', '03-09T06:30'],
  ['20270309', '03-09T09:00'],
  ['2027-03-09T14:00:00.000+01:00', '03-09T08:00'],
  ['2027-03-09 00:00:00', '03-09T09:00'],
  ['3/19/27 2:05\u202FPM', '03-19T14:05'],
  ['19-03-2027 12am', '03-19T09:00'],
  ['09.03.2027 14.30', '03-09T14:30'],
  ['9-Mar-27', '03-09T09:00'],
  ['Tuesday, March 9, 2027 at 6:30', '03-09T06:30'],
  ['46455.75', '03-09T18:00'],
  ['1804600800', '03-09T09:00'],
  ['friday 3pm', '01-15T15:00'],
])('reads the date %s', async (date, moment) => {
  expect((await read(`title,date\nVet,"${date}"`)).due).toEqual([`Vet ${moment}`]);
});

test.each(['2027-02-30', '31/31/2027', '2027-03-09 25:00', '7', 'soon'])(
  'keeps %s as a note, and says so',
  async (date) => {
    const text = `title,date\nVet,${date}`;
    expect((await read(text)).warnings).toEqual([expect.stringContaining(`could not be read: “Vet: ${date}`)]);
    expect(await imported(world, 'a.csv', text)).toEqual([{ title: 'Vet', notes: expect.stringContaining(date) }]);
  },
);

test.each([
  ['semicolons', 'Title;Due_Date\r\n"Vet; cat";2027-03-09\r\n;\r\n'],
  ['tabs', 'dueDate\tTask name\n2027-03-09\tVet; cat'],
  ['spaces after commas', 'Name, Renewal date\n"Vet; cat", "March 9, 2027"'],
  ['lines above it', 'sep=,\nMy plans,\n,\nsubject,when\rVet; cat,2027-03-09'],
  ['its headings again', 'title,date\nVet; cat,2027-03-09\ntitle,date'],
  ['Markdown’s bars', '| Task | Due |\n| --- | :-: |\n| Vet; cat | 2027-03-09 |'],
  ['a code fence', '```csv\ntitle,date\nVet; cat,2027-03-09\n```'],
  ['a total', 'title,date,cost\nVet; cat,2027-03-09,40\nTotal,,40'],
  ['only a description', '\uFEFFDate,Description\n2027-03-09,Vet; cat'],
  ['a start and no due date', 'title,start,deadline\nVet; cat,2027-03-09,\n,,2027-03-10'],
])('a table with %s is read, whatever its name', async (_kind, text) => {
  const preview = await previewed(world, 'Pasted text', text);
  expect(preview).toMatchObject({ due: ['Vet; cat 03-09T09:00'], undated: { total: 0 } });
});

test('takes each column that it knows, and names the others', async () => {
  const text = [
    'Task,Date,Time,Repeat,Project,Notes,Link,Duration,Done,Owner',
    'Swim,2027-01-19,6pm,every other week,Kids,"Bring ""fins""\nand a towel",https://pool.example/,1h 30m,,Al',
    'Call,2027-01-20,9:00-9:20,,,=1+1,javascript:alert(1),,50% done,',
    'Paid,2027-01-21,,,,,,,yes,',
  ].join('\n');
  expect(await read(text)).toMatchObject({
    due: ['Swim 01-19T18:00 02-02T18:00 02-16T18:00', 'Call 01-20T09:00'],
    warnings: ['Columns that were not read: “Owner”.'],
  });
  expect(await imported(world, 'a.csv', text)).toEqual([
    {
      title: 'Swim',
      at: '01-19T18:00',
      list: 'Kids',
      notes: 'Bring "fins"\nand a towel',
      url: 'https://pool.example/',
      minutes: 90,
    },
    { title: 'Call', at: '01-20T09:00', notes: '=1+1\njavascript:alert(1)', minutes: 20 },
  ]);
});

test('a repeat needs no date, and keeps its time', async () => {
  const { due, warnings } = await read('title,time,repeat\nPills,07:30,every day\nWalk,17:00,');
  expect(due).toEqual(['Pills 01-14T07:30 01-15T07:30 01-16T07:30']);
  expect(warnings).toEqual(['Kept with no time, having a time of day but no date: “Walk”.']);
});

test('a row whose cells could be headings is still a row', async () => {
  expect((await read('Title,Sort,Outcome\nVet,Task,Done')).undated.first).toEqual([{ title: 'Vet', list: null }]);
});

describe('Outlook', () => {
  test('a calendar has lengths, whole days and reminders, and what is past is left out', async () => {
    const text = [
      'Subject,Start Date,Start Time,End Date,End Time,All day event,Reminder on/off,Reminder Date,Reminder Time,Location',
      'Board,2/3/2027,2:00:00 PM,2/3/2027,3:30:00 PM,False,True,2/3/2027,1:45:00 PM,Room 4',
      'Leave,2/15/2027,12:00:00 AM,2/16/2027,12:00:00 AM,True,False,2/14/2027,6:00:00 AM,',
      'Old,1/4/2027,9:00:00 AM,1/4/2027,9:30:00 AM,False,False,,,',
    ].join('\r\n');
    expect(await imported(world, 'a.CSV', text)).toEqual([
      { title: 'Board', at: '02-03T14:00', minutes: 90, notes: 'Location: Room 4' },
      { title: 'Leave', at: '02-15T09:00' },
    ]);
    expect(await world.agenda()).toEqual(['Board @ 02-03T13:45', 'Leave @ 02-15T09:00']);
  });

  test('tasks ring when they are due, or at their reminder', async () => {
    const text = [
      'Subject,Start Date,Due Date,Reminder On/Off,Reminder Date,Reminder Time,Date Completed,Status',
      'File,20/1/2027,1/2/2027,False,,,,In Progress',
      'Ring,None,None,True,2/2/2027,16:00:00,,Not Started',
      'Paid,,3/2/2027,False,,,5/1/2027,Completed',
    ].join('\r\n');
    expect((await read(text)).due).toEqual(['File 02-01T09:00', 'Ring 02-02T16:00']);
  });

  test('is read in German too', async () => {
    const text =
      'Betreff,Beginnt am,Beginnt um,Ganztägiges Ereignis\nArzt,3.2.2027,08:00:00,Aus\nFrei,4.2.2027,00:00:00,Ein';
    expect((await read(text)).due).toEqual(['Arzt 02-03T08:00', 'Frei 02-04T09:00']);
  });
});

describe('what a table leaves open is asked, and nothing is imported until it is chosen', () => {
  test.each([
    ['title,date\nVet,3/4/2027', 'dateOrder', { dateOrder: 'day-first' }, ['Vet 04-03T09:00']],
    ['title,date\nVet,3/4 at 5pm', 'dateOrder', { dateOrder: 'month-first' }, ['Vet 03-04T17:00']],
    [todoistFile('task,Vet,,1,3/4/2027'), 'dateOrder', { dateOrder: 'month-first' }, ['Vet 03-04T09:00']],
    [
      'title,date\nVet,3/4/2027\nA,13/4/2027\nB,4/14/2027',
      'dateOrder',
      { dateOrder: 'day-first' },
      ['Vet 04-03T09:00', 'A 04-13T09:00', 'B 04-14T09:00'],
    ],
    ['Wat,Wanneer\nVet,2027-03-09', 'columns', { columns: { title: 0, date: 1 } }, ['Vet 03-09T09:00']],
    ['2027-03-09,Vet', 'columns', { columns: { title: 1, date: 0 } }, ['Vet 03-09T09:00']],
    ['title,Frist\nVet,2027-03-09', 'columns', { columns: { date: null } }, []],
    ['task,subject,date\nVet,Cat,2027-03-09', 'columns', { columns: { title: 1 } }, ['Cat 03-09T09:00']],
    [
      'title,exam date,result date\nLaw,2027-03-09,2027-04-09',
      'columns',
      { columns: { date: 2 } },
      ['Law 04-09T09:00'],
    ],
  ])('%j', async (text, field, choice, due) => {
    const asked = await read(text);
    expect(asked).toMatchObject({ total: 0, undated: { total: 0 }, table: { question: { field } } });
    expect(asked.warnings).toEqual([`${asked.table.question.text}.`]);
    await expect(world.call('import_data', { name: 'a.csv', text })).rejects.toThrow(
      new RegExp(`^${field}: .*[Cc]hoose`),
    );
    expect(await openItems(world)).toEqual([]);
    expect((await read(text, choice)).due).toEqual(due);
    expect(await imported(world, 'a.csv', text, choice)).toHaveLength(due.length || 1);
  });

  test('one date that can be read only one way settles the order', async () => {
    expect((await read('title,date\nA,3/4/2027\nB,25/4/2027')).due).toEqual(['A 04-03T09:00', 'B 04-25T09:00']);
  });

  test('when a row was written is not when it rings', async () => {
    expect(await read('title,created date\nVet,2027-03-09')).toMatchObject({ due: [], undated: { total: 1 } });
  });
});

test('a row with too many cells is left out and named', async () => {
  expect(await read('title,date\nEggs, milk,2027-03-09\nVet,2027-03-10')).toMatchObject({
    due: ['Vet 03-10T09:00'],
    skipped: 1,
    warnings: ['Left out, having more cells than there are headings: “Eggs, milk, 2027-03-09”.'],
  });
});

test.each([
  ['title,date\nVet,2027-03-09\n"Open,2027-03-10\nShut,2027-03-11', {}, /quotation mark .* in row 3/],
  ['title,date\nVet,2027-03-09', { columns: { title: 2 } }, /^columns: the table has 2 columns/],
  [`title,date\n${'a,\n'.repeat(101_000)}`, {}, /has over 100,000 rows/],
  [`title,date\n${'a,\n'.repeat(20_001)}`, {}, /one import takes 20,000 items/],
  [`title,date${',a'.repeat(500)}`, {}, /has over 500 columns/],
])('a bad table is refused with the cause (%#)', (text, choice, cause) =>
  expect(read(text, choice)).rejects.toThrow(cause),
);

test('lines with commas in them are still a list', async () => {
  const text = 'eggs, milk, bread tomorrow at 9\ndentist, 2027-03-09';
  expect(await previewed(world, 'Pasted text', text)).toMatchObject({ format: 'a list', total: 2 });
});

test('“Start” and “End” beside a date hold its times', async () => {
  const text = 'Title,Date,Start,End\nGenetics,2027-02-02,9:30,11:00\nChemistry,2027-02-05,2pm,3pm';
  expect(await imported(world, 'a.csv', text)).toMatchObject([
    { at: '02-02T09:30', minutes: 90 },
    { at: '02-05T14:00', minutes: 60 },
  ]);
});

test('a table of medicines needs no question, and each title has its dose', async () => {
  const text = 'Medication,Dose,Times,How often\nApixaban,2.5 mg,"8:00 AM, 8:00 PM",Twice daily\nSenna,-,9:00 PM,Daily';
  expect(await imported(world, 'a.csv', text)).toMatchObject([
    { title: 'Apixaban 2.5 mg', at: '01-13T20:00' },
    { title: 'Senna', at: '01-13T21:00' },
  ]);
});

test('a meeting that Outlook marks as cancelled is left out, but not a task of such a name', async () => {
  const rows = 'Canceled: Vet,2027-03-09,False\nGym,2027-03-10,False';
  expect((await read(`Subject,Start Date,Reminder on/off\n${rows}`)).due).toEqual(['Gym 03-10T09:00']);
  expect((await read(`Task,Due,Done\n${rows}`)).due).toHaveLength(2);
});
