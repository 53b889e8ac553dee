import { withPlurals } from '@/lib/language/en/words/inflections';
import { mentions, opensWith, spansOf } from '@/lib/language/en/words/prose';

export const EXERCISE = `(push|pull|sit|chin|press|step|v) (up|ups)|${withPlurals(`pushup|pullup|situp|chinup|pressup
  |stepup|vup|plank|squat|lunge|burpee|deadlift|curl|sprint|thruster|swing|wall sit|wall ball|box jump|star jump|side bend|toe touch|dead bug|bird dog
  |kettlebell|dumbbell|barbell|glute|hamstring|quad|calf raise|leg raise|heel raise|heel slide|rep|shrug`)}
  |crunches|jumping jacks|mountain? climbers|high knees|jump rope|bench press|overhead press|hollow hold
  |run DIGITS (k|km|mile|miles)|jog|jogging|treadmill|freestyle|backstroke|breaststroke|tabata|emom|amrap|workout|hiit
  |(neck|shoulder) rolls|(arm|hip|ankle|wrist) circles|forward (fold|bend)|downward dog|cat cow
  |yoga|pose|inhale|exhale`;
export const WARM_UP = 'warm up|warmup';
export const COOL_DOWN = 'cool down|cooldown';
export const REST = 'rest|rests|resting|recover|recovery|break|breaks|off';

const TRAINING = `${EXERCISE}|${WARM_UP}|${COOL_DOWN}|rounds|sets|circuit|recovery|pace|walk|row|swim|bench|dips|breathe
  |physio|rehab|exercises|breathing|stretches|(side|neck|shoulder|chest|back|hip|calf|wrist) stretch`;
const SETS_OF_REPS = /\b[45]x\d\b/gi;
const OTHER_WORK = `oven|bake|simmer|boil|stir|whisk|dough|flour|pan|skillet|bowl|grill|serve|salt|tbsp|tsp|butter|sauce
  |incubate|centrifuge|buffer|pbs|${withPlurals('tube|sample|server|pod')}|ul|µl|μl|ml|deploy|cache|database|traffic
  |glue|paint|sand`;

/** In a workout, numbers count exercises and a rest frees nobody. */
export function isWorkout(text: string): boolean {
  const training = spansOf(text, TRAINING).length + (text.match(SETS_OF_REPS)?.length ?? 0);
  return training > spansOf(text, OTHER_WORK).length;
}

const COMMAND = `add|allow|apply|arrange|aspirate|assemble|bake|beat|blend|boil|bring|brush|build|centrifuge|check|chill
  |chop|clean|close|combine|confirm|continue|cook|cool|cover|cut|deploy|dice|discard|divide|do|drain|drizzle|dry|fill
  |finish|flip|fold|freeze|fry|garnish|get|give|grate|grease|grill|heat|hold|incubate|keep|knead|lay|leave|let|line
  |load|lower|make|marinate|mash|measure|melt|merge|mix|monitor|move|open|pat|peel|pipette|place|pop|pour|preheat
  |prepare|press|push|put|reduce|refrigerate|remove|repeat|rest|restart|resuspend|return|rinse|roast|roll|rub|run|saute
  |sauté|sautee|sautée|scatter|sear|season|serve|set|shake|shape|sift|simmer|slice|soak|spin|spoon|spread|sprinkle|start
  |steam|steep|stir|stop|store|strain|switch|take|tip|top|toss|transfer|turn|use|verify|vortex|wait|walk|wash|watch
  |whisk|wipe|wrap|write|meanwhile`;

/** Its first word tells a step from a title, an ingredient or a remark. */
export function opensWithVerb(text: string): boolean {
  return opensWith(text, COMMAND);
}

export function isCooking(text: string): boolean {
  return mentions(
    text,
    'mix|stir|whisk|toss|chop|slice|blend|combine|season|serve|mash|dice|bake|fry|cook|boil|pour|spread',
  );
}
