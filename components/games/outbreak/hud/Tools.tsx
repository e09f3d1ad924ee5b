import clsx from 'clsx';
import { ArrowLeftRight } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { HudButton } from '@/components/shell/hud/HudButton';
import { RollingCount } from '@/components/shell/hud/Readout';
import { KeyHint } from '@/components/shell/KeyHint';
import { Art } from '@/components/stage/ArtSheet';
import type { SpriteArt } from '@/components/stage/sprite-art';
import { nameOf, type Shield, SHIELDS } from '@/game/elements/elements';
import type { Tagged } from '@/game/engine/definition';
import type { Point } from '@/game/engine/math';
import type { Event } from '@/game/outbreak/commands';
import { muzzleOf } from '@/game/outbreak/gun';
import { FIELD } from '@/game/outbreak/measures';
import type { State } from '@/game/outbreak/state';
import { ToolIcon } from '../../elements/ToolIcon';
import { BLENDER_ICON, SHIELD_ICONS } from '../../elements/icons';
import { PIECES } from '../art/pieces';
import { useField, useLive } from '../hooks';
import { artOf, type Look, selectLoad, selectNext } from '../scene/Projectile';

const SHIELD_EFFECTS: Record<Shield, string> = {
  eta: 'Pierces',
  lota: 'Homes',
  theta: 'Splits',
  zeta: 'Arcs',
};
const selectCharges = ({ charges, chargesEarned, wave }: State): Record<Shield | 'shown', number> => ({
  ...charges,
  shown: wave > 2 ? SHIELDS.length : Math.min(SHIELDS.length, chargesEarned),
});
/** The shield that the next charge goes to, and the percent of that charge that has been earned. */
const selectFilling = ({
  chargesEarned,
  chargeProgress,
  tuning,
}: State): { index: number; percent: number } => ({
  index: chargesEarned % SHIELDS.length,
  percent: Math.min(100, Math.round((100 * chargeProgress) / tuning.chargeCost)),
});

const selectBlender = ({
  blender,
  tuning,
  wave,
}: State): { held: number; size: number; isShown: boolean } => ({
  held: Math.min(blender, tuning.blenderSize),
  size: tuning.blenderSize,
  isShown: wave > 1 || blender >= tuning.blenderSize / 2,
});
const selectPowerups = ({ heldPowerups, wave }: State): { held: number; isShown: boolean } => ({
  held: heldPowerups,
  isShown: wave > 1,
});

interface ToolProps {
  action: string;
  name: string;
  effect: string;
  art: SpriteArt;
  /** As it is read out, and as it is shown. */
  amount: string;
  children: ReactNode;
  count: number;
  /** Percent of the next charge. */
  filled?: number;
  /** Whether an event puts it on the gun. */
  isUsedBy(event: Event): boolean;
  isOn: boolean;
  /** A tool keeps its place, but is not seen until it first matters. */
  isShown: boolean;
}

function Tool({
  action,
  name,
  effect,
  art,
  amount,
  children,
  count,
  filled = 0,
  isUsedBy,
  isOn,
  isShown,
}: ToolProps): ReactElement {
  const field = useField();
  const isReady = count > 0;
  const flightOf = (event: Tagged): Point | false => {
    const { x, y } = muzzleOf(field.state.shooter.x, field.state.shooter.aim);
    return isUsedBy(event as Event) && { x: x / FIELD.width, y: y / FIELD.height };
  };
  const [hasBeenReady, setHasBeenReady] = useState(false);
  if (isReady && !hasBeenReady) setHasBeenReady(true);
  return (
    <HudButton
      action={action}
      label={`${name}: ${amount}. ${effect}`}
      isOn={isOn}
      className={clsx(
        'z-10 h-14 gap-2 px-2 compact:flex-col compact:justify-center compact:gap-0 compact:px-0',
        isReady ? 'border-shield' : 'bg-night/70',
        !isShown && !hasBeenReady && 'invisible',
      )}
    >
      <span className="absolute inset-0 -z-10 flex items-end overflow-clip rounded-xl">
        <span
          data-meter
          style={{ height: `${filled}%` }}
          className="w-full bg-shield/25 transition-[height] duration-500 motion-reduce:transition-none"
        />
      </span>
      <ToolIcon
        art={art}
        count={count}
        flightOf={flightOf}
        className={clsx('size-10 compact:size-8', !isReady && !isOn && 'opacity-40')}
      />
      <span className="flex-1 text-left text-sm leading-tight font-semibold compact:hidden">
        {name.replace(' shield', '')}
        <span className="block text-xs font-normal text-dim">{effect}</span>
      </span>
      {children}
      <KeyHint
        action={action}
        className="text-dim compact:absolute compact:top-0 compact:right-0 compact:h-4 compact:min-w-4 compact:border-0"
      />
    </HudButton>
  );
}

