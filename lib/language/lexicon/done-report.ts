/** What the user says was done: "habe Mama angerufen", "ya tomé la pastilla a las 8". */

import type { Clause } from '@/lib/language/core/clause';
import type { DoneReport, ReportFit } from '@/lib/language/core/done-report';
import { pastTime } from '@/lib/language/core/resolve/past';
import { contains, find, removeAll, startsWith } from '@/lib/language/core/search';
import type { TimeParts } from '@/lib/language/core/time-parts';
import { type Token, without } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import { findFrame } from './frame';
import type { Lexicon } from './lexicon';
import { scanPhrases, tokensOf } from './phrases';
import { withoutCourtesy } from './sentence';
import { isNamedIn, namingWords } from './target';
import { tokenise } from './tokens';

interface Deed {
  verb: Token;
  /** What it was done to. */
  things: Token[];
  /** The verb is a past form of taking, giving or doing, and no noun such as "une prise". */
  isGiving: boolean;
  /** It was forgotten. */
  isMissed: boolean;
  /** Only if the words say more than "today". */
  when?: TimeParts;
}

function deedIn(text: string, lexicon: Lexicon): Deed | undefined {
  const { didIt, anyDeed, negation, asking, indefinite, of, missed } = lexicon.words;
  const tokens = withoutCourtesy(tokenise(text, lexicon), lexicon);
  if (contains(tokens, negation) || startsWith(tokens, asking) || text.includes('?')) return undefined;
  const phrases = scanPhrases(tokens, lexicon, null);
  const forgetting = find(tokens, missed)?.match ?? [];
  const told = removeAll(without(tokens, tokensOf(phrases), forgetting), didIt);
  const words = namingWords(forgetting.length > 0 ? removeAll(told, anyDeed) : told, lexicon);
  const isAnyDeed = (token: Token): boolean => startsWith([token], anyDeed);
  const hasPastForm = (token: Token): boolean => lexicon.stemOfDeed(token) !== null;
  const isDeed = (token: Token): boolean => isAnyDeed(token) || hasPastForm(token);
  const standsAsVerb = (token: Token, at: number): boolean =>
    at === 0 ? isAnyDeed(token) && hasPastForm(token) : token === words.at(-1) && isDeed(token);
  const verb = forgetting.at(-1) ?? words.find(contains(tokens, didIt) ? isDeed : standsAsVerb);
  if (!verb || findFrame(tokens, lexicon)) return undefined;
  const said = phrases.map(({ groups }) => groups[0]);
  const isJustToday = said.every(({ clocks, dayParts, daysAhead }) => !clocks && !dayParts && daysAhead === 0);
  return {
    verb,
    things: without(words, [verb]),
    isMissed: forgetting.length > 0,
    isGiving:
      isAnyDeed(verb) &&
      !lexicon.isTask([verb]) &&
      !contains(tokens, `(${indefinite}) (${anyDeed})|(${anyDeed}) (${of})`),
    when: isJustToday ? undefined : Object.assign({}, ...said),
  };
}

export function readDoneReport(
  { text, reading: { request } }: Clause,
  lexicon: Lexicon,
  context: TimeContext,
): DoneReport | undefined {
  const deed = deedIn(text, lexicon);
  const time = deed?.when && pastTime(deed.when, context);
  if (!deed || (deed.when && !time)) return undefined;
  // Other verbs are known only by their endings, which nouns have too.
  const isReport = deed.isGiving
    ? request.type === 'other' || (request.type === 'create' && time !== undefined)
    : request.type === 'other' && deed.things.length > 0;
  const things = deed.things.map(({ raw }) => raw);
  const outcome = deed.isMissed ? 'missed' : 'done';
  const isOfMissed = deed.isMissed && things.length > 0 && ['other', 'create'].includes(request.type);
  return isReport || isOfMissed
    ? { deed: text, things, outcome, isOfAll: false, namesOnlyDoses: false, time }
    : undefined;
}

export function tellsOf(text: string, title: string, lexicon: Lexicon): ReportFit {
  const deed = deedIn(text, lexicon);
  const words = tokenise(title, lexicon);
  if (!deed?.things.some((thing) => isNamedIn(words, thing))) return undefined;
  const stem = lexicon.stemOfDeed(deed.verb);
  const isItsVerb =
    deed.isMissed ||
    startsWith([deed.verb], lexicon.words.anyDeed) ||
    words.some(({ word }) => stem && word.includes(stem));
  return isItsVerb && deed.things.every((thing) => isNamedIn(words, thing)) ? 'sure' : 'likely';
}

/** A pill is taken again and again, so this morning's need not be tonight's. Nor is yesterday's call tomorrow's. */
export function isDoneOnlyOnce(text: string, lexicon: Lexicon): boolean {
  return !contains(tokenise(text, lexicon), lexicon.words.anyDeed) && !deedIn(text, lexicon)?.when;
}
