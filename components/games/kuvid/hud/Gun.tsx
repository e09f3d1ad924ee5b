import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { HudButton } from '@/components/shell/hud/HudButton';
import { RollingCount } from '@/components/shell/hud/Readout';
import { KeyHint } from '@/components/shell/KeyHint';
import { Art } from '@/components/stage/ArtSheet';
import { recordOf } from '@/game/engine/lists';
import { type Element, nameOf, type Shield, SHIELDS } from '@/game/elements/elements';
import { shieldGain } from '@/game/kuvid/shields';
import type { Atom, State } from '@/game/kuvid/state';
import { SHIELD_ICONS } from '../../elements/icons';
import { ATOMS, POWERUPS } from '../art/pieces';
import { useField, useLive } from '../hooks';
import { powerupName } from '../names';
import { ToolIcon } from '../../elements/ToolIcon';
import { useFlight } from './use-flight';

type Loaded = { element?: Element; name: string; efficiency?: string; speed?: string; shields?: string };

const LETTERS: Record<Shield, string> = { eta: 'η', lota: 'ι', theta: 'θ', zeta: 'ζ' };

function describeShields({ shields }: Atom): string {
  const counted = SHIELDS.map(
    (shield) => [LETTERS[shield], shields.filter((each) => each === shield).length] as const,
  );
  return counted
    .flatMap(([letter, count]) => (count === 0 ? [] : [count > 1 ? `${count}${letter}` : letter]))
    .join(' ');
}

function selectLoaded({ load }: State): Loaded {
  if (!load) return { name: 'Empty' };
  const { element, atom } = load;
  if (!atom) return { element, name: `${nameOf(element)} powerup` };
  return {
    element,
    name: `${nameOf(element)}-${atom.neutrons}`,
    efficiency: atom.efficiency.toFixed(3),
    speed: `${Math.round(atom.speed * 100)}%`,
    shields: describeShields(atom) || 'none',
  };
}

/** What is on the gun. Pressing it switches. */
export function LoadedCard(): ReactElement {
  const { element, name, efficiency, speed, shields } = useLive(selectLoaded);
  const facts = efficiency ? Object.entries({ Efficiency: efficiency, Speed: speed, Shields: shields }) : [];
  const details = facts.map(([label, value]) => `, ${label.toLowerCase()} ${value}`).join('');
  return (
    <HudButton
      action="switch"
      label={`Switch atom. Loaded: ${name}${details}`}
      className="z-10 h-38 shrink-0 flex-col items-stretch justify-between bg-night/75 p-2.5 compact:h-16 compact:px-1.5 compact:py-1"
    >
      <span className="flex items-center gap-1 text-left">
        {element && (
          <Art sprite={(efficiency ? ATOMS : POWERUPS)[element]} className="-ml-1 size-12 compact:size-8" />
        )}
        <span className="font-display text-lg leading-none font-bold compact:text-sm compact:leading-none">
          {element && !efficiency ? powerupName(element) : name}
          <span className="switch-note mt-0.5 block font-sans text-xs leading-none font-normal text-dim compact:text-[11px]">
            Switch <KeyHint action="switch" className="compact:hidden" />
          </span>
        </span>
      </span>
      <KeyHint action="switch" className="hud-corner roomy:hidden" />
      <span className="grid gap-0.5 text-sm compact:flex compact:justify-between compact:text-xs">
        {facts.map(([label, value]) => (
          <span key={label} className="flex min-w-0 justify-between gap-1">
            <span className="text-dim compact:hidden">{label}</span>
            <span className={`truncate font-bold ${value === 'none' ? 'compact:hidden' : ''}`}>{value}</span>
          </span>
        ))}
      </span>
    </HudButton>
  );
}

const selectShields = ({ shields }: State): Record<Shield, number> => ({ ...shields });

const selectGains = ({ load }: State): Record<Shield, string> =>
  recordOf(SHIELDS, (shield) => {
    if (!load?.atom) return '–';
    const [least, most] = shieldGain(load.atom, shield);
    return `${least === most ? '+' : '~'}${((least + most) / 2).toFixed(3)}`;
  });

export function Shields(): ReactElement {
  const counts = useLive(selectShields);
  const gains = useLive(selectGains);
  const flightOn = useFlight();
  const blenderHasKeys = useAtomValue(useField().controls.blenderAtom) !== null;
  return (
    <section aria-label="Shields" className="hud-panel grid gap-1.5 compact:grid-cols-2 compact:gap-1">
      <h2 className="hud-heading short:hidden">Shields</h2>
      {SHIELDS.map((shield) => (
        <HudButton
          key={shield}
          action={`apply-${shield}`}
          label={`${nameOf(shield)} shield: ${counts[shield]}, adds ${gains[shield].replace('~', 'about ').replace('+', '')}`}
          className="gap-1.5 px-1.5 compact:px-1"
        >
          <ToolIcon
            art={SHIELD_ICONS[shield]}
            count={counts[shield]}
            flightOf={flightOn((event) => event.type === 'shielded' && event.shield === shield)}
            className={`size-8 compact:absolute compact:top-0.5 compact:left-1 compact:size-6 ${counts[shield] === 0 ? 'opacity-40' : ''}`}
          />
          <span className="relative grid flex-1 grid-cols-[1fr_auto] items-center text-left leading-tight">
            <span className="text-sm leading-tight font-semibold compact:invisible compact:w-0 compact:leading-6">
              {nameOf(shield)}
            </span>
            <RollingCount value={counts[shield]} className="roomy:row-span-2 compact:text-[13px]" />
            <span className="text-xs text-shield compact:col-span-2 compact:text-[11px]">
              {gains[shield]}
            </span>
          </span>
          <KeyHint
            action={`shield-${shield}`}
            className={`text-dim compact:absolute compact:right-0.5 compact:bottom-0.5 compact:h-4 compact:min-w-4 ${blenderHasKeys ? 'invisible' : ''}`}
          />
        </HudButton>
      ))}
    </section>
  );
}
