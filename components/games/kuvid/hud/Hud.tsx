import type { ReactElement, ReactNode } from 'react';
import { PointerField } from '@/components/shell/hud/PointerField';
import { RefusalHint } from '@/components/shell/hud/RefusalHint';
import { FIELD } from '@/game/kuvid/measures';
import { Scene } from '../scene/Scene';
import { BlenderButton, BlenderPanel } from './Blender';
import { LoadedCard, Shields } from './Gun';
import { StatusBar } from './StatusBar';
import { Atoms, Powerups } from './Stock';
import { GunButtons, MoveButtons } from './Thumbs';

export function FieldArea({ cover }: { cover?: ReactNode }): ReactElement {
  const covers = (
    <>
      <PointerField bounds={FIELD} />
      <RefusalHint />

      {cover}
    </>
  );
  return (
    <div className="min-h-0 pb-2 [grid-area:field] compact:pb-1">
      <Scene cover={covers} />
    </div>
  );
}

interface Props {
  menu: ReactNode;
  cover?: ReactNode;
  /** At the top of each side. */
  left?: ReactNode;
  right?: ReactNode;
}

export function Hud({ menu, cover, left, right }: Props): ReactElement {
  return (
    <div className="hud">
      <StatusBar>{menu}</StatusBar>
      <FieldArea cover={cover} />
      <BlenderPanel className="hud-blender" />
      <div className="hud-side [grid-area:left]">
        {left}
        <Atoms />
        <Powerups />
        <MoveButtons />
      </div>
      <div className="hud-side [grid-area:right]">
        {right}
        <BlenderButton />
        <LoadedCard />
        <Shields />
        <GunButtons />
      </div>
    </div>
  );
}
