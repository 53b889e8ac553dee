import { Cursor } from '@/lib/language/core/cursor';
import { secondsOf } from '@/lib/language/core/length';
import type { ExtraPing } from '@/lib/language/core/reading';
import type { Token } from '@/lib/language/core/tokens';
import { readLength } from '../durations/length';
import { isAtBoundary } from '../words/boundary';
import { readWarnings } from './warnings';

/** What a sentence asks for besides its one ring. */
export interface Extras {
  pings: ExtraPing[];
  nagMinutes: number | null;
  urgent: boolean;
  /** The words that asked for them. */
  tokens: Token[];
}

const JOINING = '(,|;|.|-)? (and|but|plus)? also? ((can|could) you)? please?';
export const NAG = 'keep on? (nagging|reminding|bugging|pinging|ringing|asking) me?|(nag|bug|pester|keep on at) me|nag';
export const UNTIL_DONE = `until (done|(its|it is|im|i am) done|i (do|take|finish|answer
  |respond|confirm|acknowledge) it?|i say (done|so|stop))`;
const DEFAULT_NAG_SECONDS = 5 * 60;

export function readNagSeconds(cursor: Cursor): number | null {
  if (!cursor.take('every')) return DEFAULT_NAG_SECONDS;
  const length = readLength(cursor);
  return length ? secondsOf(length) : cursor.pick({ minute: 60, hour: 3600 });
}

/** "keep nagging me every 5 minutes", "repeat until I do it" */
function readNagMinutes(cursor: Cursor): number | null {
  const saysNag = cursor.take(NAG);
  const seconds =
    saysNag || cursor.take('repeat|remind me again?|(dont|do not) stop|keep going') ? readNagSeconds(cursor) : null;
  if (seconds === null || !(cursor.take(UNTIL_DONE) || saysNag) || !isAtBoundary(cursor) || cursor.sees('to|about'))
    return null;
  const minutes = Math.round(seconds / 60);
  return minutes >= 1 && minutes <= 60 ? minutes : null;
}

/** "Important" counts only when it is set apart, since "an important call" describes the task. */
function readUrgency(cursor: Cursor): true | null {
  const isSetApart = cursor.at === 0 || cursor.follows(',|;|.|-|a|an');
  if (cursor.take('(its|it is|this is|(make|mark) it as?)? (urgent|urgently)'))
    return cursor.sees('care') ? null : true;
  const isSaid = cursor.take('(its|it is|this is)? (very|really|super)? (critical|important|high priority)');
  return isSaid && isSetApart && (cursor.isDone || cursor.sees(':|,|!|-|reminder')) ? true : null;
}

function readExtra(cursor: Cursor): Partial<Extras> | null {
  // At the start, "remind me an hour before" and "keep nagging me" are the request itself.
  const opensText = cursor.at === 0;
  cursor.take(JOINING);
  if (cursor.read(readUrgency)) return { urgent: true };
  if (opensText) return null;
  const pings = readWarnings(cursor);
  if (pings) return { pings };
  const nagMinutes = readNagMinutes(cursor);
  return nagMinutes ? { nagMinutes } : null;
}

export function findExtras(tokens: Token[]): Extras {
  const extras: Extras = { pings: [], nagMinutes: null, urgent: false, tokens: [] };
  const cursor = new Cursor(tokens);
  while (!cursor.isDone) {
    const start = cursor.at;
    const extra = cursor.read(readExtra);
    if (extra) extras.tokens.push(...tokens.slice(start, cursor.at));
    else cursor.at++;
    extras.pings.push(...(extra?.pings ?? []));
    extras.nagMinutes ??= extra?.nagMinutes ?? null;
    extras.urgent ||= extra?.urgent ?? false;
  }
  return extras;
}
