import { STATED_TIME_LIMIT_MS } from './series';
import { type Now, type Ring, Subject } from './subject';
import { Violation } from './violation';

interface PlanState {
  /** Those that are left, each after the one before. */
  tasks: { id: string; lengthMs: number }[];
  deadlineMs: number;
  stage: 'draft' | 'running' | 'over';
  rings: Ring[];
  /** What it has rung with since the user last changed it. */
  told: string[];
}

/**
 * A plan promises its deadline and the next task's latest start. Its other pings move as time passes, so they are only
 * held to their own moments, and to ringing once.
 */
export class Plan extends Subject<PlanState> {
  owed() {
    return this.state.rings;
  }

  take(ping) {
    const { state } = this;
    if (state.stage !== 'running') throw this.unasked(ping);
    const words = `${ping.dueAtMs} ${ping.text}`;
    if (state.told.includes(words)) throw new Violation('doubled', `${this.name} said “${ping.text}” again`);
    state.told.push(words);
    const ring = state.rings.find(({ dueAtMs }) => dueAtMs === ping.dueAtMs);
    state.rings = state.rings.filter((other) => other !== ring);
    return ring ?? { dueAtMs: ping.dueAtMs };
  }

  /** What has rung meanwhile stays rung. */
  override undo() {
    const { told } = this.state;
    super.undo();
    const { state } = this;
    state.told.push(...told);
    state.rings = state.rings.filter(({ dueAtMs }) => !told.some((words) => words.startsWith(`${dueAtMs} `)));
  }

  change(fields: Partial<PlanState>, { nowMs }: Now) {
    const state = Object.assign(this.state, fields, { told: [] });
    if (state.tasks.length === 0) state.stage = 'over';
    const latestStartMs = state.tasks.reduce((atMs, { lengthMs }) => atMs - lengthMs, state.deadlineMs);
    const ahead = [latestStartMs, state.deadlineMs].filter((atMs) => atMs > nowMs);
    const due = state.rings.filter(({ dueAtMs }) => dueAtMs <= nowMs);
    const rings = [...due, ...ahead.map((dueAtMs) => ({ dueAtMs, limitMs: STATED_TIME_LIMIT_MS }))];
    state.rings = state.stage === 'running' ? rings : [];
  }
}
