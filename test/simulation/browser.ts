/** The simulated browser with its faults. It runs the worker one turn at a time, and tells the oracle what happened. */
import { setImmediate } from 'node:timers/promises';
import { SimulatedDevice } from '../unit/support/simulated-device';
import { World } from '../unit/support/world';
import type { Change, Disk } from './disk/disk';

export type Fault = { kind: 'kill' | 'failed write'; at: number } | { kind: 'full disk' | 'refused notification' };

export interface Turn {
  /** In order. Null is a transaction that was rolled back. */
  events: ({ changes: Change[] | null } | { notice })[];
  /** What the work resolved to, unless the worker died first. */
  answer?;
  /** How the fault struck, if it came to that. */
  struck?: string;
  errors: unknown[];
}

export class Browser {
  readonly device: SimulatedDevice;
  readonly world: World;
  isWorkerAlive = false;
  #turn: Turn;
  #fault?: Fault;

  constructor(disk: Disk, nowMs: number, zone: string) {
    this.device = new SimulatedDevice(nowMs, zone);
    this.world = new World(this.device);
    this.device.onShow = (notice) => this.#turn.events.push({ notice });
    disk.eraseFor({
      faultAt: (isWrite) => this.#faultAt(isWrite),
      onEnd: (changes) => this.#turn.events.push({ changes }),
    });
  }

  #faultAt(isWrite: boolean) {
    const fault = this.#fault;
    if (this.device.step()) {
      this.#turn.struck ??= 'kill at the database';
      return new DOMException('The worker is dead', 'UnknownError');
    }
    if (!isWrite || !(fault?.kind === 'full disk' || (fault?.kind === 'failed write' && fault.at-- === 0))) return;
    this.#turn.struck = fault.kind;
    return new DOMException('No space', 'QuotaExceededError');
  }

  /** Lasts until the worker has nothing left to do. The clock stands still meanwhile. */
  async run(work: (world: World) => Promise<unknown>, fault?: Fault): Promise<Turn> {
    const { device } = this;
    const turn: Turn = { events: [], errors: [] };
    this.#turn = turn;
    this.#fault = fault;
    console.error = (error) => turn.errors.push(error);
    device.refusesNotices = fault?.kind === 'refused notification';
    const working = work(this.world);
    device.killAtStep(fault?.kind === 'kill' ? fault.at : Infinity).then(() => {
      turn.struck ??= 'kill at the browser';
    });
    working.then((answer) => Object.assign(turn, device.isWorkerDead ? {} : { answer }));
    await setImmediate();
    this.isWorkerAlive = !device.isWorkerDead;
    if (device.refusesNotices && turn.errors.length > 0) turn.struck = fault.kind;
    return turn;
  }
}
