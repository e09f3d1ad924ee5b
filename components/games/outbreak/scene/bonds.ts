import type { Element } from '@/game/elements/elements';
import type { Molecule } from '@/game/outbreak/state';
import { hasElement, isLive } from '@/game/outbreak/strains';

/** Each bond among some molecules once, with the element that would run along it. */
export function bondsAmong(
  molecules: readonly Molecule[],
): { from: Molecule; to: Molecule; element?: Element }[] {
  const byId = new Map(molecules.map((each) => [each.id, each]));
  return molecules.flatMap((from) =>
    from.bonds.flatMap((id) => {
      const to = id > from.id ? byId.get(id) : undefined;
      if (!to) return [];
      const elements = new Set([from, to].filter(hasElement).map(({ element }) => element));
      const conducts = isLive(from) && isLive(to) && elements.size === 1;
      return { from, to, element: conducts ? [...elements][0] : undefined };
    }),
  );
}
