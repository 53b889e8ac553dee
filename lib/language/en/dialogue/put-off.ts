/** "give me 20 minutes", "not now, I'm driving, try at 2", "he spat it out, remind me again in half an hour" */

import { matchForm } from '@/lib/language/core/form';
import { matchLength } from '@/lib/language/core/pattern';
import { contains, find, isExactly, removeAll, startsWith, trimStart } from '@/lib/language/core/search';
import { namesDay } from '@/lib/language/core/time-parts';
import { type Token, textOf, without } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import type { When } from '@/lib/time/when';
import { readWhen } from '../answers';
import { isStatement } from '../clauses/facts';
import { MINUTE_WORD } from '../durations/units';
import { scanPhrases } from '../phrases/scan';
import { read } from '../read';
import { opensWithTask } from '../requests/bare-task';
import { withoutCourtesy } from '../words/courtesy';
import { namingTokens } from '../words/naming';
import { NUMBER_WORD } from '../words/numbers';
import { tokenise } from '../words/tokens';
import { saysIt } from './cues';

export const NOT_NOW = 'not (right? now|yet)|cant right? now|busy';
const ASKS_FOR_RING = '(remind|ask|tell|ping|nudge|nag|bug) me';
const AGAIN = `${ASKS_FOR_RING} again`;
/** These name nothing else to do, so whatever goes before them is the reason: "no answer, try again at 4". */
const RETRIES = `(ill|will|lets)? try (me|them|him|her)? again|(look|check|get me up)? again|(come|get) back to me
  |check back (with me)?|(try|hit|chase|catch|buzz|poke|bug|nag) me up?|give it another`;
const NEEDS = '(give me|gimme|i need) another?|give it another|leave me (alone|be) for';
const HELD_UP = `stuck|running late|driving|still _|halfway|half way|(nearly|almost) (done|there)|not _ yet|dealing with
  |(feel|feeling)? too _|in the middle of|(in|on) (a|the) (call|meeting|phone|bus|train|car|shower)`;
const NOT_READY = `i? (havent|have not|didnt|cant|cannot|dont|just|am just)|(he|she|they) (hasnt|havent|wont|isnt)|not
  |(hang|hold) on|wait|one (sec|moment)|out|away|about to|eating|cooking|walking|working|showering|finishing
  |in (a|the|bed)|at (the|work)`;
const TAKEN = '(i have?|ive)? (just|already)? (took|taken|gave|given)';
const NARROWS = 'lets? say|make (it|that)';
const LEADS = `${AGAIN}|${RETRIES}|${NEEDS}|${NARROWS}|try me? again?|${ASKS_FOR_RING}|maybe`;
const LONGEST = 30;

export interface PutOff {
  timeWords: string;
  when: When;
  /** It asks in so many words for one more ring, which makes sense even when nothing waits. */
  saysAgain: boolean;
}

/** It gives a reason, and names nothing else to be reminded of. */
function isExcuse(words: Token[]): boolean {
  const said = trimStart(words, 'oops|sorry|no|oh|,');
  if (said.length === 0 || startsWith(said, NOT_NOW)) return true;
  if (startsWith(said, `${HELD_UP}|${NOT_READY}`)) return true;
  return isStatement(said) && !contains(said, 'to') && (saysIt(said) || startsWith(said, 'im|i am|hes|shes|were'));
}

/** "Haven't eaten yet", "cooking", "need to eat first" */
function isBusy(words: Token[]): boolean {
  const doing = '(im|i am)? (eating|cooking|showering|finishing) (breakfast|lunch|dinner|up)? first?|at (the gym|work)';
  const notYet = 'i? (havent|have not) (eaten|had _) yet|i? (need to|have to|gotta) (eat|shower) first';
  return isExactly(words, `${doing}|${notYet}`) || startsWith(words, 'waiting on');
}

/** "Stuck on the ring road, 20 mins", unlike "pasta, 10 mins". */
function isHeldUp(before: Token[], last: Token[]): boolean {
  const isReason =
    startsWith(before, HELD_UP) ||
    isBusy(before) ||
    (before.length > 2 && startsWith(before, 'im|hes|shes|he|she|were'));
  return isReason && isExactly(last, `(DIGITS|${NUMBER_WORD}) more? (${MINUTE_WORD})`);
}

