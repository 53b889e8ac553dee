/** A table as Dexie's lowest layer, DBCore, asks for it. */
import { cmp, Dexie } from 'dexie';
import { copy } from './copy';
import type { Store } from './store';

export function tableOver(name: string, storeOf: () => Store) {
  const { schema } = storeOf();
  const reading = (read) => (request) => request.trans.request(false, () => read(request, storeOf()));
  return {
    name,
    schema,
    get: reading(({ key }, { rows }) => copy(rows.get(key))),
    getMany: reading(({ keys }, { rows }) => keys.map((key) => copy(rows.get(key)))),
    count: reading(({ query }, store) => store.find(query).length),
    query: reading(({ query, values, limit, direction }, store) => {
      const found = store.find(query, direction?.startsWith('prev')).slice(0, limit);
      return { result: found.map(({ primaryKey }) => (values ? copy(store.rows.get(primaryKey)) : primaryKey)) };
    }),
    openCursor: reading(cursorOver),
    mutate: (request) => request.trans.request(true, () => mutate(request, storeOf())),
  };
}

function mutate({ trans, type, keys, values, range }, store: Store) {
  const { primaryKey: index } = store.schema;
  const chosen = type === 'deleteRange' ? store.find({ index, range }).map(({ key }) => key) : keys;
  const results = (values ?? chosen).map((_, at) => {
    const row = copy(values?.[at]);
    if (row && index.autoIncrement) row[index.keyPath] ??= ++store.lastAutoKey;
    const key = chosen?.[at] ?? row[index.keyPath];
    if (type === 'add' && store.rows.has(key)) throw new DOMException(`${key} exists`, 'ConstraintError');
    trans.write(store, key, row);
    return key;
  });
  return { numFailures: 0, failures: {}, results, lastResult: results.at(-1) };
}

function cursorOver({ trans, query, reverse }, store: Store) {
  const found = store.find(query, reverse);
  if (found.length === 0) return null;
  let at = 0;
  return {
    trans,
    get key() {
      return found[at].key;
    },
    get primaryKey() {
      return found[at].primaryKey;
    },
    get value() {
      return copy(store.rows.get(found[at].primaryKey));
    },
    advance(count) {
      at += count;
    },
    continue(key) {
      do at++;
      while (key !== undefined && at < found.length && cmp(found[at].key, key) * (reverse ? -1 : 1) < 0);
    },
    stop() {
      at = found.length;
    },
    fail(error) {
      throw error;
    },
    start: (visit) =>
      new Dexie.Promise((resolve) => {
        while (at < found.length) visit();
        resolve(undefined);
      }),
  };
}
