// Wall times and instants do not keep the same order: DST moves 02:30 to 03:30, past 03:00 and onto another 03:30.
// So each search takes in every wall time that could matter, places them all, and only then sorts and cuts.
import type { TimeContext } from './context';
import { DAY_MS } from './durations';
import type { CalendarRule, ImportedRule, Zone } from './recurrence-rule';
import { runsOf } from './rrule';
import { type Direction, type WallMs, wallTimesOf } from './slot-times';
import { offsetMsAt, placeWall } from './zone-offsets';

const YEAR_10000_MS = Date.UTC(10_000, 0);

/** The latest (1) or earliest (-1) wall time that could be placed at this instant. */
function furthestWallMs(ms: number, zone: Zone, direction: Direction): WallMs {
  const offsetsMs = [ms - DAY_MS, ms + DAY_MS].map((nearMs) => offsetMsAt(nearMs, zone));
  return ms + (direction > 0 ? Math.max(...offsetsMs) : Math.min(...offsetsMs));
}

function importedRuns(rule: ImportedRule, fromWallMs: WallMs, direction: Direction): Iterable<WallMs>[] {
  const { shiftMs } = rule;
  const except = new Set(rule.except);
  return runsOf(rule, fromWallMs - shiftMs, direction).map(function* (run) {
    for (const wallMs of run) {
      // A shift can carry a time past the end of the calendar, where it could be neither written nor restored.
      if (direction > 0 && wallMs + shiftMs >= YEAR_10000_MS) return;
      if (!except.has(wallMs)) yield wallMs + shiftMs;
    }
  });
}

/** The `count` occurrences nearest to `fromMs` (included) in one direction, nearest first. */
export function calendarOccurrences(
  rule: CalendarRule | ImportedRule,
  fromMs: number,
  direction: Direction,
  context: TimeContext,
  count: number,
): number[] {
  const zone = rule.zone ?? context.zone;
  const nearestFirst = (a: number, b: number): number => (a - b) * direction;
  const fromWallMs = furthestWallMs(fromMs, zone, direction > 0 ? -1 : 1);

  function search(run: Iterable<WallMs>): number[] {
    const found = new Set<number>();
    let stopWallMs: WallMs | undefined;
    for (const wallMs of run) {
      if (stopWallMs !== undefined && nearestFirst(wallMs, stopWallMs) > 0) break;
      const atMs = placeWall(wallMs, zone);
      if (nearestFirst(atMs, fromMs) >= 0) found.add(atMs);
      if (found.size >= count) {
        stopWallMs ??= furthestWallMs([...found].sort(nearestFirst).at(-1) ?? fromMs, zone, direction);
      }
    }
    return [...found];
  }

  const runs =
    rule.type === 'imported'
      ? importedRuns(rule, fromWallMs, direction)
      : rule.slots.map((slot) => wallTimesOf(slot, rule, fromWallMs, direction, context));
  return [...new Set(runs.flatMap(search))].sort(nearestFirst).slice(0, count);
}
