import type { ReactElement, ReactNode } from 'react';
import { RefusalHint } from '@/components/shell/hud/RefusalHint';
import { Scene } from '../scene/Scene';
import { useField } from '../hooks';
import { Held } from './Held';
import { StatusBar } from './StatusBar';
import { Hand, TownTray } from './Trays';

export function Hud({ menu, cover }: { menu: ReactNode; cover?: ReactNode }): ReactElement {
  const { isWatched } = useField();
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
        <Scene cover={covers} takesInput={!isWatched} />
      </div>
      <Hand />
      <TownTray />
      <Held />
    </div>
  );
}
