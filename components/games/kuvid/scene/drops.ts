import type { Brush } from '@/components/stage/sprite';
import { clamp } from '@/game/engine/math';
import { spins } from '@/game/kuvid/config';
import { arrival } from '@/game/kuvid/forecast';
import { FIELD, SIZE } from '@/game/kuvid/measures';
import type { Drop } from '@/game/kuvid/state';
import { MARKS } from '../art/marks';
import { TINT } from '../art/palette';
import { BLOCKERS, moleculeOf, POWERUPS } from '../art/pieces';
import type { Moment } from './Layer';

/** Drops fade in over their first third of an L. */
function presence(drop: Drop, { unit }: Moment): number {
  return clamp((drop.y / unit - SIZE.drop / 2) * 3, 0.1, 1);
}

export function paintMolecules(brush: Brush, moment: Moment): void {
  const { state, seconds, x, y } = moment;
  // With its halo. The molecule itself is about three quarters of this, so never under 16 pixels.
  const size = moment.size(0.5, 27);
  for (const molecule of state.molecules) {
    const { element, id } = molecule;
    const isMatch = state.load?.atom?.element === element;
    const alpha = presence(molecule, moment);
    const angle = spins(state.config, element) ? seconds * 200 + id * 70 : 0;
    if (isMatch)
      brush.draw(
        MARKS.match,
        x(molecule),
        y(molecule),
        size * 1.12,
        seconds * 50,
        alpha * 0.85,
        TINT[element],
      );
    brush.draw(
      moleculeOf(state.config, element),
      x(molecule),
      y(molecule),
      size,
      angle,
      alpha * (isMatch ? 1 : 0.8),
    );
  }
}

export function paintBlockers(brush: Brush, moment: Moment): void {
  const { state, seconds, unit, x, y } = moment;
  for (const blocker of state.blockers) {
    const { element, id } = blocker;
    const isTarget = state.load?.element === element && !state.load.atom;
    const alpha = presence(blocker, moment);
    const field = isTarget ? MARKS.match : MARKS.field;
    brush.draw(
      field,
      x(blocker),
      y(blocker),
      2 * SIZE.blockerField * unit,
      seconds * -14,
      alpha * (isTarget ? 0.9 : 0.4),
      TINT[element],
    );
    brush.draw(
      BLOCKERS[element],
      x(blocker),
      y(blocker),
      moment.size(0.42, 22),
      9 * Math.sin(seconds * 4 + id),
      alpha,
    );
  }
}

export function paintPowerups(brush: Brush, moment: Moment): void {
  const { state, seconds, x, y } = moment;
  for (const powerup of state.powerups) {
    const sway = 10 * Math.sin(seconds * 3 + powerup.id);
    brush.draw(
      POWERUPS[powerup.element],
      x(powerup),
      y(powerup),
      moment.size(0.42, 22),
      sway,
      presence(powerup, moment),
    );
  }
}

/** A blast zone shows from this many L above the ground. */
const WARNING_HEIGHT = 2.6;

export function paintBlastZones(brush: Brush, { state, unit }: Moment): void {
  const ground = FIELD.height - (SIZE.drop * unit) / 2;
  for (const blocker of state.blockers) {
    const nearness = 1 - (ground - blocker.y) / (WARNING_HEIGHT * unit);
    if (nearness <= 0) continue;
    brush.draw(
      MARKS.blastZone,
      arrival(state, blocker, ground).x,
      ground,
      2 * SIZE.blast * unit,
      0,
      Math.min(1, nearness * 1.6),
    );
  }
}
