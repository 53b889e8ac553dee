/** "Drop the day before warning", "make that warning an hour before" */

import { Cursor } from '@/lib/language/core/cursor';
import { type Amendment, BARE_TARGET, type ExtraPing, type Target } from '@/lib/language/core/reading';
import { contains, find, isExactly, startsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import { type Token, textOf } from '@/lib/language/core/tokens';
import { BEFORE, readWarningList, WARN_ME } from '../items/warnings';
import type { Finding, Sentence } from '../sentence';
import { targetOf } from './target';

const WARNING = 'early? (warning|warnings|heads up|heads ups)';
const DROP = `drop|remove|delete|cancel|clear|forget|lose|scrap|skip|(turn|switch|take) off|get rid of|no more?
  |i? (dont|do not|no longer) (need|want)`;
const CHANGE = 'make|change|move|set|switch';
const DETERMINER = '(all|both)? of? (the|that|this|those|my|its|any)|all|both';
const LONGEST_SUBJECT = 6;

/** Null unless the words are lengths and no more: "an hour", "the day before". */
function leadsIn(tokens: Token[]): ExtraPing[] | null {
  const cursor = new Cursor(tokens);
  const pings = readWarningList(cursor);
  cursor.take(BEFORE);
  return cursor.isDone ? pings : null;
}

/** Cuts "for the train to an hour before" where the new lengths begin. */
function cutAtLeads(tokens: Token[]): { subject: Token[]; warnings: ExtraPing[] } | null {
  // "An hour earlier" counts from the warning, and not from the item.
  if (contains(tokens, 'earlier|by')) return null;
  for (let at = 0; at < tokens.length && at <= LONGEST_SUBJECT + 2; at++) {
    const warnings = leadsIn(tokens.slice(at));
    if (warnings) return { subject: trimEnd(tokens.slice(0, at), 'to|for'), warnings };
  }
  return null;
}

function amending(subject: Token[], changes: Amendment & { orCancel?: Target }, sentence: Sentence): Finding {
  return { request: { type: 'amend', target: targetOf(subject, sentence), ...changes }, when: null, alternatives: [] };
}

/** "Warn me an hour before instead" */
function instead(sentence: Sentence): Finding | null {
  const opening = find(sentence.tokens, WARN_ME);
  const closing = opening?.before.length === 0 ? find(opening.after, 'instead') : null;
  const isNotice = closing?.after.length === 0 && contains(closing.before, 'before|ahead|advance|beforehand');
  const warnings = isNotice ? leadsIn(closing.before) : null;
  return warnings && amending([], { warnings, withoutWarnings: 'all' }, sentence);
}

export function warningChange(sentence: Sentence): Finding | null {
  const tokens = trimEnd(trimStart(sentence.tokens, 'actually|no ,'), 'anymore|any more');
  const noun = find(tokens, WARNING);
  if (!noun) return instead({ ...sentence, tokens });
  const opening = find(noun.before, `${DROP}|${CHANGE}`);
  if (opening?.before.length !== 0) return null;
  const isChange = isExactly(opening.match, CHANGE);
  // "Set a warning" adds one.
  if (isChange && !startsWith(opening.after, DETERMINER)) return null;

  const described = trimStart(opening.after, DETERMINER);
  const named = leadsIn(opening.after) ?? leadsIn(described);
  const after = trimEnd(noun.after, 'instead');
  const rest = isChange ? cutAtLeads(after) : { subject: after, warnings: undefined };
  if (!rest || (rest.subject.length > 0 && !startsWith(rest.subject, 'for|on|of|from|off|about'))) return null;
  const subject = [...(named ? [] : described), ...rest.subject.slice(1)];
  if (subject.length > LONGEST_SUBJECT) return null;
  const isOfAll = contains(noun.match, 'warnings|ups') || startsWith(tokens, 'no');
  const withoutWarnings = named ?? (isOfAll ? 'all' : 'only');
  const name = textOf([...described, ...noun.match, ...after], sentence.text);
  const orCancel = isChange ? undefined : { ...BARE_TARGET, name };
  return amending(subject, { warnings: rest.warnings, withoutWarnings, orCancel }, sentence);
}
