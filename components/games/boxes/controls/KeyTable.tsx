import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { Key, useKeyName } from '@/components/shell/KeyHint';
import { KINDS, TRAITS } from '@/game/boxes/kinds';
import { SEAT_NAMES, type SeatIndex, SEATS } from '@/game/boxes/measures';
import { deviceAtom } from '@/lib/client/input/device';
import { seatColour } from '../art/palette';
import { keyAction, padAction, type Verb, WAYS } from './actions';

/** For a hint: a seat's action on whatever the player is holding. */
export function useOwnAction(): (seat: SeatIndex, verb: Verb) => string {
  const device = useAtomValue(deviceAtom);
  return (seat, verb) => (device === 'pad' ? padAction(0, verb) : keyAction(seat, verb));
}

function Cap({ of }: { of: string }): ReactElement {
  return <kbd className="key text-ink">{useKeyName(of)?.replace('Pad ', '')}</kbd>;
}

export function SeatKeys({ seats }: { seats: readonly SeatIndex[] }): ReactElement {
  const actionOf = useOwnAction();
  return (
    <table className="w-full text-center text-xs [&_td]:py-0.5">
      <thead className="text-dim">
        <tr className="*:px-1 *:font-semibold max-[22.5rem]:text-[11px] max-[22.5rem]:*:px-0.5">
          <th className="text-left">Seat</th>
          <th>Cursor</th>
          {KINDS.map((kind) => (
            <th key={kind}>{TRAITS[kind].name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {seats.map((seat) => (
          <tr key={seat}>
            <th scope="row" className="px-1 text-left" style={{ color: seatColour(seat) }}>
              {SEAT_NAMES[seat]}
            </th>
            <td className="space-x-0.5 min-[22.5rem]:whitespace-nowrap">
              {WAYS.map((way) => (
                <Cap key={way} of={actionOf(seat, way)} />
              ))}
            </td>
            {KINDS.map((kind) => (
              <td key={kind}>
                <Cap of={actionOf(seat, kind)} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function KeyTable(): ReactElement {
  return (
    <>
      <SeatKeys seats={SEATS} />
      <p>
        <Key of="run" /> starts and stops the battle. Hold <Key of="reset" /> to reset it. <Key of="pause" />{' '}
        opens the menu.
      </p>
    </>
  );
}
