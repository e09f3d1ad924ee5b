import { startPlaythrough } from '@/game/engine/playthrough';
import { games } from '@/game/registry';
import { Match } from '@/lib/client/match/match';

const { kuvid } = games;

/** A KuVid race whose fields are played by these functions. */
export function raceOf(deciders, seed, changes = {}) {
  const config = kuvid.config.parse({ mode: 'keyboard', ...changes });
  return new Match(
    deciders.map(() => startPlaythrough(kuvid, config, seed)),
    (input) => ({ input }),
    deciders.map((decide) => ({ kind: 'bot', decide })),
  );
}

/** Races strengths of the computer until it is decided, or until a tick. Gives their playthroughs. */
export function botRace(strengths, seed, changes = {}, until = Infinity) {
  const match = raceOf(
    strengths.map((rival, index) => kuvid.race.createRival({ rival }, seed + 1000 * index)),
    seed,
    changes,
  );
  match.play(until);
  return match.playthroughs;
}
