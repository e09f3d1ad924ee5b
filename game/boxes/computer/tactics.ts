import { recordOf } from '../../engine/lists';
import { clamp, distance, type Point, sumOf } from '../../engine/math';
import { nextIndex, type Random } from '../../engine/random';
import type { Kind } from '../kinds';
import { FIELD, type SeatIndex } from '../measures';
import type { State } from '../state';

type Fighter = Exclude<Kind, 'wall'>;
const FIGHTERS = ['regular', 'armored', 'ranged'] as const;

/** The outer edges of rings round a place, in pixels. */
const RINGS = [70, 140, 220, 300, 420];

/**
 * About how many kills a squad gains on its rivals: `alone`, plus a weight for each kind of enemy in each ring, times
 * the square root of their number. The weights were fitted to simulated matches.
 */
// prettier-ignore
const ODDS: Record<Fighter, { alone: number } & Record<Fighter, number[]>> = {
  regular: { alone: 14, regular: [-1.1, -0.8, -0.7, -0.5, -0.2], armored: [-3.7, -3.3, -1.2, -1.1, 0], ranged: [2.4, 0.8, 0.2, 0, 0] },
  armored: { alone: 6, regular: [2.1, 1.9, 1.2, 0.7, 0.3], armored: [-0.8, -0.7, -0.5, 0, 0], ranged: [-0.5, -0.8, -0.8, -0.7, -0.4] },
  ranged: { alone: 12, regular: [-1.7, -0.5, -0.5, 0, -0.1], armored: [-0.8, -0.7, 0.3, 1.2, 1], ranged: [-1.4, -0.8, -0.5, -0.5, -0.1] },
};

export interface Purchase {
  kind: Fighter;
  spot: Point;
  worth: number;
}

/** The kind that best counters what stands round a place. */
export function counterAt({ boxes }: State, seat: SeatIndex, spot: Point): Purchase {
  const counts = recordOf(FIGHTERS, () => RINGS.map(() => 0));
  for (const box of boxes) {
    if (box.seat === seat || box.kind === 'wall') continue;
    const gap = distance(box, spot);
    const ring = RINGS.findIndex((edge) => gap < edge);
    if (ring >= 0) (counts[box.kind][ring] as number)++;
  }
  const against = (weights: number[], enemy: Fighter): number =>
    weights.reduce((sum, weight, ring) => sum + weight * Math.sqrt(counts[enemy][ring] ?? 0), 0);
  const worths = recordOf(
    FIGHTERS,
    (each) => ODDS[each].alone + sumOf(FIGHTERS, (enemy) => against(ODDS[each][enemy], enemy)),
  );
  const kind = FIGHTERS.reduce((best, each) => (worths[each] > worths[best] ? each : best));
  return { kind, spot, worth: worths[kind] };
}

/** The best of `from` and some other places, each within `reach` of it on either axis. */
export function bestPurchase(
  state: State,
  seat: SeatIndex,
  random: Random,
  { from, reach, spots }: { from: Point; reach: number; spots: number },
): Purchase {
  const along = (middle: number, size: number): number => {
    const [least, most] = [middle - reach, middle + reach].map((end) =>
      Math.round(clamp(end, 20, size - 20)),
    );
    return (least ?? 0) + nextIndex(random, (most ?? 0) - (least ?? 0) + 1);
  };
  let best = counterAt(state, seat, { x: Math.round(from.x), y: Math.round(from.y) });
  for (let count = 0; count < spots; count++) {
    // Every other place is where some box stands.
    const box = count % 2 ? state.boxes[nextIndex(random, state.boxes.length)] : undefined;
    const spot =
      box && distance(box, from) < reach
        ? { x: Math.round(box.x), y: Math.round(box.y) }
        : { x: along(from.x, FIELD.width), y: along(from.y, FIELD.height) };
    const other = counterAt(state, seat, spot);
    if (other.worth > best.worth) best = other;
  }
  return best;
}
