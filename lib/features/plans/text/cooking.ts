/** What tells a meal from other plans: its dishes cook side by side, and none can be hurried. */

import { namesSeparateThing } from '@/lib/features/runs/steps/order/things';
import { withVerbForms } from '@/lib/language/en/words/inflections';
import { closesWith, isOnly, mentions, opensWith, textBefore } from '@/lib/language/en/words/prose';

const MEAL = 'on the table|serve|served|serving|dinner|supper|lunch|brunch|breakfast|meal|eat|eating';
const GOING_OUT = 'leave|leaving|out the door|arrive|be (at|in|there)|flight|train|meeting|restaurant';
const COOKS = 'roast|bake|boil|simmer|steam|grill|braise|stew|poach|cook|fry|toast|reheat|warm|heat';
/** These mean a wait in any plan, and the others of `SITS` only in a meal. */
export const LEFT_ALONE = 'dry|cure|rise|prove|marinate|chill|soak|cool|defrost|thaw|rest';
const SITS = `${LEFT_ALONE}|proof|preheat|set|stand`;
const PREPARES = `peel|chop|slice|dice|prep|prepare|make|mix|whisk|knead|stuff|season|roll|shape|blend|sear|brown|fry|rinse|wash|shop|buy
  |preheat|defrost|thaw|marinate|soak|rise|prove|let`;
const GOES_ON = 'add|put|take|drain|finish|glaze|dress|turn|let|leave|wait|rest|cool';
const BRINGS_TOGETHER = '(serve|plate|plating|dish up|assemble|carve|combine|layer|top|toss)|_ _? together';
const AFTER_ITS_FOOD = `to? (${withVerbForms(COOKS)}|${withVerbForms(SITS)})|(go|goes)? (in|into|on) (the (oven|hob|stove|grill))?`;
const COMES_OUT = '(come|comes|is|are|has come|have come) (out|off) (of? the (oven|heat|hob|stove|grill|pan))?';
const WHOLE_DISH = 'curry|stew|soup|risotto|gratin';

export function isMeal(title: string): boolean {
  return mentions(title, MEAL) && !mentions(title, GOING_OUT);
}

export function takesItsOwnTime(title: string): boolean {
  return (
    mentions(title, `${withVerbForms(COOKS)}|oven`) ||
    (opensWith(title, `(let|leave)? (${withVerbForms(SITS)})`) && !opensWith(title, 'set _|dry run')) ||
    closesWith(title, 'rests|resting|cools|rises|proves|chills')
  );
}

/** The words that may name its food: of "roast lamb" and of "lamb rests", "lamb". */
export function foodOf(title: string): string {
  const hasVerbFirst = opensWith(title, `(${COOKS}|${PREPARES}|${SITS}|${GOES_ON}) _`);
  return (!hasVerbFirst && textBefore(title, AFTER_ITS_FOOD)?.trim()) || title.replace(/^\S+ (?=\S)/, '');
}

/** Of "the lamb comes out", "the lamb". */
export function whatComesOut(words: string): string | undefined {
  return textBefore(words, COMES_OUT)?.trim();
}

export function onlySits(title: string): boolean {
  return mentions(title, withVerbForms(SITS));
}

/** "Rest" and "roast them" can only be of the food before them, where "simmer" may be of all that is in the pot. */
export function isOfSameFood(title: string): boolean {
  return isOnly(title, `${SITS}|mash|drain|_ (it|them)`) && !bringsTogether(title);
}

/** "Rest" and "mash" name no food, and go on with the task before them. */
export function goesOn(title: string): boolean {
  return isOnly(title, `(${COOKS}|${PREPARES}|${SITS}|mash) (it|them)?`) || opensWith(title, GOES_ON);
}

/** "Garlic bread" and "boil peas" need nothing else. "Simmer the curry" needs whatever has been prepared. */
export function standsAlone(title: string): boolean {
  const hasVerb = opensWith(title, `(${COOKS}|${PREPARES}|${SITS}) _|_ (the|it|them)`);
  return !hasVerb || (namesSeparateThing(title) && !mentions(title, WHOLE_DISH));
}

/** It leaves something that a later task must use. */
export function isPreparation(title: string): boolean {
  return opensWith(title, PREPARES);
}

export function bringsTogether(title: string): boolean {
  return opensWith(title, BRINGS_TOGETHER);
}
