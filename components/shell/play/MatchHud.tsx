import { type ReactElement, useEffect } from 'react';
import { type Driver, DriverContext } from '@/components/stage/contexts';
import type { Match } from '@/lib/client/match/match';
import { noteGameRunning } from '@/lib/client/offline/register';
import { FieldProvider } from '../field';
import { type HudProps, useView } from '../view';
import { useWakeLock } from './use-wake-lock';

interface Props extends HudProps {
  match: Match;
  driver: Driver;
  /** Of each field's player, in a race. */
  names?: readonly string[];
  /** Shows the field in front alone, since the others are in the standings. */
  isFrontOnly?: boolean;
}

/** A match on screen, with a HUD for one field or for a race. */
export function MatchHud({ match, driver, names = [], isFrontOnly, ...props }: Props): ReactElement {
  const { Hud, race } = useView();
  useWakeLock(driver.running);
  useEffect(() => (driver.running ? noteGameRunning() : undefined), [driver.running]);
  const { fields, played, own } = match;
  const shown = isFrontOnly
    ? { fields: [own] as const, names: [names[fields.indexOf(own)] ?? ''], isSplit: false }
    : { fields, names, isSplit: played.length !== 1 };
  return (
    <FieldProvider field={own}>
      <DriverContext value={driver}>
        {race && fields.length > 1 ? <race.Hud {...props} {...shown} /> : <Hud {...props} />}
      </DriverContext>
    </FieldProvider>
  );
}
