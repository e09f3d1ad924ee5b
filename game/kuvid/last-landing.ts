import type { Config } from './config';
import { create } from './create';
import { DROP_TICKS, FIELD, SIZE } from './measures';
import { dropNext, dropsLeft } from './sky';
import type { Drop, State } from './state';

/** A zig-zag runs at 45°, so it is √2 times as long as the height that it loses. */
function ticksToLand({ y, zigZagFrom }: Drop, { unit, stride }: State): number {
  const height = FIELD.height - (SIZE.drop * unit) / 2 - y;
  const straight = Math.max(0, Math.min(height, zigZagFrom - y));
  return Math.ceil((straight + (height - straight) * Math.SQRT2) / stride);
}

/**
 * The tick on which a sky's last molecule lands if nothing stops it, which ends the game. It goes through every drop,
 * so keep the answer.
 */
export function lastLandingTick(config: Config, seed: number): number {
  const state = create(config, seed);
  let last = 0;
  for (; dropsLeft(state) > 0; state.tick += DROP_TICKS[config.difficulty]) {
    dropNext(state, () => {});
    const molecule = state.molecules.pop();
    if (molecule) last = Math.max(last, state.tick + ticksToLand(molecule, state));
  }
  return last;
}
