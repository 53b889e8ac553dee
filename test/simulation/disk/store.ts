import { cmp, type DBCoreIndex, type DBCoreQuery, type DBCoreTableSchema } from 'dexie';

const ANY = 3;

const compare = (a, b) => (a === b ? 0 : typeof a !== typeof b || typeof a === 'object' ? cmp(a, b) : a < b ? -1 : 1);

function keyReader(path) {
  if (Array.isArray(path)) {
    const parts = path.map(keyReader);
    return (row) => {
      const key = parts.map((read) => read(row));
      return key.includes(undefined) ? undefined : key;
    };
  }
  const [outer, inner] = path.split('.');
  return inner ? (row) => row[outer]?.[inner] ?? undefined : (row) => row[outer] ?? undefined;
}

function isInRange(key, { type, lower, upper, lowerOpen, upperOpen }: DBCoreQuery['range']) {
  if (type === ANY) return true;
  if (lower !== undefined && compare(key, lower) < (lowerOpen ? 1 : 0)) return false;
  return upper === undefined || compare(upper, key) >= (upperOpen ? 1 : 0);
}

/** One table's rows and sparse indexes. */
export class Store {
  rows = new Map();
  lastAutoKey = 0;
  #indexes: { index: DBCoreIndex; read; keys: Map<unknown, unknown> }[];

  constructor(readonly schema: DBCoreTableSchema) {
    this.#indexes = schema.indexes.map((index) => ({ index, read: keyReader(index.keyPath), keys: new Map() }));
  }

  /** Undefined deletes the row. */
  set(primaryKey, row) {
    if (row === undefined) this.rows.delete(primaryKey);
    else this.rows.set(primaryKey, row);
    for (const { read, keys } of this.#indexes) {
      const key = row && read(row);
      if (key === undefined) keys.delete(primaryKey);
      else keys.set(primaryKey, key);
    }
  }

  /** In the index's order. */
  find({ index, range }: DBCoreQuery, isReversed = false) {
    const found: { key; primaryKey }[] = [];
    const add = (key, primaryKey) => isInRange(key, range) && found.push({ key, primaryKey });
    if (index.isPrimaryKey) for (const key of this.rows.keys()) add(key, key);
    else {
      const { keys } = this.#indexes.find((own) => own.index.name === index.name);
      keys.forEach(index.multiEntry ? (all, primaryKey) => all.map((key) => add(key, primaryKey)) : add);
    }
    found.sort((a, b) => compare(a.key, b.key) || compare(a.primaryKey, b.primaryKey));
    return isReversed ? found.reverse() : found;
  }
}
