import { type ReactElement, type ReactNode, use, useMemo } from 'react';
import type { RaceHudProps } from '@/components/shell/race/view';
import { SeatContext } from '@/components/shell/seat';
import { useView, ViewContext } from '@/components/shell/view';
import { type Driver, DriverContext } from '@/components/stage/contexts';
import type { Seat } from '@/lib/client/seat';
import { BlenderButton } from '../hud/Blender';
import { LoadedCard, Shields } from '../hud/Gun';
import { Field, Hud } from '../hud/Hud';
import { StatusBar } from '../hud/StatusBar';
import { Atoms, Powerups } from '../hud/Stock';
import { Scene } from '../scene/Scene';
import { Cure } from './Cure';
import { Attacks, OutSign } from './parts';

/** The second field is drawn on each frame, but it is the first one's stage that plays it. */
function Second({
  seat,
  svgOnly,
  children,
}: {
  seat: Seat;
  svgOnly?: boolean;
  children: ReactNode;
}): ReactElement {
  const first = use(DriverContext);
  const driver = useMemo((): Driver => ({ ...first, svgOnly, onFrame() {} }), [first, svgOnly]);
  return (
    <SeatContext value={seat}>
      <DriverContext value={driver}>{children}</DriverContext>
    </SeatContext>
  );
}

function Name({ children }: { children: string }): ReactElement {
  return (
    <bdi className="block max-w-32 truncate font-display text-sm font-bold compact:text-xs">{children}</bdi>
  );
}

function Half({ player, name, menu }: { player: number; name: string; menu?: ReactNode }): ReactElement {
  const whole = useView();
  const view = useMemo(
    () => ({ ...whole, actions: whole.actions.filter((each) => (each.player ?? player) === player) }),
    [whole, player],
  );
  return (
    <ViewContext value={view}>
      <div role="group" aria-label={name} className="race-half dense">
        <StatusBar>{menu}</StatusBar>
        <div className="hud-panel flex items-center gap-2 py-0! pr-0! [grid-area:cure]">
          <Name>{name}</Name>
          <Cure />
          <Attacks />
        </div>
        <Field cover={<OutSign />} />
        <div className="race-panels">
          <Atoms />
          <Powerups />
          <div className="grid grid-cols-1 content-between gap-1">
            <LoadedCard />
            <BlenderButton />
          </div>
          <Shields />
        </div>
      </div>
    </ViewContext>
  );
}

export function RaceHud({ rival, names, isSplit, menu, cover }: RaceHudProps): ReactElement {
  if (isSplit) {
    return (
      <div className="grid size-full grid-cols-2 divide-line portrait:grid-cols-1 portrait:grid-rows-2 portrait:divide-y landscape:divide-x">
        <Half player={0} name={names[0]} />
        <Second seat={rival}>
          <Half player={1} name={names[1]} menu={menu} />
        </Second>
      </div>
    );
  }
  const scoreboard = (
    <div className="flex basis-full gap-6 pr-2.5 pb-1 compact:gap-3">
      <div className="flex min-w-0 flex-1 items-center gap-2 portrait:block">
        <Name>{names[0]}</Name>
        <Cure owner={names[0]} />
      </div>
      <div className="flex min-w-0 flex-1 items-center gap-2 portrait:block">
        <Name>{names[1]}</Name>
        <SeatContext value={rival}>
          <Cure owner={names[1]} />
        </SeatContext>
      </div>
    </div>
  );
  const miniature = (
    <div role="img" aria-label={`${names[1]}’s field`} className="race-miniature">
      <Second seat={rival} svgOnly>
        <Scene cover={<OutSign />} />
      </Second>
    </div>
  );
  return (
    <Hud
      menu={
        <>
          {menu}
          {scoreboard}
        </>
      }
      cover={
        <>
          <OutSign />
          {cover}
        </>
      }
      left={miniature}
      right={<Attacks />}
    />
  );
}
