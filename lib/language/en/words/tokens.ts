import { quotedSpans } from '@/lib/language/core/quotes';
import type { Span, Token } from '@/lib/language/core/tokens';
import { MONTHS, WEEKDAYS } from './calendar-names';
import { standardSpelling } from './spelling';

const DOTTED_MERIDIEM = /[ap] ?\. ?m(?!\p{L})(?: ?\.)?/u;
const DASHED_DATE = /\d{1,4}-\d{1,2}-\d{1,4}(?!\d)/u;
/** One token, so that no piece of it is read as a time. "900-1030" is a range of times. */
const PHONE_NUMBER = /(?:\d{3,5}(?:[-. ]\d{3,4}){2,3}|(?!\d[03]0-\d\d[03]0)\d{3}[- ]\d{4})(?!\d|[-/.]\d\d?[-/.]\d)/u;
const TEXT_SPEAK = /(?:2(?:moro|morrow|mrw|nite|night|day)|b4)(?![\p{L}\d])/u;
/** The semicolon of "5;30" is a colon that missed the shift key. */
const NUMBER = /\d+(?:[:./]\d+|;[0-5]\d(?![\d;])|,\d{3}(?!\d)|,5(?= ?(?:h|min)))*/u;
const WORD = /\p{L}[\p{L}\p{M}]*(?:['’]\p{L}+)*/u;
/** ".5 hours" */
const FRACTION = /(?<!\S)\.\d+/u;
const SHAPES = [DOTTED_MERIDIEM, FRACTION, DASHED_DATE, PHONE_NUMBER, TEXT_SPEAK, NUMBER, WORD, /\S/u];
const TOKEN = new RegExp(SHAPES.map((it) => it.source).join('|'), 'giu');

const DAY_THEN_HYPHEN = /[a-z]\.? ?\d\d?(st|nd|rd|th)?-$/i;

/** "mar 30-apr 2" */
function isBetweenDates(text: string, at: number): boolean {
  const [, month = ''] = /^([a-z]+) \d/.exec(text.slice(at + 1, at + 12).toLowerCase()) ?? [];
  return MONTHS.has(month) && DAY_THEN_HYPHEN.test(text.slice(Math.max(0, at - 7), at + 1));
}

/** The hyphen of "twenty-five" or "10-minute" only joins words, unlike that of "9am-5pm" or "mon-fri". */
function isJoiningHyphen(text: string, at: number, previous: Token | undefined): boolean {
  if (text[at] !== '-' || WEEKDAYS.has(previous?.word ?? '') || isBetweenDates(text, at)) return false;
  return /^[\p{L}\d]-\p{L}/u.test(text.slice(Math.max(0, at - 1), at + 2));
}

function wordOf(raw: string): string {
  const lower = raw.toLowerCase();
  if (/^[ap] ?\./.test(lower)) return `${lower[0]}m`;
  if (lower === '–' || lower === '—') return '-';
  // Without its apostrophe it would be a past tense, or open a question.
  if (/^we['’]re$/.test(lower)) return 'im';
  // With a capital it is a gate or a seat.
  if (raw === 'b4') return 'before';
  if (/^\.\d/.test(lower)) return `0${lower}`;
  if (/^\d/.test(lower)) return standardSpelling(lower.replace(/,5$/, '.5').replace(';', ':').replaceAll(',', ''));
  return standardSpelling(lower.length === 1 ? lower : lower.replace(/['’]/g, ''));
}

/** A message's tokens. What it quotes is a name or a title, and is not read. */
export function tokenise(text: string, plain: Span[] = []): Token[] {
  return tokeniseExcept(text, [...quotedSpans(text), ...plain]);
}

/** The tokens inside `literal` have no word, so no pattern finds them. */
export function tokeniseExcept(text: string, literal: Span[]): Token[] {
  const isLiteral = new Uint8Array(text.length);
  for (const span of literal) isLiteral.fill(1, Math.max(0, span.start), Math.max(0, span.end));

  const tokens: Token[] = [];
  for (const { 0: raw, index: start } of text.matchAll(TOKEN)) {
    if (isJoiningHyphen(text, start, tokens.at(-1))) continue;
    // A shop has a till.
    const isNoun = /^till$/i.test(raw) && tokens.at(-1)?.word === 'the';
    const word = isLiteral[start] || isNoun ? '' : wordOf(raw);
    tokens.push({
      word,
      raw,
      start,
      end: start + raw.length,
      place: tokens.length,
      glued: tokens.at(-1)?.end === start,
      hyphenated: text[start - 1] === '-' && tokens.at(-1)?.end === start - 1,
    });
  }
  return tokens;
}

export function isPossessive(token: Token | undefined): boolean {
  return token !== undefined && /['’]s$/i.test(token.raw);
}
