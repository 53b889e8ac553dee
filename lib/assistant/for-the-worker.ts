/** All that the worker uses of the assistant. `lib/surfaces/on-demand.ts` loads it when it is first needed. */
export { loadThread } from './conversation';
export { resumeTurns } from './model/model-turn';
export { previewOf } from './preview';
export { tools } from './registry';
export { runnerOf } from './schedules/runner';
