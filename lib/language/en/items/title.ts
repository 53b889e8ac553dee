import { unquote } from '@/lib/language/core/quotes';
import { contains, isExactly, startsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import { isPunctuation, type Token, textOf } from '@/lib/language/core/tokens';

const OPENING_LINK = `to|that|about|of|for|and|so that?|called|named|titled|labeled|labelled|saying|that says
  |with the? (name|title|label)|for (me|us)|(name|call|label) it|please|(i|we) will? (have|need|ought|got) to
  |when (its|it is) time|(make a note|note|(put|write|jot) down) (to|that)
  |ill|(i|we) (must|should|gotta)|need to|have to|gotta|must|re :|regarding
  |(ive got|i have got|theres|there is) (a|an)|(todo|to do|task) :
  |(the|my)? (doctor|doc|dr|gp|vet|dentist) has? just? ((put|started) (me|us) on|prescribed (me|us)?|gave (me|us))
  |((ive|i have) just? been|i was|i got) (put on|started on|prescribed)`;
const CLOSING_LINK = `and|at|by|for|please|until|then|so|but|@|(can|could) you|for (me|us)|when (its|it is)|as well
  |, (take|use) (it|them)|again? too|at some point|some day|someday`;
const ON_A_PAGE = `page|tab|article|link|site|website|webpage|video|post|thread|email|pr|issue|ticket|doc|document|pdf|form
  |listing|quote|recipe|offer|deal|product|blog|spreadsheet|tutorial|podcast|survey|application`;
const PAGE = `(this|the current) (${ON_A_PAGE})`;
/** Whatever follows these is on the screen. */
const RETURNS_TO_IT = `((come|go|get) back to|return to|revisit|look at|(apply|sign up) (for|to)|reply to|bid on) this _
  |(send|forward|share|show) this (to|with)`;

/** Taking words out of the middle can leave two marks side by side, or an "is" before one. */
function withoutStrayMarks(tokens: Token[]): Token[] {
  return tokens.filter((token, index) => {
    const next = tokens[index + 1];
    const dangles = isPunctuation(token) || (index > 0 && isExactly([token], 'is|are'));
    return !(dangles && next && isPunctuation(next) && next.place > token.place + 1);
  });
}

export interface Title {
  title: string | null;
  aboutPage: boolean;
}

/** The user's own words, from the tokens that neither the command nor the time has used. */
export function titleOf(unused: Token[], text: string): Title {
  // "(Bring me back) here to read the meter"
  const isHere = startsWith(unused, 'here to _');
  const tokens = trimEnd(trimStart(withoutStrayMarks(unused.slice(Number(isHere))), OPENING_LINK), CLOSING_LINK);
  if (isExactly(tokens, `here|this|${PAGE}`)) return { title: null, aboutPage: true };
  const aboutPage =
    isHere || contains(tokens, `${PAGE}|${RETURNS_TO_IT}`) || (tokens.at(-1)?.word === 'this' && tokens.length <= 4);
  const isNameless =
    tokens.length === 0 ||
    isExactly(tokens, 'it|me|a|an|the|again|one|on|up|now|in|just|only|too|also|as well|another one?');
  const words = unquote(textOf(tokens, text));
  const closing = words.lastIndexOf('(') > words.lastIndexOf(')') && text.includes(')', tokens.at(-1)?.end) ? ')' : '';
  return { title: isNameless || !words ? null : words + closing, aboutPage };
}
