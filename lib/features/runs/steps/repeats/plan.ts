/** Shorthand that says how the exercises with it, or on the lines below it, are to be timed. */

import { Cursor } from '@/lib/language/core/cursor';
import { splitAround } from '@/lib/language/core/text';
import { readWholeNumber } from '@/lib/language/en/words/numbers';
import { firstSpan, mentions, spansOf, tokeniseProse } from '@/lib/language/en/words/prose';
import { type Draft, draftOf } from '../kind';
import { statedLength } from '../lengths/roles';
import { findSpans } from '../lengths/spans';
import { tidy } from '../text/sentences';
import { REST } from '../vocabulary';
import { takeCap } from './cap';
import { TIMES_SIGN, takeCount } from './count';
import { type Pace, takePace, takeSharedLength } from './pace';

export interface Plan {
  format: 'rounds' | 'capped' | 'tabata' | 'emom' | 'amrap' | 'pomodoro';
  rounds: number;
  /** False for a bare "Tabata", which may be only a title. */
  hasCount: boolean;
  /** Of an EMOM's round, a whole AMRAP, or all the rounds under a cap. */
  seconds: number | null;
  pace: Pace | null;
  /** A rest between the rounds. */
  between: Draft | null;
  /** Empty if the exercises are on the lines below. */
  body: string;
}

const EMOM = 'emom|e DIGITS mom|every minute ,? on the minute';
const AMRAP = 'amrap|as many rounds as possible';
const LABEL = 'circuit|set|block|workout|interval|intervals|main|finisher|pcr|cycling|for time';
const PLAIN: Plan = { format: 'rounds', rounds: 1, hasCount: true, seconds: null, pace: null, between: null, body: '' };

function isLabel(words: string): boolean {
  return /^[\s(),–—-]*$/.test(words) || mentions(words, LABEL);
}

/** What follows the colon; before it stands only a label. */
function bodyOf(rest: string, workout: boolean): string {
  const [, label = '', body = ''] = /^([^:]{0,60}):(?!\d)(.*)$/.exec(rest) ?? [];
  if (rest.endsWith(':') || (rest.length < 30 && !/\d/.test(rest) && isLabel(rest))) return '';
  return tidy(body && isLabel(label) && !statedLength(label, workout) ? body : rest);
}

/** The "x 10" of "EMOM x 10: burpees". */
function bareMinutes(words: string): { minutes: number; end: number } | null {
  const cursor = new Cursor(tokeniseProse(words));
  cursor.take(`${TIMES_SIGN}|for`);
  const digits = cursor.takeShaped(/^\d{1,15}$/);
  const isBare = cursor.isDone || cursor.sees(':|,|.') || (!cursor.token?.glued && cursor.sees('-|BRACKET|of|DIGITS'));
  return digits && isBare ? { minutes: Number(digits[0]), end: cursor.previous?.end ?? 0 } : null;
}

/** "EMOM 10", "12 min AMRAP", "AMRAP in 8 minutes" */
function readClocked(text: string): Plan | null {
  const emom = firstSpan(text, EMOM);
  const name = emom ?? firstSpan(text, AMRAP);
  if (!name) return null;
  const span = findSpans(text).find(({ start, end }) =>
    end <= name.start
      ? name.start - end < 3
      : start >= name.end && start - name.end < 7 && !text.slice(name.end, start).includes(':'),
  );
  const bare = span ? null : bareMinutes(text.slice(name.end));
  const total = span?.seconds ?? (bare?.minutes ?? 0) * 60;
  if (!total) return null;
  const body = tidy(text.slice(Math.max(name.end + (bare?.end ?? 0), span?.end ?? 0)).replace(/^[.)]/, ''));
  if (!emom) return { ...PLAIN, format: 'amrap', seconds: total, body };
  // "E2MOM" is every two minutes.
  const seconds = (Number(text.slice(emom.start, emom.end).replace(/\D/g, '')) || 1) * 60;
  return { ...PLAIN, format: 'emom', rounds: Math.ceil(total / seconds), seconds, body };
}

