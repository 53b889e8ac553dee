/** A grammar that reads a lexicon's language and English, each text in the one that more of its words belong to. */

import type { TimeContext } from '@/lib/time/context';
import type { Dialogue } from './core/dialogue';
import type { FoundDate, Grammar } from './core/grammar';
import type { DoubtedWords, Reading } from './core/reading';
import { contains, findAll, startsWith } from './core/search';
import { namesDay } from './core/time-parts';
import { type Span, spanOf, type Token } from './core/tokens';
import { english } from './en';
import { COMMON_ENGLISH, ENGLISH_TIME } from './en/words/common';
import { tokenise as tokeniseEnglish } from './en/words/tokens';
import { readLengthAnswer, readTarget, readYesNo, withAnswer } from './lexicon/answers';
import { type BasicDialogue, dialogueOf } from './lexicon/dialogue';
import { scanPhrases } from './lexicon/phrases';
import { read } from './lexicon/read';
import { plainSpelling, type Spelt } from './lexicon/spelling';
import { tokenise } from './lexicon/tokens';
import { readWholeTime } from './lexicon/whole-time';

/** Above zero if more words are the lexicon's than English. Those that both have count for neither. */
function balanceOf(text: string, lexicon: Spelt): number {
  const isEnglish = (token: Token): boolean => startsWith([token], COMMON_ENGLISH);
  const isOwn = ({ raw }: Token): boolean => lexicon.vocabulary.has(plainSpelling(raw.replace(/['’]$/, ''), lexicon));
  const own = tokenise(text, lexicon).filter((token) => token.word.length > 1 || token.raw !== token.word);
  const ownCount = own.filter(
    (token) => token.word && isOwn(token) && !isEnglish({ ...token, word: token.raw.toLowerCase() }),
  ).length;
  return ownCount - tokeniseEnglish(text).filter((token) => isEnglish(token) && !isOwn(token)).length;
}

/** "Call Oma morgen at 3" must not ring today. */
function withStrayTimes(reading: Reading, strays: Token[][]): Reading {
  const isRead = ({ start }: Span): boolean =>
    [...reading.spans, ...reading.doubts].some((span) => start >= span.start && start < span.end);
  const doubts = strays
    .map(spanOf)
    .flatMap((span): DoubtedWords[] => (isRead(span) ? [] : [{ ...span, because: 'unused-time' }]));
  return reading.request.type === 'create' ? { ...reading, doubts: [...reading.doubts, ...doubts] } : reading;
}

export function besideEnglish(lexicon: Spelt): Grammar {
  const own = dialogueOf(lexicon);
  let last = { text: '', balance: 0 };
  /** One message is asked many questions in a row. */
  function balance(text: string): number {
    if (last.text !== text) last = { text, balance: balanceOf(text, lexicon) };
    return last.balance;
  }
  const isEnglish = (text: string): boolean => balance(text) < 0;

  function readEither(text: string, context: TimeContext, plain: Span[] = []): Reading {
    const reading = isEnglish(text) ? undefined : read(text, lexicon, context, plain);
    if (reading && (balance(text) > 0 || reading.request.type !== 'other')) {
      const strays = findAll(tokeniseEnglish(text, plain), ENGLISH_TIME).filter(
        ([first]) => !lexicon.vocabulary.has(first?.raw.toLowerCase() ?? ''),
      );
      return { ...withStrayTimes(reading, strays), ...(balance(text) > 0 && { language: lexicon.language }) };
    }
    const phrases = scanPhrases(tokenise(text, lexicon, plain), lexicon, null);
    const words = phrases.map(({ tokens }) =>
      tokens.filter(
        (token) => token.word.length > 3 && /^\p{L}/u.test(token.word) && !contains([token], COMMON_ENGLISH),
      ),
    );
    return withStrayTimes(
      english.read(text, context, plain),
      words.filter((tokens) => tokens.length > 0),
    );
  }

  /** For words that must be read whole, so that the other language can do no harm. */
  function either<Result>(text: string, inOwn: () => Result | null, inEnglish: () => Result | null): Result | null {
    return isEnglish(text) ? (inEnglish() ?? inOwn()) : (inOwn() ?? inEnglish());
  }

  function datesIn(selection: string, context: TimeContext): FoundDate[] {
    const phrases = scanPhrases(tokenise(selection, lexicon), lexicon, null).filter(({ groups }) =>
      namesDay(groups[0]),
    );
    const dates = phrases.flatMap(({ tokens }) => {
      const { start, end } = spanOf(tokens);
      const when = readWholeTime(tokens, lexicon, context)?.when;
      return when && when.atMs > context.nowMs ? { words: selection.slice(start, end), when } : [];
    });
    return [...new Map(dates.map((date) => [date.when.atMs, date])).values()];
  }

  return {
    read: readEither,
    readWhen: (text, context, currentMs) =>
      either(
        text,
        () => readWholeTime(tokenise(text, lexicon), lexicon, context, { currentMs }),
        () => english.readWhen(text, context, currentMs),
      ),
    readLength: (text, unit) =>
      either(
        text,
        () => readLengthAnswer(text, unit, lexicon),
        () => english.readLength(text, unit),
      ),
    readYesNo: (text) =>
      either(
        text,
        () => readYesNo(text, lexicon),
        () => english.readYesNo(text),
      ),
    withAnswer: (item, request, answer, context) =>
      either(
        answer,
        () => withAnswer(item, request, answer, lexicon, context),
        () => english.withAnswer(item, request, answer, context),
      ),
    readTarget: (text, context) =>
      isEnglish(text) ? english.readTarget(text, context) : readTarget(text, lexicon, context),
    asReminder(text, context) {
      if (isEnglish(text)) return english.asReminder(text, context);
      return own.cuesIn(text).isQuestion || own.isAboutThePast(text, context) || own.smallTalkIn(text)
        ? null
        : `${lexicon.says.remind} ${text.trim()}`;
    },
    datesIn: (selection, context) =>
      balance(selection) > 0 ? datesIn(selection, context) : english.datesIn(selection, context),
    dialogue: dialogueBeside(own, balance),
  };
}

function dialogueBeside(own: BasicDialogue, balance: (text: string) => number): Dialogue {
  const { dialogue } = english;
  const of = (text: string): BasicDialogue => (balance(text) < 0 ? dialogue : own);
  /** Undefined for a text that is plainly not English. */
  const inEnglish = (text: string): Dialogue | undefined => (balance(text) > 0 ? undefined : dialogue);
  return {
    ...dialogue,
    cuesIn: (text) => of(text).cuesIn(text),
    clausesOf: (said, context) => of(said.text).clausesOf(said, context),
    isTimeOfDay: (text) => of(text).isTimeOfDay(text),
    snoozeWords: (said, inMind, context) => of(said.text).snoozeWords(said, inMind, context),
    readRevision: (text, ...rest) => of(text).readRevision(text, ...rest),
    readDoneReport: (said, context) => of(said.text).readDoneReport(said, context),
    tellsOf: (deed, title) => own.tellsOf(deed, title) ?? inEnglish(deed)?.tellsOf(deed, title),
    isDoneOnlyOnce: (deed) => (balance(deed) > 0 ? own : dialogue).isDoneOnlyOnce(deed),
    wantsNoTime: (text) => own.wantsNoTime(text) || dialogue.wantsNoTime(text),
    asToDo: (text, context) => of(text).asToDo(text, context),
    isAboutThePast: (text, context) => of(text).isAboutThePast(text, context),
    smallTalkIn: (text) => own.smallTalkIn(text) ?? dialogue.smallTalkIn(text),
    withoutDeniedTimes: (text, context) => inEnglish(text)?.withoutDeniedTimes(text, context) ?? text,
    readChangeOrNew: (text) => inEnglish(text)?.readChangeOrNew(text),
    readBackupAlarm: (said, first, context) => inEnglish(said.text)?.readBackupAlarm(said, first, context),
    readFollowUp: (said, inMind, context) => inEnglish(said.text)?.readFollowUp(said, inMind, context),
    readCounting: (text, context) => inEnglish(text)?.readCounting(text, context),
    readListTalk: (text, context) => inEnglish(text)?.readListTalk(text, context) ?? [],
    readAgain: (text, context) => inEnglish(text)?.readAgain(text, context),
    readReasonedSkip: (text, context) => inEnglish(text)?.readReasonedSkip(text, context),
    readRestore: (text) => inEnglish(text)?.readRestore(text),
    isAboutASetting: (text) => inEnglish(text)?.isAboutASetting(text) ?? false,
  };
}
