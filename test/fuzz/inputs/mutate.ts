/** Small changes to a real text reach far more of a parser than random characters do. */
import fc from 'fast-check';
import { INHERITED_NAMES, mostly, oddDigits, oddNumber, oddText, oneOf, words } from './extremes';

/** Numbers, words and single marks, each with the space after it. */
export const piecesOf = (text: string): string[] => text.match(/(?:\d+|\p{L}+|.) ?/gsu) ?? [];

const place = fc.nat(10_000);
export const marks = words(', |. |: |; |-| - |(|)|"|/|\n|\n- |\n1. |2/30 |24:00 |9999-12-31 |0000-01-01 ');

/** A sample with pieces cut, taken from other samples or made extreme. */
export function mutated(samples: string[], bases = oneOf(samples)): fc.Arbitrary<string> {
  const borrowed = fc.tuple(oneOf(samples), place, fc.nat(8)).map(([sample, at, length]) => {
    const pieces = piecesOf(sample);
    return `${pieces
      .slice(at % pieces.length)
      .slice(0, length)
      .join('')} `;
  });
  const splice = fc
    .tuple(place, fc.nat(2), mostly(borrowed, marks, oddText))
    .map(([at, cut, text]) => ({ at, cut, text }));
  const renumbering = fc.record({ at: place, digits: oddDigits });
  return fc
    .tuple(bases, fc.array(fc.oneof(splice, renumbering), { maxLength: 4 }))
    .map(([sample, edits]) => edits.reduce(edited, sample));
}

function edited(sample: string, { at, cut, text, digits }): string {
  if (digits === undefined) {
    const pieces = piecesOf(sample);
    return pieces.toSpliced(at % (pieces.length + 1), cut, text).join('');
  }
  let left = at % (sample.match(/\d+/g)?.length ?? 1);
  return sample.replace(/\d+/g, (number) => (left-- === 0 ? digits : number));
}

function slotsOf(value): [object, string][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]);
}

/** Unlike an assignment, this makes `__proto__` a key, as `JSON.parse` does. */
export function put(owner: object, key: string, value: unknown) {
  return Object.defineProperty(owner, key, { value, enumerable: true, writable: true, configurable: true });
}

const jsonEdit = fc.record({
  at: place,
  from: place,
  how: words('extreme|extreme|extreme|swap|swap|remove|foreign|key'),
  number: oddNumber,
  text: oddText,
  foreign: oneOf([null, true, 1, 'x', [], {}, [[]], { toString: 1 }]),
  name: oneOf(INHERITED_NAMES),
});

/** Most changes keep a value's type, so that the file gets past its schema. */
function editJson(root, { at, from, how, number, text, foreign, name }) {
  const slots = slotsOf(root);
  if (slots.length === 0) return root;
  const [owner, key] = slots[at % slots.length];
  const value = owner[key];
  const alike = slots.filter(([, other]) => other === key);
  const extremes = { number, string: text, boolean: !value, object: Array.isArray(value) ? [] : {} };
  if (how === 'extreme') put(owner, key, extremes[typeof value]);
  else if (how === 'swap') put(owner, key, structuredClone(alike[from % alike.length][0][key]));
  else if (how === 'foreign') put(owner, key, structuredClone(foreign));
  else if (Array.isArray(owner)) owner.splice(Number(key), 1);
  else if (how === 'remove') delete owner[key];
  else put(owner, name, structuredClone(value));
  return root;
}

export function mutatedJson(samples: string[]): fc.Arbitrary<string> {
  return fc
    .tuple(oneOf(samples), fc.array(jsonEdit, { minLength: 1, maxLength: 3 }))
    .map(([sample, edits]) => JSON.stringify(edits.reduce(editJson, JSON.parse(sample))));
}
