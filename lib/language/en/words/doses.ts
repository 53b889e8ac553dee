import { withPlurals } from './inflections';

/** Of how strong a medicine is: "ramipril 5mg". */
export const STRENGTH_UNIT = 'mg|mcg|ug|µg|ml|iu';

/** Of how much of it is taken: "2 puffs". */
export const DOSE_UNIT = `${STRENGTH_UNIT}|g|cc|${withPlurals(
  'unit|tab|tablet|pill|cap|capsule|drop|puff|spray|sachet|scoop|milligram|microgram|tsp|patch',
)}`;

/** Words that show a message to be about a medicine, whichever that is. */
export const A_MEDICINE = `mg|med|meds|drops|insulin|${withPlurals(
  'pill|tablet|dose|vitamin|medicine|medication|inhaler|injection',
)}`;
