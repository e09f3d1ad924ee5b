import type { ReactElement } from 'react';
import { type Driver, DriverContext } from '@/components/stage/contexts';
import type { Match } from '@/lib/client/match/match';
import { FieldProvider } from '../field';
import { type HudProps, useView } from '../view';

interface Props extends HudProps {
  match: Match;
  driver: Driver;
  /** Of each field's player, in a race. */
  names?: readonly string[];
}

/** A match on screen, with a HUD for one field or for a race. */
export function MatchHud({ match, driver, names = [], ...props }: Props): ReactElement {
  const { Hud, race } = useView();
  const { fields, played } = match;
  return (
    <FieldProvider field={match.own}>
      <DriverContext value={driver}>
        {race && fields.length > 1 ? (
          <race.Hud {...{ ...props, fields, names }} isSplit={played.length !== 1} />
        ) : (
          <Hud {...props} />
        )}
      </DriverContext>
    </FieldProvider>
  );
}
