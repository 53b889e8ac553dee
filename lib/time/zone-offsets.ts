/** Between wall times and instants, in an IANA zone or one that a calendar file defines itself. */
import { DAY_MS } from './durations';
import type { Zone } from './recurrence-rule';
import { runsOf } from './rrule';
import type { WallMs } from './slot-times';
import { placeInZone, wallTimeAt, zonedAt } from './wall-clock';

export function offsetMsAt(ms: number, zone: Zone): number {
  if (typeof zone === 'string') return zonedAt(ms, zone).offsetNanoseconds / 1e6;
  let latest = { atMs: -Infinity, offsetMs: zone[0]?.offsetBeforeMs ?? 0 };
  for (const change of zone) {
    for (const [wallMs = -Infinity] of runsOf(change, ms + change.offsetBeforeMs, -1)) {
      const atMs = wallMs - change.offsetBeforeMs;
      if (atMs > latest.atMs) latest = { atMs, offsetMs: change.offsetMs };
    }
  }
  return latest.offsetMs;
}

/** A time that DST skips is moved on by the gap; one that it repeats is the first of the two. */
export function placeWall(wallMs: WallMs, zone: Zone): number {
  if (typeof zone === 'string') return placeInZone(wallTimeAt(wallMs, 'UTC'), zone);
  const before = wallMs - offsetMsAt(wallMs - DAY_MS, zone);
  const after = wallMs - offsetMsAt(wallMs + DAY_MS, zone);
  return [before, after].find((atMs) => atMs + offsetMsAt(atMs, zone) === wallMs) ?? before;
}
