import type { ReactElement } from 'react';
import { Art } from '@/components/stage/ArtSheet';
import { SPRITES } from './sheet';

export function Logo(): ReactElement {
  return (
    <span className="flex items-center gap-2 text-5xl font-black tracking-tight whitespace-nowrap compact:text-4xl">
      <Art sprite={SPRITES.rose} className="size-[1.35em] rotate-12" />
      <span className="bg-linear-to-b from-white from-25% to-[#e9bd62] bg-clip-text text-transparent">
        Island Cards
      </span>
    </span>
  );
}
