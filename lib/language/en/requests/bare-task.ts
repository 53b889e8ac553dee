import { matchLength } from '@/lib/language/core/pattern';
import type { NewItem } from '@/lib/language/core/reading';
import { contains, endsWith, isExactly, startsWith, trimStart } from '@/lib/language/core/search';
import { type Token, textOf, without } from '@/lib/language/core/tokens';
import { findVerb } from '../changes/find-verb';
import { FOREIGN_THING, MEDIA, OCCASION, OWN_THING } from '../changes/nouns';
import { create } from '../items/create';
import { thingsIn } from '../lists/things';
import { tokensOf } from '../phrases/scan';
import type { Finding, Sentence } from '../sentence';
import { OWN_WORK, opensWithWork, TASK_VERB, TO_DO_VERB } from '../words/task-verbs';
import { tokenise } from '../words/tokens';
import { isRemark } from './remarks';

export const KIN = 'mum|mom|mam|mother|dad|father|gran|granny|grandma|grandad|grandpa|nan|sister|brother|parents|home';
const TRADE = 'dentist|doctor|doctors|vet|plumber|landlord|bank|school|pharmacy|garage';
const AT_HOME = 'oven|stove|hob|laundry|washing|dryer|dishwasher|bread|cake|roast|rice|pasta|baby|mailbox|tyres|tires';

/** Things that only a person can do, so nobody would ask them of an assistant. */
const CHORE = `(buy|pick up|drop off|collect|water|feed|walk|wash|iron|mow|defrost|thaw|tidy|sweep|mop|pack|unpack
  |unload|empty|return|renew|submit|visit|practise|revise|take out|put out|hang up|follow up|reply to|bake) _
  |(call|ring|phone) (my|the)? (${KIN}|${TRADE})|check on? the (${AT_HOME})|pay the? (rent|bills)
  |take (my|the)? (pill|pills|meds|medicine|medication|vitamins|tablets|bins|trash|rubbish)
  |(do|fold) the? (laundry|dishes|washing|homework|shopping|taxes)`;
const ENTRY = `${OCCASION}|haircut|laundry|groceries|homework|gym|pills|meds`;

const SMALL_TALK = `yes|no|nope|yep|sure|fine|cool|good|great|awesome|perfect|hmm|huh|haha|help|test|testing|morning
  |evening|night|cheers|yo|there|right|done`;
const LONGEST_TASK = 16;
/** A to-do that is jotted down is short, unless it goes on to say what it is about. */
const LONGEST_NOTE = 8;
const FEWEST_CHORES_LISTED = 3;

const DEVICE = `lights|lamp|lamps|tv|television|fan|thermostat|ac|wifi|bluetooth|speaker|speakers|settings|language|voice|accent
  |screen|camera|channel|battery level`;
/** Bellhop itself watches pages, and other assistants read messages out. */
const AS_LIKELY_ASKED = `watch (the|this|that|my|for)|read (the|my)? (text|texts|message|messages)|check (to see|if|whether)
  |(get|take|give) (a|an|to|up)|do _ _ _`;
const IDIOM = `take (care|a (break|look|seat|guess))|get (lost|well|out|real|going)|make (sense|sure|that)
  |do (not|nothing|that|this|so)|call (it|off)|watch out|check (this|that) out|hang (on|in)|sort of
  |thank (god|goodness|heavens)|bring it|give up|think about (it|that)
  |(${TO_DO_VERB}) (from|_? (is|was|are|were|has|went|looks|came|arrived|failed|done))`;

function mayBeTask(sentence: Sentence): boolean {
  const { tokens, phrases, text } = sentence;
  const words = without(tokens, tokensOf(phrases));
  if (!words.some(({ raw }) => /\p{L}{2}/u.test(raw)) || words.filter(({ word }) => word !== '').length > LONGEST_TASK)
    return false;
  return !text.trimEnd().endsWith('?') && !isExactly(words, `(${SMALL_TALK}) _?`) && !isRemark(words, sentence);
}

const FOR_LATER = `(read|watch|save|keep|look at|check out|come back to|listen to|finish|reply to|buy|try) this
  (page|tab|article|link|site|video|post|thread|one)? for? (later|sometime|some time|someday)`;
