import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { HudButton } from '@/components/shell/hud/HudButton';
import { KeyHint } from '@/components/shell/KeyHint';
import { Art } from '@/components/stage/ArtSheet';
import { recipe } from '@/game/kuvid/blender';
import { type Element, ELEMENTS, nameOf, SHIELDS } from '@/game/elements/elements';
import { BLENDER_ICON } from '../../elements/icons';
import { ATOMS } from '../art/pieces';
import { useLive, useField } from '../hooks';
import { selectAtoms } from './Stock';

export function BlenderButton(): ReactElement {
  const menu = useAtomValue(useField().controls.blenderAtom);
  return (
    <HudButton
      action="blender"
      label="Blender"
      isOn={menu !== null}
      className="z-10 h-14 shrink-0 gap-2 px-3 compact:h-11"
    >
      <Art sprite={BLENDER_ICON} className="size-9 compact:size-7" />
      <span className="flex-1 text-left text-sm font-semibold">Blender</span>
      <KeyHint action="blender" className="text-dim" />
    </HudButton>
  );
}

function Choices({ from, className }: { from?: Element; className: string }): ReactElement {
  const { config } = useField().state;
  const counts = useLive(selectAtoms);
  const noteFor = (element: Element): string => {
    if (!from || from === element) return `${counts[element]} held`;
    const { spent, made } = recipe(config.breaking, from, element);
    return `${spent} → ${made}`;
  };
  return (
    <div
      role="group"
      aria-label="Blender"
      className={`card z-20 grid grid-cols-4 gap-1 bg-panel p-2 ${className}`}
    >
      <p className="col-span-full text-center text-sm font-semibold">
        {from ? `Turn ${nameOf(from)} into…` : 'Which atoms go in?'}
      </p>
      {ELEMENTS.map((element, rank) => (
        <HudButton
          key={element}
          action={`blend-${element}`}
          label={`${from ? 'Into' : 'From'} ${nameOf(element)}`}
          isOn={from === element}
          className="flex-col pb-1"
        >
          <Art sprite={ATOMS[element]} className="size-10 compact:size-8" />
          <span className="text-xs font-semibold">{noteFor(element)}</span>
          <KeyHint action={`shield-${SHIELDS[rank]}`} className="hud-corner" />
        </HudButton>
      ))}
    </div>
  );
}

/** Open while the game runs on. */
export function BlenderPanel({ className }: { className: string }): ReactElement | null {
  const menu = useAtomValue(useField().controls.blenderAtom);
  return menu && <Choices from={menu.from} className={className} />;
}
