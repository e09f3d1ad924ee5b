import type { Brush } from '@/components/stage/sprite';
import { clamp } from '@/game/engine/math';
import { SIZE } from '@/game/kuvid/measures';
import { isDragged, isJammed } from '@/game/kuvid/race/kinds';
import { CRATES } from '../art/crates';
import { MARKS } from '../art/marks';
import { DANGER } from '../art/palette';
import type { Moment } from './Layer';

/** Rival powerups on their way down, and the attacks that threaten or hold the shooter. */
export function paintRace(brush: Brush, moment: Moment): void {
  const { state, seconds, unit } = moment;
  const { race, shooter, stride, tick } = state;
  if (!race) return;
  for (const { attack, x, y } of race.crates) {
    brush.draw(
      CRATES[attack],
      x,
      moment.between(y - stride, y),
      moment.size(0.44, 24),
      8 * Math.sin(seconds * 3),
    );
  }
  const x = moment.x(shooter);
  const size = moment.size(0.36, 20);
  const above = shooter.y - 1.1 * SIZE.shooterHeight * unit;
  for (const { attack, at } of race.warnings) {
    brush.draw(MARKS.ring, x, above, size * (1.3 + 2 * clamp((at - tick) / 60, 0, 1)), 0, 1, DANGER);
    brush.draw(CRATES[attack], x, above, size);
  }
  if (isJammed(state)) brush.draw(CRATES.jam, x, shooter.y, size);
  if (isDragged(state))
    for (const side of [-1, 1])
      brush.draw(CRATES.drag, x + side * 0.4 * unit, shooter.y + 0.32 * unit, size * 0.85);
}
