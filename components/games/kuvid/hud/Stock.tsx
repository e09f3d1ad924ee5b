import { Shield } from 'lucide-react';
import type { ReactElement } from 'react';
import { HudButton } from '@/components/shell/hud/HudButton';
import { Count, RollingCount } from '@/components/shell/hud/Readout';
import { KeyHint } from '@/components/shell/KeyHint';
import { Art } from '@/components/stage/ArtSheet';
import { recordOf } from '@/game/engine/lists';
import { type Element, ELEMENTS, nameOf } from '@/game/elements/elements';
import type { State } from '@/game/kuvid/state';
import { atomCount, powerupCount } from '@/game/kuvid/stock';
import { ATOMS, POWERUPS } from '../art/pieces';
import { useLive } from '../hooks';
import { powerupName } from '../names';
import { ToolIcon } from '../../elements/ToolIcon';
import { useFlight } from './use-flight';

export const selectAtoms = (state: State): Record<Element, number> =>
  recordOf(ELEMENTS, (element) => atomCount(state, element));

const selectShielded = ({ shielded }: State): Record<Element, number> =>
  recordOf(ELEMENTS, (element) => shielded[element].length);

const selectPowerups = (state: State): Record<Element, number> & { loaded: Element | undefined } => ({
  ...recordOf(ELEMENTS, (element) => powerupCount(state, element)),
  loaded: state.load?.atom ? undefined : state.load?.element,
});

/** How many of an element's atoms wait in stock with shields on. */
function ShieldedBadge({ count }: { count: number }): ReactElement {
  return (
    <span className="shielded-count flex items-center text-xs font-bold text-shield compact:order-last compact:text-[11px]">
      <Shield className="size-3 fill-current compact:size-2.5" />
      {count}
    </span>
  );
}

export function Atoms(): ReactElement {
  const counts = useLive(selectAtoms);
  const shielded = useLive(selectShielded);
  return (
    <section aria-label="Atoms" className="hud-panel grid compact:grid-cols-2">
      <h2 className="hud-heading">Atoms</h2>
      {ELEMENTS.map((element) => (
        <div
          key={element}
          role="img"
          aria-label={`${nameOf(element)} atoms: ${counts[element]}${shielded[element] > 0 ? `, ${shielded[element]} shielded in stock` : ''}`}
          className="relative flex items-center gap-1 pr-2 compact:gap-0.5 compact:pr-0"
        >
          <Art sprite={ATOMS[element]} className="size-9 compact:size-7" />
          <span className="flex-1 text-sm font-semibold compact:hidden">{nameOf(element)}</span>
          {shielded[element] > 0 && <ShieldedBadge count={shielded[element]} />}
          <Count value={counts[element]} className="text-lg compact:text-sm" />
        </div>
      ))}
    </section>
  );
}

export function Powerups(): ReactElement {
  const { loaded, ...counts } = useLive(selectPowerups);
  const flightOn = useFlight();
  return (
    <section aria-label="Powerups" className="hud-panel grid grid-cols-2 gap-1.5 compact:gap-1">
      <h2 className="hud-heading">Powerups</h2>
      {ELEMENTS.map((element) => (
        <HudButton
          key={element}
          action={`powerup-${element}`}
          label={`${nameOf(element)} powerups: ${counts[element]}`}
          isOn={loaded === element}
          className="h-16 justify-center pb-3.5 compact:h-11 compact:pb-3"
        >
          <ToolIcon
            art={POWERUPS[element]}
            count={counts[element]}
            flightOf={flightOn((event) => event.type === 'loaded' && event.element === element)}
            className={`size-10 compact:size-7 ${counts[element] === 0 ? 'opacity-40' : ''}`}
          />
          <RollingCount value={counts[element]} className="mt-3 text-lg compact:mt-2 compact:text-sm" />
          <span className="absolute inset-x-0 bottom-0.5 text-center text-[11px] leading-tight font-semibold tracking-tighter whitespace-nowrap text-dim">
            {powerupName(element)}
          </span>
          <KeyHint action={`powerup-${element}`} className="hud-corner" />
        </HudButton>
      ))}
    </section>
  );
}
