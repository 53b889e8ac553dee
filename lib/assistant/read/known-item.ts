import type { KnownItem } from '@/lib/language/core/dialogue';
import { isUntitledReminder } from '@/lib/language/index';
import type { OpenTimer } from '@/lib/store/rows';

/** A stored timer as the grammar sees it. */
export function knownItem(timer: OpenTimer): KnownItem {
  const { kind, title, repeat, listing, wallZone, deferMaxSeconds } = timer;
  return {
    kind,
    title,
    isUntitled: isUntitledReminder(title),
    atMs: listing.mainAtMs,
    setAtMs: timer.createdAtMs,
    isVague: wallZone !== undefined && deferMaxSeconds === undefined,
    isWaiting: listing.unansweredCount > 0,
    repeat,
  };
}
