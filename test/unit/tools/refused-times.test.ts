import { expect, test } from 'vitest';
import { HOUR, newWorld } from '../support/world';

const PAST = '2020-01-01T00:00:00Z';
const world = await newWorld();
const id = await world.set('tea', HOUR);
const plan = await world.call('draft_plan', { title: 'Essay', deadline: world.in(HOUR), tasks: [] });

test.each([
  ['snooze_timers', 'until', { ids: [id], until: 'every day at 8' }],
  ['snooze_timers', 'until', { ids: [id], until: PAST }],
  ['edit_timer', 'when', { id, when: PAST }],
  ['follow_up', 'when', { page: { url: 'https://shop.example/' }, when: PAST }],
  ['edit_plan', 'deadline', { id: plan.id, deadline: PAST }],
])('%s names %s when it cannot take the time', async (tool, field, input) => {
  const { error } = await world.door({ tool, input });
  expect(error).toEqual({ code: 'invalid_input', message: expect.stringMatching(`^${field}: [A-Z]`) });
});
