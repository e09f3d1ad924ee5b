import { type ReactElement, type ReactNode, use, useMemo } from 'react';
import { FieldProvider } from '@/components/shell/field';
import { type RaceHudProps, useView, ViewContext } from '@/components/shell/view';
import { type Driver, DriverContext } from '@/components/stage/contexts';
import type { Field } from '@/lib/client/match/field';
import { BlenderButton, BlenderPanel } from '../hud/Blender';
import { LoadedCard, Shields } from '../hud/Gun';
import { FieldArea, Hud } from '../hud/Hud';
import { StatusBar } from '../hud/StatusBar';
import { Atoms, Powerups } from '../hud/Stock';
import { Scene } from '../scene/Scene';
import { Cure } from './Cure';
import { Attacks, OutSign } from './parts';

/** Another field than the first. It is drawn on each frame, but it is the first one's stage that plays the match. */
function OtherField({
  field,
  svgOnly,
  children,
}: {
  field: Field;
  svgOnly?: boolean;
  children: ReactNode;
}): ReactElement {
  const first = use(DriverContext);
  const driver = useMemo((): Driver => ({ ...first, svgOnly, onFrame() {} }), [first, svgOnly]);
  return (
    <FieldProvider field={field}>
      <DriverContext value={driver}>{children}</DriverContext>
    </FieldProvider>
  );
}

function Name({ children }: { children: string }): ReactElement {
  return (
    <bdi className="block max-w-32 truncate font-display text-sm font-bold compact:text-xs">{children}</bdi>
  );
}

/** One player's part of a split screen. */
function Share({ player, name, menu }: { player: number; name: string; menu?: ReactNode }): ReactElement {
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
        <FieldArea
          cover={
            <>
              <OutSign />
              <BlenderPanel className="absolute top-2 left-1/2 w-80 max-w-[96%] -translate-x-1/2" />
            </>
          }
        />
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

export function RaceHud({ fields, names, isSplit, menu, cover }: RaceHudProps): ReactElement {
  const [, ...rivals] = fields;
  const nameOf = (field: Field): string => names[fields.indexOf(field)] ?? '';
  if (isSplit) {
    return (
      <div className="grid size-full auto-cols-fr auto-rows-fr divide-line portrait:divide-y landscape:grid-flow-col landscape:divide-x">
        <Share player={0} name={nameOf(fields[0])} />
        {rivals.map((field, index) => (
          <OtherField key={index} field={field}>
            <Share
              player={index + 1}
              name={nameOf(field)}
              menu={field === fields.at(-1) ? menu : undefined}
            />
          </OtherField>
        ))}
      </div>
    );
  }
  const scoreboard = (
    <div className="flex basis-full gap-6 pr-2.5 pb-1 compact:gap-3">
      {fields.map((field, index) => (
        <div key={index} className="flex min-w-0 flex-1 items-center gap-2 portrait:block">
          <Name>{nameOf(field)}</Name>
          <FieldProvider field={field}>
            <Cure owner={nameOf(field)} />
          </FieldProvider>
        </div>
      ))}
    </div>
  );
  const miniature = rivals.map((field, index) => (
    <div key={index} role="img" aria-label={`${nameOf(field)}’s field`} className="race-miniature">
      <OtherField field={field} svgOnly>
        <Scene cover={<OutSign />} />
      </OtherField>
    </div>
  ));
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
