import type { ReportFit } from '@/lib/language/core/done-report';
import { contains, startsWith } from '@/lib/language/core/search';
import { KIN } from '../requests/bare-task';
import { keyWords } from '../words/key-words';
import { stemOf } from '../words/past-tense';
import { opensWithWork } from '../words/task-verbs';
import { tokenise } from '../words/tokens';
import { wordTokens } from './cues';
import { PART_OF_DAY } from './reported-time';

const A_BILL = 'rent|bill|bills|invoice|tax|taxes|mortgage|insurance|fee|fees|due|payment|card|loan|subscription';
const GIVING = ['take', 'give', 'do'];
/** They do not tell one medicine from another. */
export const ANY_MEDICINE = new Set(['pill', 'med', 'medicine', 'medication', 'tablet', 'dose']);
export const NO_NAME = /^(\d+(mg|mcg|ml|g|iu)?|mg|mcg|ml|iu|unit|some|him|them|it|both|all)$/;
/** Stands for whichever verb left a thing so: "the bins are out", "drops are in". */
export const IN_PLACE = 'placed';

/** The verbs must agree, since "I ordered the pills" is not taking them. A title with no verb is taken, given or paid. */
function verbFits(verb: string, titleVerb: string | undefined): boolean {
  const stem = stemOf(verb) ?? verb;
  if (!titleVerb) return [...GIVING, 'pay', 'skip'].includes(stem);
  if (stem === 'skip') return true;
  const isSame = ['', 'e', 'y', stem.at(-1)].some((ending) => stem + ending === titleVerb);
  return isSame || (GIVING.includes(stem) && GIVING.includes(titleVerb));
}

const CHECKS = /^(?:check|make sure|see)(?: that| if)? (.+?) (?:has taken|has had|takes|took) (.+)$/i;

/** "Check mum has taken her pill" is answered by her taking it. */
function deedChecked(title: string): string {
  return title.replace(CHECKS, 'take $1 $2').replace(/^(?:i|we) (?=take\b)/i, '');
}

export function tellsOf(deed: string, title: string): ReportFit {
  const [verb = '', ...things] = keyWords(deed).filter((word) => !NO_NAME.test(word));
  const [first, ...rest] = keyWords(deedChecked(title)).filter((word) => !NO_NAME.test(word));
  const hasVerb =
    rest.length > 0 &&
    !things.includes(first ?? '') &&
    (opensWithWork(tokenise(title)) || (verbFits(verb, first) && stemOf(verb) !== 'skip'));
  if (!first) return undefined;
  if (verb === IN_PLACE) {
    // "Mum's out" tells nothing of "call mum".
    const mayBePlaced = !hasVerb || contains(tokenise(title), 'out|in');
    const isNamed = things.length > 0 && things.every((thing) => [first, ...rest].includes(thing));
    return mayBePlaced && isNamed ? 'likely' : undefined;
  }
  if (!verbFits(verb, hasVerb ? first : undefined)) return undefined;
  // "Paid" and "called him" have only their verb to go by.
  if (things.length === 0) return hasVerb || ['take', 'give'].includes(stemOf(verb) ?? '') ? 'sure' : 'likely';
  const named = hasVerb ? rest : [first, ...rest];
  const strangers = things.filter((thing) => !named.includes(thing) && thing !== 'dose');
  if (!things.some((thing) => named.includes(thing))) return undefined;
  // Whoever has paid the dentist still has to go there.
  if (!hasVerb && stemOf(verb) === 'pay' && !contains(tokenise(title), A_BILL)) return 'likely';
  if (strangers.length === 0)
    return named.every((word) => things.includes(word) || ANY_MEDICINE.has(word) || PART_OF_DAY.has(word))
      ? 'sure'
      : 'likely';
  // "Gave dad his pills" may be "dad's lisinopril", and "gave dad his lisinopril" may be just "lisinopril".
  const isLoose = strangers.every((thing) => ANY_MEDICINE.has(thing) || startsWith(tokenise(thing), KIN));
  return isLoose ? 'likely' : undefined;
}

const DONE_ONCE = `sent|paid|bought|booked|submitted|ordered|returned|renewed|emailed|mailed|posted|filed|signed|cancelled
  |canceled|finished|registered|printed|scheduled`;

export function isDoneOnlyOnce(deed: string): boolean {
  return startsWith(wordTokens(deed), DONE_ONCE);
}
