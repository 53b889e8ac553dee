/** The grammar sees one request in a message. These are the signs that the user meant something else. */

import type { Clause } from '@/lib/language/core/clause';
import { timeWords } from '@/lib/language/core/clause';
import type { NewItem, Request } from '@/lib/language/core/reading';
import type { Span } from '@/lib/language/core/tokens';
import { grammarOf } from '@/lib/language/index';
import type { TimeContext } from '@/lib/time/context';
import type { Doubt, OfferedItem } from './intent';

export function readDoubts(text: string, request: Request, clauses: (Clause & Span)[], context: TimeContext): Doubt[] {
  if (request.type !== 'create') return [];
  const doubts: Doubt[] = [];
  if (!request.orChange) doubts.push(...doubtsAboutNew(text, request.items, clauses, context));
  const spans = moreReminders(text, request.items, clauses, context).map(({ start, end }) => ({ start, end }));
  if (spans.length > 0) doubts.push({ type: 'more-reminders', spans });
  return doubts;
}

function isReminder({ reading: { request } }: Clause): boolean {
  return request.type === 'create' && Boolean(request.items[0].when && request.items[0].title);
}

/** Of a message that does not ask for a reminder in so many words. */
function doubtsAboutNew(text: string, items: NewItem[], clauses: Clause[], context: TimeContext): Doubt[] {
  const { dialogue, read } = grammarOf(context);
  const cues = dialogue.cuesIn(text);
  const { asksForOne, hintsAtChange, isSentence, ownsATask, saysMore, endsWithInstead, saysIt, isNews, corrects } =
    cues;
  if (asksForOne && !hintsAtChange) {
    const offers = cues.givesOnlyAReason ? offersFor(items, clauses) : [];
    return offers.length > 0 ? [{ type: 'ring-or-new', offers }] : [];
  }

  const affirmed = dialogue.withoutDeniedTimes(text, context);
  const affirmedClauses =
    affirmed === text ? clauses : dialogue.clausesOf({ text: affirmed, reading: read(affirmed, context) }, context);
  const offers = offersFor(items, affirmedClauses);
  if (isSentence && !asksForOne && text.trimEnd().endsWith('?')) return [{ type: 'question', offers }];

  const doubts: Doubt[] = [];
  const moreSeconds = saysMore ? (items[0]?.seconds ?? null) : null;
  const mayBeChange =
    moreSeconds || endsWithInstead || isNews || corrects || ((isSentence || hintsAtChange) && !ownsATask) || asksForOne;
  // "She's not in, going back thursday at 2"
  const givesReason = isSentence && !ownsATask && clauses.length > 1 && items.every(({ when }) => !when?.repeat);
  const mayAnswerRing = givesReason || corrects || moreSeconds !== null;
  if ((offers.length > 0 || isNews || clauses.length > 1) && mayBeChange)
    doubts.push({ type: 'change-or-new', offers, moreSeconds, mayAnswerRing, saysIt, isNews, corrects });
  const isException = items.every(({ when }) => when?.repeat?.type === 'calendar' && when.repeat.except);
  if (affirmed !== text && offers.length < items.length && !isException) doubts.push({ type: 'denied-time', offers });
  return doubts;
}

function offersFor(items: NewItem[], clauses: Clause[]): OfferedItem[] {
  return items.flatMap(({ title, when }) => {
    const clause = clauses.find(({ reading }) => when && reading.when?.atMs === when.atMs);
    return title && when && clause ? { title, when, timeWords: timeWords(clause) } : [];
  });
}

/** After "remind me…", a clause that is a statement is only background. */
function moreReminders(text: string, items: NewItem[], clauses: (Clause & Span)[], context: TimeContext): Span[] {
  if (clauses.length <= items.length || items.some(({ when, extraPings }) => when?.repeat || extraPings.length > 0))
    return [];
  const { cuesIn } = grammarOf(context).dialogue;
  const isAskedFor = cuesIn(text).asksForOne;
  const reminders = clauses.filter(isReminder).filter((clause) => {
    const { asksForOne, isSentence } = cuesIn(clause.text);
    return !(isAskedFor && isSentence && !asksForOne);
  });
  const isSet = ({ reading }: Clause): boolean => items.some(({ when }) => when?.atMs === reading.when?.atMs);
  return reminders.length > items.length ? reminders.filter((clause) => !isSet(clause)) : [];
}
