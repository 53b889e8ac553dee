import { MINUTE, newWorld } from '../support/world';

/** Plays a conversation in a new world, where a number is that many minutes passing. Gives the last reply. */
export async function talk(turns: (string | number)[]) {
  const world = await newWorld();
  let reply = '';
  for (const turn of turns) {
    if (typeof turn === 'number') await world.pass(turn * MINUTE);
    else reply = await world.say(turn);
  }
  return { reply: reply.replace(/\s/g, ' '), agenda: await world.agenda() };
}
