// Each line that expects an error fails the type check if there is none.
import { tutorial } from '@/components/games/banana/tutorial';
import { soundOf } from '@/components/games/boxes/sounds';
import { IslandControls } from '@/components/games/island/controls/controls';
import { FieldContext } from '@/components/games/island/hooks';
import { useLive } from '@/components/games/kuvid/hooks';
import { view } from '@/components/games/kuvid/view';
import type { State as IslandState } from '@/game/island/state';

export const mixed: (typeof view)[] = [
  { ...view },
  // @ts-expect-error Island's controls
  { ...view, createControls: (input) => new IslandControls(input) },
  // @ts-expect-error Box Battle's sounds
  { ...view, soundOf },
  // @ts-expect-error Banana's tutorial
  { ...view, tutorial },
  // @ts-expect-error Island's hooks
  { ...view, FieldContext },
];

export function useTowns() {
  // @ts-expect-error Island's state
  return useLive((state: IslandState) => ({ towns: state.towns.length }));
}
