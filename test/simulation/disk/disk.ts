/**
 * Storage in memory under the real Dexie, in place of fake-indexeddb, which is too slow for a million pings and cannot
 * be cut off. As in IndexedDB, transactions take turns, commit once nothing more is asked of them, and else roll back.
 */
import { Dexie } from 'dexie';
import { db } from '@/lib/store/database';
import { Store } from './store';
import { tableOver } from './table';

export interface Change {
  table: string;
  before;
  after;
}

/** What a life decides and hears. */
export interface DiskUser {
  /** Called before each request, and on both sides of each commit. An error ends the transaction. */
  faultAt(isWrite: boolean): DOMException | undefined;
  /** Of each transaction that may write. Null if it was rolled back. */
  onEnd(changes: Change[] | null): void;
}

const afterMicrotasks = (job) => queueMicrotask(() => process.nextTick(job));

class Transaction {
  error: DOMException | null = null;
  oncomplete;
  onabort;
  #isOver = false;
  #waiting: (() => void)[] = [];
  #written: { store: Store; key; before; after }[] = [];

  constructor(
    private readonly disk: Disk,
    readonly mode: string,
  ) {
    if (disk.turns.push(this) === 1) this.#begin();
  }

  #begin() {
    for (const go of this.#waiting.splice(0)) go();
    afterMicrotasks(() => this.#commit());
  }

  request(isWrite: boolean, work) {
    return new Dexie.Promise((resolve, reject) => {
      const go = () => {
        try {
          if (this.#isOver) throw this.error ?? new DOMException('It has ended', 'TransactionInactiveError');
          const fault = this.disk.user.faultAt(isWrite);
          if (fault) throw fault;
          resolve(work());
        } catch (error) {
          this.abort(error);
          reject(error);
        }
      };
      if (this.#isOver || this.disk.turns[0] === this) go();
      else this.#waiting.push(go);
    });
  }

  write(store: Store, key, after) {
    this.#written.push({ store, key, before: store.rows.get(key), after });
    store.set(key, after);
  }

  abort(error = null) {
    if (this.#isOver) return;
    this.error = error;
    for (const { store, key, before } of this.#written.toReversed()) store.set(key, before);
    this.#end(null);
    afterMicrotasks(() => this.onabort?.({ target: this }));
  }

  #commit() {
    if (this.#isOver) return;
    const fault = this.disk.user.faultAt(this.#written.length > 0);
    if (fault) return this.abort(fault);
    this.#end(this.#written.map(({ store, before, after }) => ({ table: store.schema.name, before, after })));
    // The worker may die with its write on disk, and never hear of it.
    this.error = this.disk.user.faultAt(false) ?? null;
    (this.error ? this.onabort : this.oncomplete)?.({ target: this });
  }

  #end(changes: Change[] | null) {
    const { turns, user } = this.disk;
    this.#isOver = true;
    if (this.mode === 'readwrite') user.onEnd(changes);
    const hadTurn = turns[0] === this;
    turns.splice(turns.indexOf(this), 1);
    const [next] = turns;
    if (hadTurn && next) next.#begin();
  }
}

export class Disk {
  user: DiskUser;
  turns: Transaction[] = [];
  stores = new Map<string, Store>();

  /** Dexie still opens the schema in fake-indexeddb, and sends all else here. */
  static async mount() {
    const disk = new Disk();
    db.use({
      stack: 'dbcore',
      name: 'simulated disk',
      // Above live queries, which have no page to tell, and below all else.
      level: 0.5,
      create: (core) => ({
        ...core,
        transaction: (_tables, mode) => new Transaction(disk, mode),
        table(name) {
          if (!disk.stores.has(name)) disk.stores.set(name, new Store(core.table(name).schema));
          return tableOver(name, () => disk.stores.get(name));
        },
      }),
    });
    await db.open();
    return disk;
  }

  eraseFor(user: DiskUser) {
    this.user = user;
    for (const [name, { schema }] of this.stores) this.stores.set(name, new Store(schema));
  }
}