/** Less the name of what rings, and the "when I'm back" that only explains its hour. */
function withoutItsName(tokens: Token[], rungTitle: string): Token[] {
  const about = find(tokens, 'about (the|my)?');
  const name = about ? namingTokens(about.after, rungTitle) : [];
  const isOfIt = about && name.length > 0 && about.after[0] === name[0];
  return removeAll(isOfIt ? without(tokens, about.match, name) : tokens, 'when (im|i am|i get) (back|home|in) home?');
}

/** @param rungTitle Of the item that rings, if the message speaks of it. */
export function readPutOff(text: string, context: TimeContext, rungTitle?: string): PutOff | undefined {
  const said = withoutCourtesy(tokenise(text));
  const tokens = rungTitle ? withoutItsName(said, rungTitle) : said;
  if (tokens.length > LONGEST || text.includes('?')) return undefined;
  const cut = tokens.findLastIndex((token) => startsWith([token], ',|;|.|so'));
  const [before, last] = [tokens.slice(0, Math.max(cut, 0)), tokens.slice(cut + 1)];
  // A dose that was taken must not ring again as if it had not been.
  if (startsWith(before, TAKEN) && !contains(before, 'but|spat|threw|only|half')) return undefined;
  const isNotNow = startsWith(before, NOT_NOW);
  const asksForIt =
    (rungTitle !== undefined || startsWith(before, HELD_UP) || isBusy(before)) &&
    before.length > 0 &&
    startsWith(last, ASKS_FOR_RING);
  const waitsForReason = isHeldUp(before, last);
  const retries =
    (asksForIt || startsWith(last, RETRIES) || waitsForReason) &&
    (isBusy(before) || (!contains(before, 'to') && !opensWithTask(before)));
  if (!isNotNow && !retries && !(startsWith(last, `${AGAIN}|${NEEDS}`) && isExcuse(before))) return undefined;

  // "After lunch, say 1:30" makes a vague time exact. Any other time would be lost.
  const earlier = scanPhrases(trimStart(before, NOT_NOW), { context, expectsTime: false });
  const isNarrowed = startsWith(last, NARROWS) && earlier.every(({ parts }) => !namesDay(parts));
  // "They're at lunch" is no time for it.
  const isLost = !isNarrowed && earlier.some(({ parts }) => !retries || parts.clocks || namesDay(parts));
  const time = last.slice(matchLength(last, LEADS));
  if (isLost || time.length === 0) return undefined;
  const timeWords = `${startsWith(last, NEEDS) || waitsForReason ? 'in ' : ''}${textOf(time, text)}`;
  const when = readWhen(timeWords, context)?.when;
  return when && !when.repeat ? { timeWords, when, saysAgain: retries || startsWith(last, AGAIN) } : undefined;
}

/** "Done, same time next week", "dentist done, next one in 6 months" */
export function readDoneAndAgain(text: string, context: TimeContext): { name?: string; when: When } | undefined {
  const tokens = withoutCourtesy(tokenise(text));
  const again = `${ASKS_FOR_RING} again?|again|the? next (one|time) is?`;
  const form = `(<name> is?)? done (for (today|now))? and? (${again})? <time>`;
  const { name, time } = matchForm(tokens, form) ?? {};
  // "Done at 9" says when it was done.
  const words = time && contains(tokens, `${again}|same time`) ? textOf(time, text) : undefined;
  if (!words || text.includes('?')) return undefined;
  const when = contains(tokens, 'same time') ? read(words, context).when : readWhen(words, context)?.when;
  return when && !when.repeat ? { name: name && textOf(name, text), when } : undefined;
}

export function readAgain(text: string, context: TimeContext): When | undefined {
  const putOff = /\bagain\b/i.test(text) ? readPutOff(text, context) : undefined;
  return putOff?.saysAgain ? putOff.when : undefined;
}
