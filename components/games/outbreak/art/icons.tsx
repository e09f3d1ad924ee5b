import type { ReactElement } from 'react';
import { Art } from '@/components/stage/ArtSheet';
import type { Element } from '@/game/elements/elements';
import type { Strain } from '@/game/outbreak/strains';
import { layersOf, MOLECULES } from './molecules';

interface Look {
  element: Element;
  strain: Strain;
}

/** A molecule for an SVG picture, in field units. */
export function MoleculeShape(look: Look): ReactElement[] {
  return layersOf(look).map(([{ id }, size]) => (
    <use key={id} href={`#${id}`} transform={`scale(${size / 100})`} />
  ));
}

export function MoleculeIcon({ className, ...look }: Look & { className: string }): ReactElement {
  return (
    <svg aria-hidden viewBox="-36 -36 72 72" className={`shrink-0 ${className}`}>
      <MoleculeShape {...look} />
    </svg>
  );
}

export function Logo(): ReactElement {
  return (
    <span className="flex items-center gap-[0.04em] text-6xl font-black tracking-tight compact:text-5xl">
      <span className="sr-only">Outbreak</span>
      <Art sprite={MOLECULES.sigma} className="size-[0.85em]" />
      <span
        aria-hidden
        className="bg-linear-to-b from-white from-30% to-warning bg-clip-text text-transparent"
      >
        utbreak
      </span>
    </span>
  );
}
