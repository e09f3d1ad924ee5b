import type { ReactElement } from 'react';
import { KeyHint } from '@/components/shell/KeyHint';
import { Art } from '@/components/stage/ArtSheet';
import { type Quadrant } from '@/game/recoil/config';
import { cornerOf, priceOf } from '@/game/recoil/refits';
import type { State } from '@/game/recoil/state';
import { REFITS, WEAPON_NAMES } from '@/game/recoil/weapons';
import { MARKS, REFIT_ART, WEAPON_ART } from './art';
import { useField, useLive } from './hooks';
import { REFIT_WORDS } from './refit-words';

const IN_READING_ORDER: Quadrant[] = ['northWest', 'northEast', 'southWest', 'southEast'];

const selectOffer = (state: State): { isOpen: boolean; corner: Quadrant; price: number } => ({
  isOpen: state.hasOffer && state.ship.health > 0,
  corner: cornerOf(state.refits.length),
  price: priceOf(state),
});

export function RefitOffer(): ReactElement | null {
  const { controls, state, isWatched } = useField();
  const { isOpen, corner, price } = useLive(selectOffer);
  if (!isOpen || isWatched) return null;
  const weapon = state.config[corner];
  return (
    <section
      aria-label="Refit"
      className="card absolute inset-x-2 top-2 z-10 mx-auto grid max-w-lg animate-(--rise) gap-1.5 bg-night/90 p-2"
    >
      <h2 className="flex items-center gap-2 px-1 text-lg">
        <span aria-hidden className="grid grid-cols-2 rounded-md border border-accent">
          {IN_READING_ORDER.map((each) => (
            <Art
              key={each}
              sprite={WEAPON_ART[state.config[each]]}
              className={`size-5 ${each === corner ? 'rounded-sm bg-accent/40' : 'opacity-30'}`}
            />
          ))}
        </span>
        <span className="mr-auto">Refit this {WEAPON_NAMES[weapon].toLowerCase()}</span>
        <span className="flex items-center text-warning">
          <Art sprite={MARKS.shard} className="size-6" /> {price} <span className="sr-only">shards</span>
        </span>
      </h2>
      <div className="grid grid-cols-3 gap-1.5">
        {REFITS.map((refit) => (
          <button
            key={refit}
            data-action={refit}
            className="option justify-start gap-0 px-1 py-1.5"
            // Not on a click, which a second finger does not make, and a finger that was already down would.
            onPointerDown={() => controls.input.tap(refit)}
            onClick={({ detail }) => detail === 0 && controls.input.tap(refit)}
          >
            <Art sprite={REFIT_ART[refit]} className="size-11 short:size-7" />
            <span className="font-display text-base">
              {REFIT_WORDS[refit].name} <KeyHint action={refit} />
            </span>
            <span className="text-xs font-normal text-dim">
              {REFIT_WORDS[refit][weapon === 'laser' ? 'laser' : 'gun']}
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}
