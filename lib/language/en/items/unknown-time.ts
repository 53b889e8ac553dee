import { contains, find, isExactly, startsWith } from '@/lib/language/core/search';
import { namesDay, namesTimeOfDay, type TimeParts } from '@/lib/language/core/time-parts';
import type { Token } from '@/lib/language/core/tokens';

/** Times that hang on a place, a sighting of the moon or the user's own life, none of which Bellhop knows. */
const UNKNOWN_HOUR = `sunrise|sunset|sundown|dawn|dusk|daybreak|dark|nightfall|first light|(high|low) tide
  |(half|closing|opening) time|halftime|kickoff|kick off|teatime|iftar|suhoor|fajr|maghrib`;
const UNKNOWN_DAY = `(on|before|after|by|during|at) (the (eve|first day|last day|start|end) of)? (diwali|deepavali|holi
  |navratri|dussehra|onam|pongal|vaisakhi|eid ((al|ul) _)?|ramadan|nowruz|vesak|purim|sukkot|shavuot|lent|payday|pay day
  |half term|the? (full|new) moon|the? _? (solstice|equinox))
  |on (my|our|his|her|their) _? (birthday|anniversary|day off)|on _ (birthday|day)
  |(on|at|by|before) the (first day|last day|start|end) of (term|school|the semester)`;
const EVENT_LEAD = 'after|before|when|whenever|once|as soon as|next time';
/** With a day alone these would ring in the morning, which is hardly when they are. */
const LATER_IN_THE_DAY = `(when|once|after|as soon as) (i|we) (get|am|are|come|arrive) (home|back|in|off)
  |(when|once) (im|were) (home|back|off)|on (my|the|our) way (home|back)|(when|once|after) (i|we) (finish|leave) work
  |(once|when|after) the kids (are|go|get)|after (school|class|college|uni|practice|training|church)
  |after (the|my) (gym|shift|meeting|class|lecture|workout|game)|at the end of (my|the) shift|(on|during) my break`;
const WHERE = 'on (the|my)? (phone|laptop|computer|way|screen|slack|teams|whatsapp)';
const LONGEST_CLAUSE = 7;

/** The "when I get home" of "remind me when I get home to…". */
function clauseAfterCommand(words: Token[], command: Token[]): Token[] {
  const [first] = words;
  const end = words.slice(0, LONGEST_CLAUSE).findIndex(({ word }) => word === 'to');
  const followsCommand = first && command.some(({ word, place }) => word === 'me' && place < first.place);
  const isInfinitive = !startsWith(words.slice(end + 1), 'the|a|my|work|school|bed');
  return followsCommand && end > 1 && isInfinitive && !startsWith(words, WHERE) ? words.slice(0, end) : [];
}

/** "For sunrise" is a time only by itself: "tickets for sunset cruise" names none. */
function findHour(words: Token[]): Token[] | undefined {
  return isExactly(words, `for? (${UNKNOWN_HOUR})`)
    ? words
    : find(words, `(at|before|after|around|by) (${UNKNOWN_HOUR})`)?.match;
}

function findLater(words: Token[]): Token[] | null {
  const found = find(words, LATER_IN_THE_DAY);
  // What is left of the clause goes with it. "After school club" is a thing.
  if (!found || found.before.length === 0 || found.after.length > (contains(found.match, 'when|once|kids') ? 2 : 0))
    return null;
  return [...found.match, ...found.after];
}

/** Words that give the day or the hour in a way that cannot be placed, when `parts` do not give it either. */
export function findUnknownTime(words: Token[], command: Token[] = [], parts: TimeParts = {}): Token[] | null {
  const clause = clauseAfterCommand(words, command);
  const ledBy = (lead: string): Token[] | null => (startsWith(clause, lead) ? clause : null);
  const lacksDay =
    !namesDay(parts) && (!parts.repeats || parts.every?.unit === 'year' || parts.every?.unit === 'month');
  const lacksHour = !namesTimeOfDay(parts) && !parts.offset?.seconds && !parts.everySeconds;
  // With a day, "at work" more likely says where than when.
  const hourLead = namesDay(parts) ? EVENT_LEAD : `at|${EVENT_LEAD}`;
  const day = lacksDay
    ? (find(words, UNKNOWN_DAY)?.match ?? ledBy(namesTimeOfDay(parts) ? 'on' : 'on|in|during'))
    : null;
  if (day || !lacksHour) return day;
  return findHour(words) ?? ledBy(hourLead) ?? (namesDay(parts) ? findLater(words) : null);
}
