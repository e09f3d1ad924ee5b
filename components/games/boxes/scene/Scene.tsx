import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Painter } from '@/components/stage/Painter';
import { Stage } from '@/components/stage/Stage';
import type { State } from '@/game/boxes/state';
import { Mat, TABLE } from '../art/Mat';
import { Slab } from '../art/Slab';
import { sheet } from '../art/sprites';
import { useField, useSnapshot } from '../hooks';
import { type Orientation, LEVEL } from './orientation';
import { Bursts } from './Bursts';
import { paintPieces } from './pieces';

const selectSlabs = ({ obstacles }: State): ({ id: number } & ComponentProps<typeof Slab>)[] =>
  [...obstacles.slow, ...obstacles.block].map(({ id, kind, health, left, top, right, bottom }) => ({
    id,
    kind,
    isDestructible: health !== null,
    area: { left, top, right, bottom },
  }));

/** Sprites are square, so obstacles are part of the backdrop, which changes only when one comes or goes. */
function Obstacles(): ReactElement[] {
  return useSnapshot(selectSlabs).map(({ id, ...slab }) => (
    <g key={id} data-obstacle={`${slab.isDestructible ? 'destructible' : 'lasting'} ${slab.kind}`}>
      <Slab {...slab} />
    </g>
  ));
}

export function Field({ orientation, cover }: { orientation: Orientation; cover?: ReactNode }): ReactElement {
  const field = useField();
  const { bounds, transform } = orientation;
  const backdrop = (
    <svg
      aria-hidden
      viewBox={`0 0 ${bounds.width} ${bounds.height}`}
      className="absolute inset-0 size-full rounded-lg shadow-[0_4px_14px_#000a]"
    >
      <g transform={transform}>
        <Mat />
        <Obstacles />
      </g>
    </svg>
  );
  return (
    <Stage bounds={bounds} sheet={sheet} artScale={100} backdrop={backdrop} cover={cover}>
      <Painter paint={(brush) => paintPieces(field, orientation, brush)} />
      <Bursts orientation={orientation} />
    </Stage>
  );
}

export function Scene({ cover }: { cover?: ReactNode }): ReactElement {
  return (
    <div className="relative size-full p-2 pb-0">
      <div className="absolute inset-0 -bottom-3" style={{ background: TABLE }} />
      <Field orientation={LEVEL} cover={cover} />
    </div>
  );
}
