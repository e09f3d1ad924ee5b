import { motion } from 'framer-motion';
import { type ReactElement, useRef, useState } from 'react';
import { useSetupForm } from '@/components/shell/build/setup-form';
import { FieldError } from '@/components/shell/build/fields';
import { Art } from '@/components/stage/ArtSheet';
import { type Config, type Quadrant, QUADRANTS } from '@/game/recoil/config';
import { type Weapon, WEAPON_IDS, WEAPON_NAMES } from '@/game/recoil/weapons';
import { WEAPON_ART } from '../art';

export const CHARACTER: Record<Weapon, string> = {
  machine: 'Fast and nimble',
  rocket: 'Steers itself',
  cannon: 'Blasts, and throws you',
  laser: 'Pierces all, but no push',
};

/** In reading order. */
const NAMES: Record<Quadrant, string> = {
  northWest: 'North-west',
  northEast: 'North-east',
  southWest: 'South-west',
  southEast: 'South-east',
};

export function Loadout(): ReactElement {
  const { config, edit } = useSetupForm();
  const [held, setHeld] = useState<Weapon>('cannon');
  const [target, setTarget] = useState<Quadrant>();
  const ship = useRef<HTMLDivElement>(null);

  const quadrantUnder = (event: MouseEvent | TouchEvent | PointerEvent): Quadrant | undefined => {
    const { clientX, clientY } = event as PointerEvent;
    const slot = document
      .elementsFromPoint(clientX, clientY)
      .find((each) => each.parentElement === ship.current);
    return QUADRANTS.find((quadrant) => quadrant === slot?.getAttribute('data-quadrant'));
  };

  return (
    <>
      <p className="text-sm text-dim">
        Drag a weapon onto a corner of the ship, or pick one and then a corner.
      </p>
      <div className="grid items-center gap-3 min-[22.5rem]:grid-cols-2">
        <div role="group" aria-label="Weapons" className="grid grid-cols-1 gap-1.5">
          {WEAPON_IDS.map((weapon) => (
            <motion.button
              key={weapon}
              type="button"
              aria-pressed={held === weapon}
              className="option z-10 cursor-grab touch-pan-y! flex-row justify-start gap-1.5 px-1.5 text-left transition-colors"
              drag
              dragSnapToOrigin
              dragTransition={{ bounceStiffness: 900, bounceDamping: 60 }}
              whileDrag={{ scale: 0.8, zIndex: 20 }}
              onPointerDown={() => setHeld(weapon)}
              onClick={() => setHeld(weapon)}
              onDrag={(event) => setTarget(quadrantUnder(event))}
              onDragEnd={(event) => {
                const quadrant = quadrantUnder(event);
                if (quadrant) edit(quadrant, weapon);
                setTarget(undefined);
              }}
            >
              <Art sprite={WEAPON_ART[weapon]} className="size-9 max-sm:size-7" />
              <span>
                {WEAPON_NAMES[weapon]}{' '}
                <span className="block text-xs font-normal text-dim">{CHARACTER[weapon]}</span>
              </span>
            </motion.button>
          ))}
        </div>
        <div
          ref={ship}
          role="group"
          aria-label="Ship"
          className="mx-auto grid aspect-square w-full max-w-48 grid-cols-2 grid-rows-2 gap-1 rounded-2xl border-2 border-accent p-1 shadow-[0_0_24px_-4px_var(--color-accent)]"
        >
          {(Object.keys(NAMES) as Quadrant[]).map((quadrant) => {
            const weapon = (config as Config)[quadrant];
            return (
              <button
                key={quadrant}
                type="button"
                data-quadrant={quadrant}
                className={`option px-0 text-xs ${target === quadrant ? 'border-white bg-raised' : ''}`}
                onClick={() => edit(quadrant, held)}
              >
                <span className="sr-only">{NAMES[quadrant]}: </span>
                <motion.span key={weapon} initial={{ scale: 1.5 }} animate={{ scale: 1 }}>
                  <Art sprite={WEAPON_ART[weapon]} className="size-11" />
                </motion.span>
                {WEAPON_NAMES[weapon]}
              </button>
            );
          })}
        </div>
      </div>
      {QUADRANTS.map((quadrant) => (
        <FieldError key={quadrant} name={quadrant} />
      ))}
    </>
  );
}
