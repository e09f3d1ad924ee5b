import type { ReactElement } from 'react';
import { HudButton } from '@/components/shell/hud/HudButton';
import { Count } from '@/components/shell/hud/Readout';
import { KeyHint } from '@/components/shell/KeyHint';
import { Art } from '@/components/stage/ArtSheet';
import { recordOf } from '@/game/engine/lists';
import { nameOf } from '@/game/elements/elements';
import { type Attack, ATTACKS } from '@/game/kuvid/race/kinds';
import type { State } from '@/game/kuvid/state';
import { CRATES } from '../art/crates';
import { useLive, useField } from '../hooks';

const selectHeld = ({ race }: State): Record<Attack, number> =>
  recordOf(ATTACKS, (attack) => race?.held[attack] ?? 0);

export function Attacks(): ReactElement | null {
  const held = useLive(selectHeld);
  if (!useField().state.config.rivalPowerups) return null;
  return (
    <div role="group" aria-label="Rival powerups" className="z-10 grid shrink-0 grid-cols-3 gap-1">
      {ATTACKS.map((attack) => (
        <HudButton
          key={attack}
          action={`send-${attack}`}
          label={`${nameOf(attack)}: ${held[attack]}`}
          className={`h-14 flex-col justify-end compact:h-11 ${held[attack] > 0 ? 'border-white!' : ''}`}
        >
          <Art
            sprite={CRATES[attack]}
            className={`absolute top-1 left-1 size-7 compact:top-0.5 compact:left-0.5 compact:size-6 ${held[attack] > 0 ? '' : 'opacity-40'}`}
          />
          <span className="text-[11px] font-semibold whitespace-nowrap compact:text-[11px]">
            {nameOf(attack)} <Count value={held[attack]} />
          </span>
          <KeyHint action={`send-${attack}`} className="hud-corner" />
        </HudButton>
      ))}
    </div>
  );
}

const selectIsOut = ({ ending }: State): { isOut: boolean } => ({
  isOut: ending !== null && ending !== 'cure',
});

/** Over a field whose game has ended without the cure. */
export function OutSign(): ReactElement | null {
  if (!useLive(selectIsOut).isOut) return null;
  return (
    <p className="absolute inset-0 grid place-items-center bg-night/60 font-display text-[7cqw] font-bold">
      Out of the race
    </p>
  );
}
