/** Words whose meaning depends on what was said or set before. */

import { type Clause, timeWords } from '@/lib/language/core/clause';
import { Cursor } from '@/lib/language/core/cursor';
import type { Cues, Dialogue, InMind, KnownItem } from '@/lib/language/core/dialogue';
import type { RevisionReading } from '@/lib/language/core/revision';
import { contains, isExactly, removeAll, startsWith } from '@/lib/language/core/search';
import { namesDay } from '@/lib/language/core/time-parts';
import { type Token, textOf, without } from '@/lib/language/core/tokens';
import { choosePhrases } from './choose';
import { isDoneOnlyOnce, readDoneReport, tellsOf } from './done-report';
import { findFrame } from './frame';
import type { Lexicon } from './lexicon';
import { readNews } from './news';
import { tellsOfThePast } from './notes';
import { scanPhrases, tokensOf } from './phrases';
import { tidied } from './placing';
import { withoutCourtesy } from './sentence';
import { take } from './table';
import { isNamedIn, namingWords } from './target';
import { tokenise } from './tokens';
import { wholeTimeParts } from './whole-time';

/** The rest of a dialogue, such as lists and counting from another item, is read in English only. */
export type BasicDialogue = Pick<
  Dialogue,
  | 'cuesIn'
  | 'clausesOf'
  | 'isTimeOfDay'
  | 'snoozeWords'
  | 'readRevision'
  | 'readDoneReport'
  | 'tellsOf'
  | 'isDoneOnlyOnce'
  | 'wantsNoTime'
  | 'asToDo'
  | 'isAboutThePast'
  | 'smallTalkIn'
>;

/** A word and then "the" may be an order with a verb that is not known: "devance la livraison". */
function mayBeOrder(tokens: Token[], lexicon: Lexicon): boolean {
  const { article, indefinite } = lexicon.words;
  const afterFirst = without(tokens, tokensOf(scanPhrases(tokens, lexicon, null))).slice(1);
  return contains(afterFirst.slice(0, 2), article) && !contains(afterFirst.slice(0, 2), indefinite);
}

function cuesIn(tokens: Token[], lexicon: Lexicon): Cues {
  const { remark, is, ownsTask, correction, asking } = lexicon.words;
  const corrects = contains(tokens, correction);
  return {
    asksForOne: findFrame(tokens, lexicon) !== undefined,
    isSentence: (contains(tokens, `${remark}|${is}`) || mayBeOrder(tokens, lexicon)) && !lexicon.isTask(tokens),
    ownsATask: contains(tokens, ownsTask),
    opensWithTask: lexicon.isTask(tokens),
    isNews: corrects,
    corrects,
    isQuestion: startsWith(tokens, asking) || tokens.some(({ word }) => word === '?'),
    hintsAtChange: false,
    asksWhen: false,
    saysMore: false,
    endsWithInstead: false,
    saysIt: false,
    weighsAChange: false,
  };
}

/** "Zahnarzt ist doch erst um 4", "al final la cena es el sábado" */
function readNewTime(text: string, item: KnownItem, lexicon: Lexicon): RevisionReading | null {
  const { correction, is, forGood } = lexicon.words;
  const tokens = withoutCourtesy(tokenise(text, lexicon), lexicon);
  if (!contains(tokens, correction) || findFrame(tokens, lexicon)) return null;
  const said = removeAll(tokens, `${correction}|${is}`);
  const phrases = scanPhrases(said, lexicon, null);
  const { used, groups } = choosePhrases(phrases, [], lexicon);
  const [parts, another] = tidied(groups);
  const naming = namingWords(without(said, tokensOf(used)), lexicon);
  const title = tokenise(item.title, lexicon);
  const named = naming.filter((token) => isNamedIn(title, token));
  if (!parts || another || parts.isUnreadable || named.length === 0) return null;
  const scope = contains(tokens, forGood) ? 'series' : null;
  return {
    revision: { type: 'new-time', parts, scope, isCorrection: false },
    wordsNamed: named.length,
    isGuess: (item.repeat !== undefined && !scope) || groups[0]?.isDoubtful === true,
    isOneOfSeveral: false,
    isOfAll: false,
    unused: textOf(without(naming, named), text) || undefined,
  };
}

function snoozeWords(said: Clause, { rung, item }: InMind, lexicon: Lexicon): string | undefined {
  const { when, request } = said.reading;
  const isTimeAlone = request.type === 'create' && request.items[0].kind === 'reminder' && !request.items[0].title;
  if (rung.length === 0 || !when || when.repeat || !isTimeAlone) return undefined;
  const mayBeNew = when.basis !== 'elapsed' && (item !== undefined || rung.some(({ kind }) => kind === 'countdown'));
  return mayBeNew ? undefined : `${lexicon.says.snooze} ${timeWords(said)}`;
}

export function dialogueOf(lexicon: Lexicon): BasicDialogue {
  const tokensIn = (text: string): Token[] => tokenise(text, lexicon);
  return {
    cuesIn: (text) => cuesIn(withoutCourtesy(tokensIn(text), lexicon), lexicon),
    clausesOf: (said) => [{ ...said, start: 0, end: said.text.length }],
    isTimeOfDay: (text) =>
      wholeTimeParts(tokensIn(text), lexicon)?.every((parts) => parts.clocks && !namesDay(parts)) ?? false,
    snoozeWords: (said, inMind) => snoozeWords(said, inMind, lexicon),
    readRevision: (text, item, standing, context) =>
      readNewTime(text, item, lexicon) ?? readNews(text, item, standing, lexicon, context),
    readDoneReport: (said, context) => readDoneReport(said, lexicon, context),
    tellsOf: (deed, title) => tellsOf(deed, title, lexicon),
    isDoneOnlyOnce: (deed) => isDoneOnlyOnce(deed, lexicon),
    wantsNoTime: (text) => isExactly(tokensIn(text), lexicon.words.noTime),
    asToDo: (text) => (cuesIn(tokensIn(text), lexicon).isQuestion ? null : text.trim()),
    isAboutThePast: (text) =>
      tellsOfThePast({ tokens: tokensIn(text), lexicon }) && !cuesIn(tokensIn(text), lexicon).isQuestion,
    smallTalkIn(text) {
      const cursor = new Cursor(tokensIn(text).filter(({ word }) => /\p{L}/u.test(word)));
      const talk = take(cursor, lexicon.tables.smallTalk);
      return talk && cursor.isDone ? talk : undefined;
    },
  };
}
