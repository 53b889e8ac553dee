import { followRewind, handOn, keepClockTime, type ReminderState, standsFor } from './series';
import { hasExpired, type Now, Subject } from './subject';
import { Violation } from './violation';

const inOrder = (a, b) => a.dueAtMs - b.dueAtMs || (a.rung?.pingId < b.rung?.pingId ? -1 : 0);

export const pendingOf = ({ rings }: ReminderState) => rings.filter(({ rung }) => !rung).sort(inOrder);
export const rungOf = ({ rings }: ReminderState) => rings.filter(({ rung }) => rung).sort(inOrder);

/** A one-off reminder, a countdown or a repeat. */
export class Reminder extends Subject<ReminderState> {
  owed() {
    const { state } = this;
    if (state.pausedAtMs !== undefined) return [];
    const owed = state.rings.filter(({ rung }) => !rung);
    const last = state.nagMs && rungOf(state).findLast(({ rung }) => !rung.hasExpired);
    if (last) owed.push({ dueAtMs: last.rung.latestMs + state.nagMs, isCritical: last.isCritical });
    return owed;
  }

  take(ping, now: Now) {
    const { state } = this;
    const { nowMs } = now;
    const fitting = state.rings.filter(
      (ring) =>
        !ring.rung && !ring.isWarning === (ping.role === 'main') && standsFor(state, ring, now) === ping.dueAtMs,
    );
    // Snoozing can put several at one moment.
    const likeness = (ring) =>
      4 * Number(ring.occurrenceMs === ping.occurrenceAtMs) +
      2 * Number(ring.expiresAtMs === ping.expiresAtMs) +
      Number(!ring.isCritical === (ping.priority === 'normal'));
    const [ring] = fitting.sort((a, b) => likeness(b) - likeness(a));
    if (!ring || state.pausedAtMs !== undefined) throw this.unasked(ping);
    ring.rung = { pingId: ping.id, hasExpired: hasExpired(ping), earliestMs: nowMs, latestMs: nowMs };
    if (ring.leadsSeries) ring.dueAtMs = ring.occurrenceMs = ping.dueAtMs;
    handOn(state, ring, now);
    if (!hasExpired(ping)) state.rangAtMs = nowMs;
    return ring;
  }

  nag(pingId: string, { nowMs }: Now) {
    const { state } = this;
    const rung = state.rings.find((ring) => ring.rung?.pingId === pingId)?.rung;
    if (!rung || !state.nagMs || state.pausedAtMs !== undefined)
      throw new Violation('doubled', `${this.name} rang again`);
    if (nowMs < rung.earliestMs + state.nagMs) throw new Violation('early', `${this.name} nagged too soon`);
    rung.earliestMs = rung.latestMs = state.rangAtMs = nowMs;
  }

  /** An occurrence that went unanswered gives way to the next. */
  supersede(pingId: string) {
    if (this.state.rule) this.state.rings = this.state.rings.filter(({ rung }) => rung?.pingId !== pingId);
  }

  /** What has rung meanwhile stays rung. */
  override undo() {
    const { rings, rangAtMs } = this.state;
    super.undo();
    this.state.rangAtMs = rangAtMs;
    for (const ring of rungOf(this.state)) {
      ring.rung = rings.find(({ rung }) => rung?.pingId === ring.rung.pingId)?.rung ?? ring.rung;
    }
  }

  override follow(now: Now) {
    const { state } = this;
    if (state.rule && state.zone && state.zone !== now.zone) {
      keepClockTime(
        state,
        state.rings.find(({ leadsSeries }) => leadsSeries),
        now,
      );
    }
    followRewind(state, now);
  }
}
