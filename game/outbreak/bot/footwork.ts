import { clamp } from '../../engine/math';
import { BEAM } from '../boss/attacks';

import { isSeen } from '../forecast';
import { FIELD, GROUND, MAX_POWERUPS, RADIUS, SHOOTER } from '../measures';
import { CATCH_HEIGHT } from '../powerups';
import type { State } from '../state';

const STANDS = [0, -45, 45, -90, 90, -150, 150, -220, 220, -320, 320, -450, 450];
/** Nothing further off than this many ticks is acted on. */
const FORESIGHT_TICKS = 130;
/** Room left beside a blast, for a walk that stops late. */
const LEEWAY = 25;

/** Where to stand: clear of blasts and beams, under powerups, and otherwise near `wish`. */
export function chooseStand(state: State, wish: number, wantsPowerups: boolean): number {
  const { shooter, boss, tick, tuning } = state;
  const dangers = state.blockers
    .filter((each) => isSeen(state, each))
    .map(({ x, y, speed }) => ({ x, ticks: (GROUND - y) / speed, reach: RADIUS.blast as number }));
  if (boss?.beam) dangers.push({ x: boss.beam.x, ticks: boss.beam.at - tick, reach: BEAM.halfWidth });
  const gifts =
    wantsPowerups && (state.heldPowerups < MAX_POWERUPS || state.level?.goal.powerups)
      ? state.powerups.map(({ x, y, speed }) => ({ x, ticks: (CATCH_HEIGHT + 40 - y) / speed }))
      : [];

  const worthOf = (stand: number): number => {
    const gapAfter = ({ x, ticks }: { x: number; ticks: number }): number =>
      ticks > FORESIGHT_TICKS
        ? Infinity
        : Math.abs(
            x -
              shooter.x -
              clamp(stand - shooter.x, -ticks * tuning.shooterSpeed, ticks * tuning.shooterSpeed),
          );
    const blasts = dangers.filter((danger) => gapAfter(danger) < danger.reach + LEEWAY).length;
    const catches = gifts.filter((gift) => gapAfter(gift) < tuning.catchReach - 15).length;
    return 4 * catches - 10 * blasts - Math.abs(stand - wish) / 300 - Math.abs(stand - shooter.x) / 600;
  };
  const stands = [wish, ...STANDS.map((offset) => shooter.x + offset)].map((x) =>
    clamp(x, SHOOTER.halfWidth, FIELD.width - SHOOTER.halfWidth),
  );
  return stands.reduce((best, stand) => (worthOf(stand) > worthOf(best) ? stand : best));
}
