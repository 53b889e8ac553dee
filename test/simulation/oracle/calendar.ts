/** The oracle's own calendar, which shares no code with lib/time. A wall time is the moment that it would be in UTC. */
import { DAY, HOUR, MINUTE } from '../../unit/support/world';

const zones = new Map<string, { format: Intl.DateTimeFormat; offsets: Map<number, number> }>();

function offsetAt(ms: number, timeZone: string) {
  if (!zones.has(timeZone)) {
    const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
    zones.set(timeZone, { format, offsets: new Map() });
  }
  const { format, offsets } = zones.get(timeZone);
  const atStartOf = (day: number) => {
    if (!offsets.has(day)) offsets.set(day, read(day * DAY));
    return offsets.get(day);
  };
  const read = (atMs: number) => {
    const [, sign, hours = 0, minutes = 0] = /GMT(?:([+-])(\d\d):(\d\d))?/.exec(format.format(atMs));
    return (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
  };
  const day = Math.floor(ms / DAY);
  return atStartOf(day) === atStartOf(day + 1) ? atStartOf(day) : read(ms);
}

export const wallAt = (ms: number, zone: string) => ms + offsetAt(ms, zone);
export const dayAt = (ms: number, zone: string) => Math.floor(wallAt(ms, zone) / DAY);

/** A time that DST skips is moved on by the gap; one that it repeats is the first of the two. */
export function place(wall: number, zone: string) {
  const [before, after] = [wall - DAY, wall + DAY].map((near) => wall - offsetAt(near, zone));
  return wallAt(before, zone) === wall || wallAt(after, zone) !== wall ? before : after;
}

export const sameClockTime = (ms: number, from: string, to: string) => place(wallAt(ms, from), to);

export type Rule =
  | { type: 'interval'; firstMs: number; everyMs: number }
  | { type: 'completion'; everyMs: number }
  /** Without a zone it follows the user. Sunday is 0. */
  | { type: 'clock'; minutes: number; weekdays?: number[]; firstDay: number; zone?: string };

function onDay(rule, day: number, zone: string) {
  const isOn = day >= rule.firstDay && (rule.weekdays?.includes((day + 4) % 7) ?? true);
  return isOn ? place(day * DAY + rule.minutes * MINUTE, rule.zone ?? zone) : undefined;
}

export function nextAfter(rule, ms: number, zone: string): number {
  if (rule.type === 'interval') {
    return rule.firstMs + Math.max(0, Math.floor((ms - rule.firstMs) / rule.everyMs) + 1) * rule.everyMs;
  }
  for (let day = Math.max(Math.floor(ms / DAY) - 2, rule.firstDay); ; day++) {
    const atMs = onDay(rule, day, zone);
    if (atMs > ms) return atMs;
  }
}

/** Minus infinity before the first. */
export function latestBy(rule, ms: number, zone: string): number {
  if (rule.type === 'interval') return ms < rule.firstMs ? -Infinity : nextAfter(rule, ms, zone) - rule.everyMs;
  for (let day = Math.floor(ms / DAY) + 2; day >= rule.firstDay; day--) {
    const atMs = onDay(rule, day, zone);
    if (atMs <= ms) return atMs;
  }
  return -Infinity;
}
