import { contains } from '@/lib/language/core/search';
import { tokenise } from '../words/tokens';

export const JOURNEY = 'flight|plane|fly|flying|train|ferry|coach|bus|eurostar|surgery|operation';
export const LEADS_UP = `leave|leaving|set off|head (out|off)|taxi|cab|uber|lyft|shuttle|lift|drive|airport|station|terminal
  |check in|checkin|bag drop|boarding|check out|checkout|hospital`;
const COMES_AFTER = 'from the (airport|station|terminal|hospital)|(taxi|cab|uber|drive|lift) home|pick|collect';

export function partInJourney(title: string): 'is-it' | 'leads-up' | undefined {
  const tokens = tokenise(title);
  if (contains(tokens, COMES_AFTER)) return undefined;
  if (contains(tokens, LEADS_UP)) return 'leads-up';
  return contains(tokens, JOURNEY) ? 'is-it' : undefined;
}
