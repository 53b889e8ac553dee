/** The ways in which a message may be cut into requests. Which of them holds depends on what is stored. */

import { isBareTarget } from '@/lib/engine/items/match';
import { grammarOf } from '@/lib/language';
import { type Clause, timeWords } from '@/lib/language/core/clause';
import { isClockQuestion } from '@/lib/language/core/reading';
import type { Span } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import { startOfDayMs } from '@/lib/time/wall-clock';

/** A clause, or a few in a row. */
export interface Stretch {
  text: string;
  /** Counted in clauses. */
  from: number;
  until: number;
  /** An aside can be passed over. What is unclear may narrow a request, so it cannot. */
  kind: 'request' | 'question' | 'aside' | 'unclear' | 'time';
  pointsBack: boolean;
  /** Only an "and" parts it from the clause before. */
  followsAnd: boolean;
  /** It has no words such as "remind me". */
  isUnasked: boolean;
  isSentence: boolean;
  /** Of an alarm with no day, the day that the clause before names: "no alarm tomorrow, wake me at 9". */
  lentDayMs?: number;
}

const MOST_CLAUSES_JOINED = 3;
/** Each stretch is read by itself, which would take too long on a pasted page. */
export const LONGEST_MESSAGE_CUT = 600;

export function isOneClause({ from, until }: Stretch): boolean {
  return until === from + 1;
}

function kindOf(clause: Clause, context: TimeContext): Stretch['kind'] {
  const { request } = clause.reading;
  const { cuesIn, isAside } = grammarOf(context).dialogue;
  if (
    isClockQuestion(request) ||
    ['list', 'time-left', 'was-done', 'what-rang', 'what-done', 'free', 'gaps'].includes(request.type)
  )
    return cuesIn(clause.text).isQuestion ? 'question' : 'unclear';
  if (request.type === 'other' || request.type === 'undo') return isAside(clause) ? 'aside' : 'unclear';
  if (request.type !== 'create' || cuesIn(clause.text).asksForOne) return 'request';
  // The "dentist" of "cancel the gym and dentist" is no task, and a time alone belongs to the words beside it.
  const [{ title, when }] = request.items;
  const { opensWithTask } = cuesIn(clause.text);
  if (!title) return 'time';
  // A day with no hour may only explain: "snow day tomorrow, cancel the gym", "hold it, back to normal saturday".
  return when && (when.basis !== 'vague' || opensWithTask) ? 'request' : 'unclear';
}

function isAlarmWithNoDay(clause: Clause, context: TimeContext): boolean {
  const { request } = clause.reading;
  const isAlarm = request.type === 'create' && request.items[0].kind === 'alarm';
  return isAlarm && grammarOf(context).dialogue.isTimeOfDay(timeWords(clause));
}

function dayNamedIn(clause: Clause | undefined, context: TimeContext): number | undefined {
  const { request } = clause?.reading ?? {};
  const isOfAnAlarm =
    request?.type === 'create'
      ? request.items[0].kind === 'alarm'
      : request && 'target' in request && request.target.kind === 'alarm';
  const [date] = clause && isOfAnAlarm ? grammarOf(context).datesIn(clause.text, context) : [];
  const dayMs = date && startOfDayMs(date.when.atMs, context.zone);
  return dayMs !== undefined && dayMs > context.nowMs ? dayMs : undefined;
}

/** By where they begin, and then the shortest first. None if the message is one clause. */
export function stretchesOf(text: string, clauses: (Clause & Span)[], context: TimeContext): Stretch[] {
  const { dialogue, read } = grammarOf(context);
  return clauses.flatMap((first, from) =>
    clauses.slice(from, from + MOST_CLAUSES_JOINED).flatMap((last, more) => {
      if (more + 1 === clauses.length) return [];
      const words = more === 0 ? first.text : text.slice(first.start, last.end);
      const clause = more === 0 ? first : { text: words, reading: read(words, context) };
      const { request } = clause.reading;
      const { saysIt, asksForOne, isSentence, ownsATask } = dialogue.cuesIn(words);
      return {
        text: words,
        from,
        until: from + more + 1,
        kind: kindOf(clause, context),
        pointsBack: saysIt || ('target' in request && isBareTarget(request.target)),
        followsAnd: text.slice(clauses[from - 1]?.end ?? first.start, first.start).trim() === 'and',
        isUnasked: !asksForOne,
        isSentence: isSentence && !ownsATask,
        lentDayMs: isAlarmWithNoDay(clause, context) ? dayNamedIn(clauses[from - 1], context) : undefined,
      };
    }),
  );
}
