import { rulesOf } from '@/game/engine/versions';
import { createBot } from '@/game/island/computer/bot';
import { SKILLS } from '@/game/island/skill';
import { island } from '@/game/island/definition';

/** A match of computers alone, played on after the first seat is out. That seat has all seven parameters of `own`. */
export function match(changes, seed, own = 'normal', rivals = 'normal', rulesVersion = island.rulesVersion) {
  const mine = SKILLS[own];
  const theirs = SKILLS[rivals];
  const config = island.config.parse({
    ...theirs,
    drawWait: mine.rivalDrawWait,
    highChance: mine.rivalHighChance,
    speed: mine.rivalSpeed,
    rivalSpeed: Math.round((100 * theirs.rivalSpeed) / mine.rivalSpeed),
    ...changes,
  });
  const state = rulesOf(island, rulesVersion).create(config, seed);
  const bot = createBot(mine);
  while (!state.ending) island.step(state, bot(state), () => {});
  return state;
}
