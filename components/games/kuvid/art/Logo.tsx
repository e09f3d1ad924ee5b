import type { ReactElement } from 'react';
import { Art } from '@/components/stage/ArtSheet';
import { MOLECULES } from './pieces';

export function Logo(): ReactElement {
  return (
    <span className="flex items-center text-6xl font-black tracking-tight compact:text-5xl">
      <Art sprite={MOLECULES.alphaBent} className="-my-2 -ml-2 size-[1.35em] -rotate-12" />
      <span className="bg-linear-to-b from-white from-30% to-accent bg-clip-text text-transparent">
        KuVid
      </span>
    </span>
  );
}