const nameOfLook = ({ element, kind }: Look): string => nameOf(kind === 'atom' ? element : kind);

function Swap(): ReactElement {
  const load = useLive(selectLoad);
  const next = useLive(selectNext);
  return (
    <HudButton
      action="switch"
      label={`Swap atoms. Loaded: ${nameOfLook(load)}. Next: ${nameOfLook(next)}`}
      className="z-10 col-span-full h-22 flex-wrap content-center justify-center gap-x-2 compact:h-14 compact:gap-x-0.5 portrait:order-last portrait:col-span-1"
    >
      <Art sprite={artOf(load)} className="size-12 compact:size-7" />
      <ArrowLeftRight className="size-5 text-dim compact:size-3.5" />
      <Art sprite={artOf(next)} className="size-8 compact:size-5" />
      <span className="w-full text-xs text-dim compact:text-[11px]">
        Swap <KeyHint action="switch" className="compact:h-4" />
      </span>
    </HudButton>
  );
}

export function Tools(): ReactElement {
  const { shown, ...charges } = useLive(selectCharges);
  const filling = useLive(selectFilling);
  const blender = useLive(selectBlender);
  const powerups = useLive(selectPowerups);
  const { kind, shields } = useLive(selectLoad);
  const count = (value: number): ReactElement => (
    <RollingCount value={value} className="text-xl compact:text-sm compact:leading-none" />
  );
  return (
    <div className="grid w-full max-w-60 gap-1.5 [grid-area:tools] compact:landscape:max-w-44 compact:landscape:grid-cols-2 compact:landscape:gap-1 portrait:max-w-xl portrait:grid-cols-[repeat(6,1fr)_1.6fr] portrait:gap-0.5 portrait:max-[22.5rem]:gap-0 portrait:max-[22.5rem]:px-0 portrait:justify-self-center portrait:p-1">
      <Swap />
      {SHIELDS.map((shield, index) => (
        <Tool
          key={shield}
          action={`shield-${shield}`}
          name={`${nameOf(shield)} shield`}
          effect={SHIELD_EFFECTS[shield]}
          art={SHIELD_ICONS[shield]}
          amount={String(charges[shield])}
          count={charges[shield]}
          filled={index === filling.index ? filling.percent : 0}
          isUsedBy={(event) => event.type === 'shielded' && event.shield === shield}
          isOn={shields.split(' ').includes(shield)}
          isShown={index < shown}
        >
          {count(charges[shield])}
        </Tool>
      ))}
      <Tool
        action="blend"
        name="Blender"
        effect="Wild atom"
        art={BLENDER_ICON}
        amount={`${blender.held} of ${blender.size}`}
        count={Number(blender.held === blender.size)}
        isUsedBy={({ type }) => type === 'blended'}
        isOn={kind === 'wild'}
        isShown={blender.isShown}
      >
        <span className="my-1 h-1.5 w-8 overflow-clip rounded-full bg-line">
          <span
            className="block h-full bg-accent"
            data-meter
            style={{ width: `${(100 * blender.held) / blender.size}%` }}
          />
        </span>
      </Tool>
      <Tool
        action="powerup"
        name="Powerup"
        effect="Shatters"
        art={PIECES.powerup}
        amount={String(powerups.held)}
        count={powerups.held}
        isUsedBy={({ type }) => type === 'loaded'}
        isOn={kind === 'powerup'}
        isShown={powerups.isShown}
      >
        {count(powerups.held)}
      </Tool>
    </div>
  );
}
