import type { ReactElement } from 'react';
import { Art } from '@/components/stage/ArtSheet';
import { SPRITE_BOX } from '@/components/stage/sprite-art';
import type { Element } from '@/game/elements/elements';
import { BALLS, CELLS } from './pieces';

export function MoleculeIcon({ element, className }: { element: Element; className: string }): ReactElement {
  return (
    <svg aria-hidden viewBox={SPRITE_BOX} className={`shrink-0 ${className}`}>
      <use href={`#${CELLS[element].id}`} transform="rotate(35)" />
      <use href={`#${BALLS[element].id}`} transform="scale(0.56)" />
    </svg>
  );
}

export function Logo(): ReactElement {
  return (
    <span className="flex items-center gap-[0.04em] text-6xl font-black tracking-tight compact:text-5xl">
      <span className="sr-only">Outbreak</span>
      <Art sprite={CELLS.sigma} className="size-[0.85em]" />
      <span
        aria-hidden
        className="bg-linear-to-b from-white from-30% to-warning bg-clip-text text-transparent"
      >
        utbreak
      </span>
    </span>
  );
}
