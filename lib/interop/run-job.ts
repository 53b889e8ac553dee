/** The thread's side of job.ts. The worker imports nothing from here, so that reading a file holds up no ping. */

import type { JobAnswer } from '@/lib/engine/device';
import { Refusal } from '@/lib/engine/refusal';
import type { TimeContext } from '@/lib/time/context';
import { cutWarnings } from './backup/cut-warnings';
import { previewBackup } from './backup/preview';
import { readBackup } from './backup/read';
import { isBackup } from './backup/recognise';
import type { Contents, Reader } from './contents';
import { writeCalendar } from './ics-out/write-calendar';
import type { Holdings, Job, Jobs } from './job';
import { partsOfBackup, partsOfEntries } from './parts';
import { previewOf, soonestSources } from './preview';
import { readContents } from './read-contents';
import { readFeed } from './subscriptions/read-feed';
import { Warnings } from './warnings';

function holdingsOf({ calendars = [], found }: Contents): Holdings | undefined {
  return calendars.length > 0 ? { calendars, uids: found.map(({ source }) => source.uid) } : undefined;
}

export function runJob({ name, input, context }: Job, onProgress: Reader['onProgress']): JobAnswer {
  const reader = { context, warnings: new Warnings(), onProgress };
  const jobs: Jobs = {
    preview(file) {
      if (isBackup(file)) return previewBackup(readBackup(file, context), file.closed ?? [], file, reader);
      const contents = readContents(file, reader);
      return {
        ...previewOf(contents, file, reader),
        holdings: holdingsOf(contents),
        sources: soonestSources(contents.found),
        cancellations: contents.found.filter(({ isCancelled }) => isCancelled).map(({ source }) => source),
      };
    },
    read(file) {
      if (isBackup(file)) {
        const backup = readBackup(file, context);
        return { parts: partsOfBackup(backup), unread: 0, warnings: cutWarnings(backup, context) };
      }
      const contents = readContents(file, reader);
      const { found, unread, table } = contents;
      if (table?.question) throw new Refusal('invalid_input', `${table.question.field}: ${table.question.text}.`);
      for (const { title, item, toDo, times, isCancelled } of found) {
        if (isCancelled) reader.warnings.add('Left out, being cancelled or done', title);
        else if (!item && !toDo && times !== undefined) reader.warnings.add('Left out, being past', title);
      }
      const entries = found.map(({ title: _title, times: _times, busyMinutes: _minutes, toDo, ...entry }, index) => ({
        ...entry,
        // A moment apart, so that they keep the order of the file.
        toDo: toDo && { ...toDo, createdAtMs: context.nowMs - found.length + index },
      }));
      return {
        parts: partsOfEntries(entries),
        unread,
        warnings: reader.warnings.list(),
        holdings: holdingsOf(contents),
      };
    },
    // No page waits for it, and one that shows an import's progress must not show this.
    readFeed: (feed) => readFeed(feed, { ...reader, onProgress: () => {} }),
    writeCalendar,
  };
  try {
    return { result: (jobs[name] as (input: Job['input'], context: TimeContext) => unknown)(input, context) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}
