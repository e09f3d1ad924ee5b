import type { ReactElement, ReactNode } from 'react';
import { RefusalHint } from '@/components/shell/hud/RefusalHint';
import { useSeat } from '@/components/shell/seat';
import { Scene } from '../scene/Scene';
import { Held } from './Held';
import { StatusBar } from './StatusBar';
import { Hand, TownTray } from './Trays';

export function Hud({ menu, cover }: { menu: ReactNode; cover?: ReactNode }): ReactElement {
  const { watched } = useSeat();
  const covers = (
    <>
      {cover}
      <RefusalHint />
    </>
  );
  return (
    <div className="island-table" onContextMenu={(event) => event.preventDefault()}>
      <StatusBar>{menu}</StatusBar>
      <div className="relative [grid-area:field]">
        <Scene cover={covers} takesInput={!watched} />
      </div>
      <Hand />
      <TownTray />
      <Held />
    </div>
  );
}
