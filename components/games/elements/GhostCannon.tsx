import { type ReactElement, use } from 'react';
import { GhostContext } from '@/components/shell/ghost/context';
import { between } from '@/components/stage/between-ticks';
import { Sprite } from '@/components/stage/Sprite';
import { WHITE } from '@/components/stage/sprite-art';
import { Cannon } from './Cannon';

interface Props<State> {
  y: number;
  size: number;
  angleOf(state: State): number;
}

/** The ghost's shooter, faint, on the player's own field. */
export function GhostCannon<State extends { shooter: { x: number; lastX: number } }>({
  y,
  size,
  angleOf,
}: Props<State>): ReactElement {
  const ghost = use(GhostContext);
  // A ghost is always of the game that it plays beside.
  const stateOf = (): State => ghost?.state as State;
  return (
    <Sprite alpha={0.3}>
      {ghost && (
        <Cannon
          y={y}
          size={size}
          tint={WHITE}
          motion={{
            x: () => between(ghost, stateOf().shooter.lastX, stateOf().shooter.x),
            angle: () => angleOf(stateOf()),
            kick: () => 0,
          }}
        />
      )}
    </Sprite>
  );
}
