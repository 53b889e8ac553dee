import { Cursor } from '@/lib/language/core/cursor';
import type { Amendment } from '@/lib/language/core/reading';
import { contains, startsWith, trimEnd } from '@/lib/language/core/search';
import type { Token } from '@/lib/language/core/tokens';
import { create, orChange } from '../items/create';
import { NAG, readNagSeconds, UNTIL_DONE } from '../items/extras';
import { readNotice, readWarnings, WARN_ME } from '../items/warnings';
import { verbFrame } from '../requests/verb-frame';
import type { Finding, Sentence } from '../sentence';
import { FOREIGN_THING } from './nouns';
import { targetOf } from './target';

interface Clause extends Amendment {
  /** The words that pick the timer. */
  subject?: Token[];
}

const JOINING = ',? (and|but)? also?';
const URGENT = 'as? (not|non|no longer)? very? (urgent|important|critical|high priority)';
const STOP_NAGGING = `(stop|quit|no more|enough|turn off|dont|do not) the? (nagging|nags|nag|bugging|pestering) me?`;
const NEXT_CLAUSE = `${JOINING} (${NAG}|${WARN_ME}|(make|mark) it)`;
const LONGEST_SUBJECT = 6;

function readSubject(cursor: Cursor): Token[] {
  const start = cursor.at;
  while (!cursor.isDone && !cursor.sees(`${NEXT_CLAUSE}|${URGENT}|${UNTIL_DONE}|every`)) cursor.at++;
  return cursor.tokens.slice(start, cursor.at);
}

function readTopic(cursor: Cursor): Token[] {
  return cursor.take('about|for') ? readSubject(cursor) : [];
}

/** "make it urgent", "mark the dentist as important", "it's not urgent" */
function urgency(cursor: Cursor): Clause | null {
  const subject = cursor.take('make|mark|flag') ? readSubject(cursor) : [];
  if (startsWith(subject, 'a|an')) return null;
  if (subject.length === 0) cursor.take('its|thats|(it|that|this) is');
  const urgent = !cursor.sees('as? (not|non|no longer)');
  return cursor.take(URGENT) ? { subject, urgent } : null;
}

/** "nag me every 5 minutes", "keep nagging me about the rent", "stop nagging" */
function nagging(cursor: Cursor): Clause | null {
  if (cursor.take(STOP_NAGGING)) return { subject: readTopic(cursor), nagMinutes: null };
  if (!cursor.take(NAG)) return null;
  const early = readTopic(cursor);
  const seconds = readNagSeconds(cursor);
  const subject = [...early, ...readTopic(cursor)];
  cursor.take(UNTIL_DONE);
  return seconds ? { subject, nagMinutes: seconds / 60 } : null;
}

/** "warn me an hour before", "remind me 10 minutes before the dentist", "add a 5 minute warning" */
function warning(cursor: Cursor): Clause | null {
  const isAsked = cursor.take('add') || cursor.sees(`${WARN_ME}|give me`);
  const warnings = isAsked ? readWarnings(cursor) : null;
  if (warnings) return { warnings, subject: cursor.take('to|for|on|before') ? readSubject(cursor) : [] };
  const notice = cursor.take(WARN_ME) ? readNotice(cursor) : null;
  return notice && { warnings: notice, subject: readSubject(cursor) };
}

/** "warn me about the vet an hour before" */
function warningAbout(cursor: Cursor): Clause | null {
  if (!cursor.take('(warn me|give me a (warning|heads up)) (about|of|for)')) return null;
  const start = cursor.at;
  while (!cursor.isDone && !cursor.peek(readNotice)) cursor.at++;
  const subject = cursor.tokens.slice(start, cursor.at);
  const warnings = readNotice(cursor);
  return warnings && { warnings, subject };
}

function readClause(cursor: Cursor): Clause | null {
  return cursor.read(urgency) ?? cursor.read(nagging) ?? cursor.read(warning) ?? cursor.read(warningAbout);
}

/** A change to how a timer rings. */
export function amendment(sentence: Sentence): Finding | null {
  const cursor = new Cursor(trimEnd(sentence.tokens, 'too|as well|anymore|any more'));
  const clauses = cursor.readList(readClause, JOINING);
  // "Remind me an hour earlier" moves the ring, unless it is said to be one more.
  const isMove = !sentence.followsOn && startsWith(cursor.tokens, 'remind') && cursor.follows('earlier');
  if (!clauses || !cursor.isDone || isMove) return null;
  const subject = clauses.flatMap((clause) => clause.subject ?? []);
  const target = targetOf(subject, sentence);
  // With a time, as in "warn me an hour before my flight at 6", the words set something new unless it exists.
  const isTimed = target.period !== null || target.clockMinutes.length > 0;
  if (subject.length > LONGEST_SUBJECT || contains(subject, 'to')) return null;

  const { subject: _, ...changes }: Clause = Object.assign({}, ...clauses);
  const command = { type: 'amend', target, ...changes } as const;
  const isAboutExisting = changes.urgent !== undefined || changes.nagMinutes === null;
  if (isAboutExisting && contains(subject, FOREIGN_THING)) return null;
  const mayBeNew = !isAboutExisting && (isTimed || (target.name !== null && !sentence.followsOn));
  const frame = mayBeNew ? verbFrame(sentence) : null;
  return frame ? orChange(create(frame, sentence), command) : { request: command, when: null, alternatives: [] };
}
