import type { Span } from './tokens';

/** Scripts written without spaces are indexed a character at a time, and so are emoji. */
const SINGLE = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{Extended_Pictographic}`;
const WORD = new RegExp(String.raw`[${SINGLE}]|[[\p{L}\p{N}]--[${SINGLE}]]+`, 'gv');
/** "L'ordonnance" is also found as "ordonnance". */
const AFTER_ELISION = /(?<=(?<!\p{L})[ld]['’])\p{L}{2,}/gu;

/** The distinct words of a text, as they are compared: lower case, without accents or possessives. */
export function wordsOf(text: string): string[] {
  const bare = text.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '');
  const words = bare.replace(/['’]s\b|['’]/gu, '').match(WORD) ?? [];
  return [...new Set([...words, ...(bare.match(AFTER_ELISION) ?? [])])];
}

export function shorten(text: string, maxLength: number): string {
  const characters = [...text.replace(/\s+/g, ' ').trim()];
  return characters.length > maxLength ? `${characters.slice(0, maxLength - 1).join('')}…` : characters.join('');
}

export function asSentence(text: string): string {
  return /[.!?…]["”’)]?$/.test(text) ? text : `${text}.`;
}

export function quoted(text: string): string {
  return `“${shorten(text, 120)}”`;
}

/** Whether each wanted word begins one of the words, which is what a search asks. */
export function beginsWords(wanted: string[], words: string[]): boolean {
  return wanted.every((start) => words.some((word) => word.startsWith(start)));
}

export function lowerFirst(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

export function oneLine(text: string): string {
  return text.trim().replace(/\s+/g, ' ');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The pieces of a text that lie around the gaps, which are in order. An empty gap is a plain cut. */
export function splitAround(text: string, gaps: Span[]): string[] {
  const starts = [0, ...gaps.map(({ end }) => end)];
  return starts.map((start, index) => text.slice(start, gaps[index]?.start));
}

/** The most lines of one message that are read as an item each. */
export const MOST_LINES = 200;

/** Those that are not blank, each from its first character. */
export function linesIn(text: string): RegExpExecArray[] {
  return [...text.matchAll(/\S[^\n]*/g)];
}
