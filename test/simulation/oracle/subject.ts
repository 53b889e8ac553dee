import { copy } from '../disk/copy';
import { iso, Violation } from './violation';

export interface Now {
  nowMs: number;
  zone: string;
}

/** A ping that the user was promised. It comes from what they asked for, never from a stored row. */
export interface Ring {
  dueAtMs: number;
  isCritical?: boolean;
  limitMs?: number;
  expiresAtMs?: number;
}

export const hasExpired = (ping) => ping.delivery?.outcome === 'expired';

/** Something that the user set, as they understand it. */
export abstract class Subject<State = unknown> {
  id: string;
  #earlier: State[] = [];

  /** @param name A word that only its own notifications' titles hold. */
  constructor(
    readonly name: string,
    public state: State,
  ) {}

  /** What is yet to ring, and is not paused. */
  abstract owed(): Ring[];

  /** The engine has taken up this ping. Gives the promise that it keeps, and throws if there is none. */
  abstract take(ping, now: Now): Ring;

  /** Bellhop has looked at the clock, which may have been set back or moved to another zone. */
  follow(_now: Now) {}

  get canUndo() {
    return this.#earlier.length > 0;
  }

  remember() {
    this.#earlier.push(copy(this.state));
  }

  forget() {
    this.#earlier = [];
  }

  undo() {
    this.state = this.#earlier.pop();
  }

  unasked(ping) {
    const owed = this.owed().map(({ dueAtMs }) => iso(dueAtMs));
    return new Violation('unasked', `${this.name} rang for ${iso(ping.dueAtMs)}, and was owed [${owed.join(' ')}]`);
  }
}
