import { MINUTE, SECOND } from '../../unit/support/world';
import { type Now, Subject } from './subject';

/** A guided run of timed steps, each of which starts as the last one ends. */
export class Workout extends Subject<{ stepsMs: number[]; endsAtMs?: number; pausedAtMs?: number }> {
  owed() {
    const { endsAtMs, pausedAtMs } = this.state;
    return endsAtMs === undefined || pausedAtMs !== undefined ? [] : [{ dueAtMs: endsAtMs, isCritical: true }];
  }

  take(ping, { nowMs }: Now) {
    const [ring] = this.owed();
    if (ring?.dueAtMs !== ping.dueAtMs) throw this.unasked(ping);
    this.beginStep(nowMs - ring.dueAtMs < SECOND ? ring.dueAtMs : nowMs);
    return ring;
  }

  beginStep(atMs: number) {
    const [lengthMs, ...stepsMs] = this.state.stepsMs;
    this.state = { stepsMs, endsAtMs: lengthMs && atMs + lengthMs };
  }

  control(action: string, { nowMs }: Now) {
    const { state } = this;
    if (action === 'next' || action === 'skip') this.beginStep(nowMs);
    else if (action === 'stop') this.state = { stepsMs: [] };
    else if (action === 'pause') state.pausedAtMs ??= nowMs;
    else if (action === 'more') state.endsAtMs = Math.max(state.endsAtMs, state.pausedAtMs ?? nowMs) + MINUTE;
    else this.state = { stepsMs: state.stepsMs, endsAtMs: state.endsAtMs + nowMs - (state.pausedAtMs ?? nowMs) };
  }
}