const OWNS_IT = '(i|we)? (still|also|really)? (need to|have to|got to|gotta|must|should|ought to)';
/** The task is given to the assistant, or is a wish to know something. */
const FOR_AN_ASSISTANT = `${MEDIA}|me|us|you|your|yourself|how|what|why|who|where|which|nearest|nearby|best|directions
  |volume|brightness|(a|the) list of`;

function isToDo({ tokens, text, asksAssistant }: Sentence): boolean {
  const all = tokenise(text);
  const task = trimStart(tokens, OWNS_IT);
  // Nobody says "please" or "can I" to their own list.
  const isAsked = asksAssistant || contains(all, 'please|(can|could|may) (i|we)|(i want|id like|i would like) to');
  if (isAsked || contains(task, FOR_AN_ASSISTANT) || !opensWithWork(task)) return false;
  if (startsWith(task, IDIOM) || contains(task, `${OWN_THING}|it|an extra DIGITS|an extra (two|three|five|ten)`))
    return false;
  if (task.length < tokens.length || startsWith(all, OWNS_IT)) return true;
  const isTerse = task.filter(({ word }) => word !== '').length <= LONGEST_NOTE || contains(task, 'about|re');
  return isTerse && (startsWith(task, OWN_WORK) || !(contains(task, DEVICE) || startsWith(task, AS_LIKELY_ASKED)));
}

/** A task with no time: "buy milk" goes to the inbox, and "dentist" is asked about. */
export function bareTask(sentence: Sentence): Finding | null {
  const { tokens, phrases, text } = sentence;
  const isPlain = !contains(tokens, `${FOREIGN_THING}|me|you|your`);
  const isForLater = startsWith(tokens, FOR_LATER) || /^https?:\/\/\S+$/i.test(text.trim());
  const isTask = (isPlain && startsWith(tokens, CHORE)) || isForLater || isToDo(sentence);
  const isEntry = isPlain && isExactly(tokens, `(${ENTRY}) (appointment|with _ _?)?`);
  const owning = tokens.slice(0, matchLength(tokens, OWNS_IT));
  if (!(isTask || isEntry) || !(isForLater || mayBeTask({ ...sentence, tokens: without(tokens, owning) }))) return null;
  const finding = create({ kind: 'reminder', tokens: owning }, sentence);
  if (!isTask || finding?.request.type !== 'create' || finding.unread?.length) return finding;
  const [item] = finding.request.items;
  if (item.when || item.partlyRead) return finding;
  // With no time taken out, a closing "at" or "for" is the task's own.
  const words = without(tokens, owning);
  const title =
    phrases.length === 0 && !item.aboutPage && endsWith(words, 'at|for|by') ? textOf(words, text) : item.title;
  const [first = title, ...others] = choresIn(title ?? '');
  const toDo = (chore: string | null): NewItem => ({ ...item, title: chore, isToDo: true });
  return { ...finding, request: { type: 'create', items: [toDo(first), ...others.map(toDo)] } };
}

/** None unless the title lists three or more, since two may be one errand: "go to the bank and ask about the loan". */
function choresIn(title: string): string[] {
  const tokens = tokenise(title);
  const chores = opensWithTask(tokens) ? thingsIn(tokens) : [];
  return chores.length >= FEWEST_CHORES_LISTED && chores.every(opensWithTask)
    ? chores.map((chore) => textOf(chore, title))
    : [];
}

export function toDoTitle(sentence: Sentence): string | null {
  return mayBeTask(sentence) ? textOf(sentence.tokens, sentence.text) : null;
}

export function reminderWording(sentence: Sentence): string | null {
  const { tokens, text } = sentence;
  if (!mayBeTask(sentence)) return null;
  const opensWithVerb = startsWith(tokens, `${CHORE}|${TASK_VERB}`) || findVerb(tokens) !== null;
  const task = textOf(tokens, text);
  return opensWithVerb
    ? `Remind me to ${task.replace(/^\p{Lu}(?=\p{Ll})/u, (it) => it.toLowerCase())}`
    : `Remind me about ${task}`;
}

export function opensWithTask(tokens: Token[]): boolean {
  return startsWith(tokens, `${CHORE}|${TASK_VERB}`);
}
