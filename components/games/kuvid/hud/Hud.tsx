import type { ReactElement, ReactNode } from 'react';
import { RefusalHint } from '@/components/shell/hud/RefusalHint';
import { Scene } from '../scene/Scene';
import { BlenderButton, BlenderPanel } from './Blender';
import { LoadedCard, Shields } from './Gun';
import { StatusBar } from './StatusBar';
import { Atoms, Powerups } from './Stock';

export function Hud({ menu, cover }: { menu: ReactNode; cover?: ReactNode }): ReactElement {
  const covers = (
    <>
      <RefusalHint />
      <BlenderPanel />
      {cover}
    </>
  );
  return (
    <div className="hud">
      <StatusBar>{menu}</StatusBar>
      <div className="min-h-0 pb-2 [grid-area:field] compact:pb-1">
        <Scene cover={covers} />
      </div>
      <div className="hud-side [grid-area:left]">
        <Atoms />
        <Powerups />
        <BlenderButton />
      </div>
      <div className="hud-side [grid-area:right]">
        <LoadedCard />
        <Shields />
      </div>
    </div>
  );
}
