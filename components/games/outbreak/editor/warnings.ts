import type { Point } from '@/game/engine/math';
import { type Place, placesAround, readPicture, type Spot, unheldIn } from '@/game/outbreak/lattice/picture';
import type { Board } from '@/game/outbreak/level';
import { LINE } from '@/game/outbreak/measures';
import { isLive } from '@/game/outbreak/strains';
import { isInField, type Plan, pointAt } from './grid';

export interface Warning extends Point {
  kind: 'falls' | 'out of reach';
}

const keyOf = ({ across, down }: Place): string => `${across} ${down}`;
const canBeTaken = ({ kind }: Spot): boolean => kind !== 'anchor' && isLive({ strain: kind });

/** What an atom could take, but for walls that no atom takes. It would still hang once all else was gone. */
function sealedIn(plan: Plan, spots: Spot[]): Spot[] {
  const walls = new Set(spots.filter((spot) => !canBeTaken(spot)).map(keyOf));
  const [first = { across: 0, down: 0 }] = spots;
  const open = new Map([
    [keyOf({ across: first.across, down: first.down - 2 }), { across: first.across, down: first.down - 2 }],
  ]);
  const isNear = ({ across, down }: Place): boolean =>
    Math.abs(across) <= 18 && down >= -2 && down <= plan.rows.length;
  // A map's loop also visits what is added on the way.
  for (const place of open.values())
    for (const next of placesAround(place))
      if (isNear(next) && !walls.has(keyOf(next))) open.set(keyOf(next), next);
  const left = spots.filter((spot) => !open.has(keyOf(spot)) && !(spot.kind !== 'anchor' && isBlasted(spot)));
  const fallen = unheldIn(left);
  return left.filter((spot) => canBeTaken(spot) && !fallen.includes(spot));

  function isBlasted({ across, down }: Place): boolean {
    return spots.some(
      (each) =>
        each.kind === 'volatile' &&
        open.has(keyOf(each)) &&
        Math.abs(each.across - across) <= 3 &&
        Math.abs(each.down - down) <= 2,
    );
  }
}

export function warningsOf({ lattices, sink, jolt }: Board): Warning[] {
  return lattices.flatMap((plan) => {
    const spots = readPicture(plan.rows);
    const [falling, sealed] = [unheldIn(spots), sealedIn(plan, spots)];
    const staysUp = plan.isFixed || sink + jolt === 0;
    return spots.flatMap((spot): Warning[] => {
      const point = pointAt(plan, spot);
      if (falling.includes(spot)) return [{ ...point, kind: 'falls' }];
      const isOutside =
        plan.part === undefined && (!isInField(point) || point.y >= LINE || (point.y <= 0 && staysUp));
      return canBeTaken(spot) && (isOutside || sealed.includes(spot))
        ? [{ ...point, kind: 'out of reach' }]
        : [];
    });
  });
}
