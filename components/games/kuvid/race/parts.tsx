import type { ReactElement } from 'react';
import { HudButton } from '@/components/shell/hud/HudButton';
import { Count } from '@/components/shell/hud/Readout';
import { KeyHint } from '@/components/shell/KeyHint';
import { useLive, useSeat } from '@/components/shell/seat';
import { Art } from '@/components/stage/ArtSheet';
import { cssColour } from '@/components/stage/sprite';
import { recordOf } from '@/game/engine/lists';
import { type Element, ELEMENTS, nameOf } from '@/game/kuvid/elements';
import { type Attack, ATTACKS } from '@/game/kuvid/race/kinds';
import type { State } from '@/game/kuvid/state';
import { CRATES } from '../art/crates';
import { TINT } from '../art/palette';
import { ATOMS } from '../art/pieces';

const selectCure = ({ catches, config }: State): Record<Element, number> =>
  recordOf(ELEMENTS, (element) => Math.min(catches[element], config.cure));

export function Cure({ owner }: { owner?: string }): ReactElement {
  const { cure } = useSeat<State>().state.config;
  const counts = useLive(selectCure);
  const words = ELEMENTS.map((element) => `${nameOf(element)} ${counts[element]} of ${cure}`).join(', ');
  return (
    <div
      role="img"
      aria-label={`${owner ? `${owner}, cure` : 'Cure'}: ${words}`}
      className="grid min-w-0 flex-1 grid-cols-4 gap-1.5 compact:gap-1"
    >
      {ELEMENTS.map((element) => (
        <div key={element}>
          <div className="flex items-center justify-center text-sm font-bold whitespace-nowrap compact:text-[11px]">
            <Art sprite={ATOMS[element]} className="size-6 compact:size-4.5" />
            {counts[element]}
            <span className="font-normal text-dim">/{cure}</span>
          </div>
          <div className="h-1.5 overflow-hidden rounded-full bg-raised">
            <div
              className="h-full origin-left transition-transform"
              style={{ transform: `scaleX(${counts[element] / cure})`, background: cssColour(TINT[element]) }}
            />
          </div>
        </div>
      ))}
    </div>
  );
}

const selectHeld = ({ race }: State): Record<Attack, number> =>
  recordOf(ATTACKS, (attack) => race?.held[attack] ?? 0);

export function Attacks(): ReactElement | null {
  const held = useLive(selectHeld);
  if (!useSeat<State>().state.config.rivalPowerups) return null;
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
          <span className="text-[11px] font-semibold whitespace-nowrap compact:text-[9px]">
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