/** How many "do 4 pomodoros" or "pomodoro x4" asks for. Null for "pomodoro sauce". */
function readPomodoroName(cursor: Cursor): number | null {
  cursor.take('do|start|run');
  const before = cursor.read(readWholeNumber);
  cursor.take(before === null ? 'a|an' : TIMES_SIGN);
  if (!cursor.take('(pomodoro|pomodoros) (technique|timer|session|sessions|rounds|cycles)?')) return null;
  const after = cursor.read(() => (cursor.take(TIMES_SIGN) ? readWholeNumber(cursor) : null));
  return cursor.isDone || cursor.sees(':|,|.|BRACKET|DIGITS|-|on|of|for') ? (before ?? after ?? 1) : null;
}

function readPomodoro(text: string): Plan | null {
  const cursor = new Cursor(tokeniseProse(text));
  const named = readPomodoroName(cursor);
  if (named === null) return null;
  const details = text.slice(cursor.previous?.end);
  const counted = takeCount(details, true);
  const { pace, rest } = takePace(counted?.rest ?? details, 60);
  const rounds = counted?.rounds ?? Math.max(1, named);
  const body = tidy(rest.replace(/^\.$/, ''));
  if (statedLength(body, false)) return { ...PLAIN, rounds, body };
  return { ...PLAIN, format: 'pomodoro', rounds, hasCount: rounds > 1, pace, body };
}

/** The "60s rest between rounds:" that may follow "3 rounds,". Empty if there is none. */
function openingPause(text: string, workout: boolean): string {
  const label = text.slice(0, text.indexOf(':') + 1 || undefined);
  const between = firstSpan(label, 'between');
  if (!between || !/^\D{0,40}\d.{0,20}$/.test(label.slice(0, between.start))) return '';
  const isAlone = /^[^:]{0,20}:?$/.test(label.slice(between.end)) && !followsExercise(label);
  return isAlone && mentions(label, REST) && statedLength(label, workout) ? label : '';
}

/** "10 squats with 30s rest", "10 squats, 30s rest" */
function followsExercise(words: string): boolean {
  const joint = firstSpan(words, ',') ?? spansOf(words, 'with').at(-1);
  return joint !== undefined && /\d/.test(words.slice(0, joint.start));
}

function readCapped(text: string, workout: boolean): Plan | null {
  const cap = takeCap(text);
  const plan = cap && readRounds(cap.rest, workout);
  return cap && plan?.format === 'rounds' ? { ...plan, format: 'capped', seconds: cap.seconds } : null;
}

export function readPlan(text: string, workout: boolean): Plan | null {
  return readPomodoro(text) ?? readClocked(text) ?? readCapped(text, workout) ?? readRounds(text, workout);
}

function readRounds(text: string, workout: boolean): Plan | null {
  const counted = takeCount(text, workout);
  const isTabata = mentions(text, 'tabata');
  if (!counted && !workout && !/^\d+\/\d+$/.test(text)) return null;
  const details = counted?.rest ?? text;
  const { pace, rest } =
    (workout && takeSharedLength(details)) ||
    takePace(splitAround(details, spansOf(details, 'tabata').slice(0, 1)).join(''), 1);
  if (!counted && !isTabata && !pace) return null;
  const pause = openingPause(rest, workout);
  const between = pause ? draftOf(tidy(pause), true) : null;
  const body = bodyOf(rest.slice(pause.length), workout).replace(/^\.$/, '');
  if (!isTabata || statedLength(body, workout)) return { ...PLAIN, rounds: counted?.rounds ?? 1, pace, between, body };
  return { ...PLAIN, format: 'tabata', rounds: counted?.rounds ?? 8, hasCount: counted !== null, pace, body };
}
