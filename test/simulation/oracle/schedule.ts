import { DAY } from '../../unit/support/world';
import { nextAfter, type Rule, sameClockTime } from './calendar';
import { type Now, type Ring, Subject } from './subject';
import { iso, Violation } from './violation';

interface ScheduleState {
  rule: Rule;
  nextAtMs: number;
  zone: string;
  /** When it last ran or changed. */
  touchedAtMs: number;
  isPaused?: boolean;
  isDeleted?: boolean;
}

/** A schedule promises to begin a run on time, to end it, and to ring with its result. */
export class Schedule extends Subject<ScheduleState> {
  #isRunning = false;
  #mayRetry = false;
  #result?: Ring;
  /** A failure is told only once the retries are spent. */
  #failedAtMs: number[] = [];

  owed() {
    const { nextAtMs, isPaused, isDeleted } = this.state;
    const owed = this.#result ? [this.#result] : [];
    if (isDeleted) return owed;
    if (this.#isRunning) return [...owed, { dueAtMs: 0, isCritical: true }];
    return isPaused ? owed : [...owed, { dueAtMs: nextAtMs, isCritical: true }];
  }

  take(ping) {
    const result = this.#result;
    if (result?.dueAtMs !== ping.dueAtMs && !this.#failedAtMs.includes(ping.dueAtMs)) throw this.unasked(ping);
    this.#result = undefined;
    this.#failedAtMs = [];
    return { dueAtMs: ping.dueAtMs };
  }

  beginRun({ nowMs, zone }: Now) {
    const { state } = this;
    if (state.isPaused || state.isDeleted) throw new Violation('unasked', `${this.name} ran while it was off`);
    if (nowMs >= state.nextAtMs) state.nextAtMs = nextAfter(state.rule, nowMs, zone);
    else if (!this.#mayRetry) throw new Violation('early', `${this.name} ran before ${iso(state.nextAtMs)}`);
    state.touchedAtMs = nowMs;
    this.#isRunning = true;
  }

  /** Its result replaces one that has not rung yet. */
  endRun(hasFailed: boolean, { nowMs }: Now) {
    this.#isRunning = false;
    this.#mayRetry = hasFailed;
    this.state.touchedAtMs = nowMs;
    if (hasFailed) this.#failedAtMs.push(nowMs);
    else if (!this.state.isDeleted) this.#result = { dueAtMs: nowMs };
  }

  setPaused(isPaused: boolean, { nowMs, zone }: Now) {
    const { state } = this;
    if (state.isPaused && !isPaused) state.nextAtMs = nextAfter(state.rule, nowMs, zone);
    Object.assign(state, { isPaused, touchedAtMs: nowMs });
  }

  override follow({ nowMs, zone }: Now) {
    const { state } = this;
    const isLocal = state.rule.type === 'clock' && state.zone !== zone;
    const isRewound = state.touchedAtMs > nowMs + DAY;
    if (isRewound) state.nextAtMs = nextAfter(state.rule, nowMs, zone);
    else if (isLocal) state.nextAtMs = sameClockTime(state.nextAtMs, state.zone, zone);
    if (isLocal || isRewound) Object.assign(state, { zone, touchedAtMs: nowMs });
  }
}
