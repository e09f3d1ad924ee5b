import { startPlaythrough } from '@/game/engine/playthrough';
import { isFinished } from '@/game/engine/race';
import { games } from '@/game/registry';
import { playSideBySide } from '@/lib/client/race/side-by-side';
import { Seat } from '@/lib/client/seat';

const { kuvid } = games;

/** Races two strengths of the computer until it is decided, or until a tick. */
export function botRace(strengths, seed, changes = {}, until = Infinity) {
  const config = kuvid.config.parse({ mode: 'keyboard', ...changes });
  const [first, second] = strengths.map(
    (rival, side) =>
      new Seat(startPlaythrough(kuvid, config, seed), () =>
        kuvid.race.createRival({ rival }, seed + 1000 * side),
      ),
  );
  first.playthrough.rival = second.playthrough;
  while (!isFinished(first.playthrough) && first.playthrough.ticks < until)
    playSideBySide(first, second, 0.1);
  return first.playthrough;
}
