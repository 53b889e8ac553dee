import { findAll } from '@/lib/language/core/search';
import { splitAround } from '@/lib/language/core/text';
import { spanOf } from '@/lib/language/core/tokens';
import { withVerbForms } from '@/lib/language/en/words/inflections';
import { opensWith, tokeniseProse } from '@/lib/language/en/words/prose';
import { DraftList } from './draft-list';
import type { Draft } from './kind';
import { addSentence } from './read-sentence';
import { addRepeat, type Marks } from './repeats/back-reference';
import { readPlan } from './repeats/plan';
import { restsBetween, withRestsPlaced } from './repeats/rests';
import { blockEnd, partsOf } from './repeats/scope';
import { unroll } from './repeats/unroll';
import { clausesOf } from './text/clauses';
import { isFact } from './text/headings';
import type { Line } from './text/lines';
import { sentencesOf, tidy } from './text/sentences';

/** Blocks nest no deeper; a header below that is read as a plain step. */
const DEEPEST = 8;
const REPEAT = withVerbForms('repeat');
const HOW_IT_KEEPS = '(it|this|they|these|leftovers)? (keeps|will keep|freezes) (for|well|up to|DIGITS|in)';
const BEFORE_REPEAT = '(,|;|and|then) (and|then)? (and|then)?';

function addPart(list: DraftList, part: string, line: Line, marks: Marks, workout: boolean): void {
  if (addRepeat(list, part.replace(/^ ?\(/, ''), marks, workout)) return;
  const plan = readPlan(part, workout);
  // "Three rounds, with a minute's rest between" counts the steps before it.
  const isOnlyRest =
    plan?.format === 'rounds' && !plan.pace && restsBetween(plan.body) && clausesOf(plan.body, workout).length === 1;
  if (isOnlyRest && addRepeat(list, `Repeat ${plan.rounds} rounds ${plan.body}`, marks, workout)) return;
  if (plan && (plan.body !== '' || plan.pace || plan.format !== 'rounds')) {
    const body = new DraftList();
    if (plan.body) addSentence(body, plan.body, 0, false, workout);
    unroll(list, plan, body.drafts);
  } else if (!plan || !addRepeat(list, `Repeat ${plan.rounds} rounds ${plan.between?.text ?? ''}`, marks, workout)) {
    addSentence(list, part.trim(), marks.line, line.marker !== null, workout);
  }
}

function thoughtsOf(text: string): string[] {
  return sentencesOf(text).filter((it) => (!isFact(it) || opensWith(it, 'takes')) && !opensWith(it, HOW_IT_KEEPS));
}

/** "Rest 1 min, then repeat twice" and "Rest 1 min (repeat twice)" have two parts each. */
function splitAtRepeats(thought: string): string[] {
  const gaps = findAll(tokeniseProse(thought), `(${BEFORE_REPEAT}|BRACKET) repeat`).flatMap((tokens) => {
    const { start } = spanOf(tokens);
    const end = tokens[0]?.word === '(' ? start : (tokens.at(-1)?.start ?? start);
    return start > 0 ? { start, end } : [];
  });
  return splitAround(thought, gaps).map((part) => part.trimEnd());
}

/** The steps of these lines in order, with repeats unrolled. */
export function readDrafts(lines: Line[], workout: boolean, depth = 0): Draft[] {
  const list = new DraftList();
  const marks: Marks = { section: 0, line: 0, previousLine: 0, numbered: new Map() };
  let heading: string | undefined;
  for (let at = 0, line = lines[0]; line; line = lines[++at]) {
    if (line.marker === 'heading' || (line.isAfterGap && !opensWith(line.text, REPEAT) && line.marker !== 'number'))
      marks.section = list.length;
    if (line.marker === 'heading') {
      heading = line.text;
      continue;
    }
    marks.previousLine = marks.line;
    marks.line = list.length;
    const isBackward = opensWith(line.text, REPEAT) && !line.text.includes(':') && list.length > marks.section;
    const plan = depth < DEEPEST && !isBackward ? readPlan(line.text, workout) : null;
    const isHeader =
      plan?.body === '' &&
      plan.format !== 'pomodoro' &&
      (!plan.pace || line.text.endsWith(':') || lines[at + 1]?.marker !== line.marker);
    const end = isHeader ? blockEnd(lines, at, workout) : at + 1;
    if (plan && end > at + 1) {
      unroll(list, plan, readDrafts(lines.slice(at + 1, end), workout, depth + 1));
      at = end - 1;
    } else {
      const parts = thoughtsOf(line.text)
        .flatMap(splitAtRepeats)
        .flatMap((it) => partsOf(it, workout));
      for (const part of parts.filter((it) => tidy(it) !== '')) addPart(list, part, line, marks, workout);
    }
    const first = list.drafts[marks.line];
    if (first) first.opensItem = true;
    if (first && heading) [first.heading, heading] = [heading, undefined];
    if (line.number !== null) marks.numbered.set(line.number, { start: marks.line, end: list.length });
  }
  return workout && depth === 0 ? withRestsPlaced(list.drafts) : list.drafts;
}
