export const RUN_EXAMPLES = ['3 rounds: 40s plank, 20s rest', 'pomodoro'];
export const PLAN_EXAMPLES = ['Report due next Friday 5pm: draft 3h, then review 1 business day, then send 10 min'];
export const GUIDE_ME = 'Or right-click a page and choose “Guide me through this”.';
