/** `structuredClone` for plain data, which is all that is stored, at a tenth of its cost in Node. */
export function copy<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as Value;
  if (value.constructor !== Object) throw new TypeError(`A ${value.constructor.name} is not plain data`);
  const result = { ...value };
  for (const key in result) if (typeof result[key] === 'object') result[key] = copy(result[key]);
  return result;
}
