import { contains, endsWith, find, startsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import type { Span } from '@/lib/language/core/tokens';
import { spanOf, type Token, textOf, without } from '@/lib/language/core/tokens';
import { read } from '@/lib/language/en/read';
import { isOnly, mentions, opensWith, textAfter, textUpTo } from '@/lib/language/en/words/prose';
import { tokenise } from '@/lib/language/en/words/tokens';
import type { TimeContext } from '@/lib/time/context';
import { readClause } from './clause';
import { type Rules, readRules } from './rules';

export interface Heading {
  title: string;
  deadlineMs?: number;
  /** It names a moment to finish at, not one to finish by. */
  backwards: boolean;
  /** It says "due" or "deadline". */
  isDue: boolean;
  /** It asks for a plan in so many words. */
  isRequest: boolean;
  /** Only a comma or a full stop parts it from the tasks, so it may be one reminder of several. */
  isLoose: boolean;
  rules: Rules;
  /** The text that follows it. */
  body: string;
}

const REQUEST = 'please? (plan :|((make|create|start) me? (a|an)|new) plan (for|to|:)?)';
/** The marks that may end a heading, the surer first. Not the colon of "due:" or "9:30", nor the comma after a day. */
const ENDS = [/(?<!\b(?:due|deadline)):(?!\d\d(?!\d| ?(?:m|h|s)))|\n| [-–—] |—|(?<!\b[ap]\.m)[.?!] /i, /(?<!day), /i];
const LEADS_UP = '(and|but)? (before (that|then)|beforehand) (:|,)?';
const LONGEST_HEADING = 200;
const DUE = 'due|deadline';
const BY = `${DUE}|by|before|no later than`;
const HANDED_IN = '(must|(has|have|needs|need) to) be (in|handed in|submitted|sent|posted)';
const FINISH = `on the table|ready|serve|served|serving|dinner|supper|lunch|brunch|breakfast|eat|eating|leave|leaving
  |out the door|arrive|arrives|arriving|be (at|in|there)|flight|train|party (starts|begins|is)? at|guests (come|are coming|get here)|backwards|(must|should) (i|we) start`;
const OPENING = `(help me)? plan (for|out)?|(i|we) (need|have|want|must) to?|(need|have|got|want) to|(work|working) backwards from?|for
  |when (must|should|do) (i|we) (have to|need to)? start (for|to|if)?`;
const CLOSING = `${BY}|is|are|its|at|on|for|(must|has to|needs to|should|to) be|done|finished|ready|plan|${HANDED_IN}`;

function inside(tokens: Token[], spans: Span[]): Token[] {
  return tokens.filter(({ start }) => spans.some((span) => span.start <= start && start < span.end));
}

function readWords(
  text: string,
  context: TimeContext,
  isRequest: boolean,
): Omit<Heading, 'body' | 'isRequest' | 'isLoose'> | null {
  const tokens = tokenise(text);
  const { rules, spans: ruleSpans } = readRules(tokens);
  const due = find(tokens, DUE);
  // In "Monday's deck due Friday", only what follows "due" says when.
  const name = due?.after.length ? [spanOf(due.before)] : [];
  const { when, spans, unread } = read(text, context, [...ruleSpans, ...name]);
  if (when?.repeat) return null;

  const time = when && unread.length === 0 ? inside(tokens, spans) : [];
  const lead = tokens.slice(Math.max(0, (time[0]?.place ?? 0) - 3), (time.at(-1)?.place ?? -1) + 1);
  const isBy =
    due !== null || contains([...without(lead, time).slice(-1), ...time], BY) || contains(lead, 'no later than');
  // "The form has to be in by 4" is a deadline, and "I have to be in by 9" an arrival.
  const isHandedIn =
    !startsWith(tokens, `i|we|${HANDED_IN}`) && endsWith(trimEnd(without(tokens, time), BY), HANDED_IN);
  const backwards = !due && !isHandedIn && when?.basis === 'clock' && contains(tokens, FINISH);
  const isDeadline = time.length > 0 && (isBy || isHandedIn || backwards || isRequest || startsWith(tokens, 'plan'));
  const rest = without(tokens, isDeadline ? time : [], inside(tokens, ruleSpans));
  const emptied = rest.findLastIndex((it) => it.word !== ')' && it.word !== ',');
  const named = rest[emptied]?.word === '(' ? rest.slice(0, emptied) : rest;
  const title = textOf(trimEnd(trimStart(named, `${OPENING}|${BY}`), CLOSING), text);
  return { title, deadlineMs: isDeadline ? when?.atMs : undefined, backwards, isDue: due !== null, rules };
}

/** What follows a request for a plan, or null if the text opens with none. */
function afterRequest(text: string): string | null {
  const [firstLine = ''] = text.split('\n', 1);
  const isLabel = firstLine !== text && isOnly(firstLine, 'please? plan');
  const rest = isLabel ? '' : textAfter(firstLine, REQUEST);
  return rest === null ? null : (rest + text.slice(firstLine.length)).trimStart();
}

/** What stands before the tasks. If the text opens with a task, the heading is empty. Null if it names a repeat. */
export function readHeading(whole: string, context: TimeContext): Heading | null {
  const text = afterRequest(whole) ?? whole;
  const isRequest = text !== whole;
  for (const pattern of ENDS) {
    const end = pattern.exec(text.slice(0, LONGEST_HEADING));
    if (!end) continue;
    const [words, body] = [text.slice(0, end.index), text.slice(end.index + end[0].length).trim()];
    const isTask = readClause({ text: words, context }).estimate !== undefined;
    const namesDeadline = end[0] === ':' && mentions(textUpTo(words, ','), DUE);
    if (isTask && !namesDeadline) continue;
    const heading = readWords(words, context, isRequest);
    if (!heading) return null;
    // In "draft: 3h" and "draft, then edit", the first word is a task.
    const opensWithLength = opensWith(body, 'DIGITS|~|about') && end[0] !== '\n';
    if (heading.deadlineMs !== undefined || heading.isDue || (/[:\n]/.test(end[0]) && !opensWithLength)) {
      const tasks = textAfter(body, LEADS_UP)?.trim();
      return { ...heading, isRequest, isLoose: /[,.]/.test(end[0]) && !tasks, body: tasks ?? body };
    }
  }
  return { title: '', backwards: false, isDue: false, isRequest, isLoose: false, rules: {}, body: text };
}
