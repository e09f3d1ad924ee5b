import { Crown } from 'lucide-react';
import type { ReactElement } from 'react';
import { Art } from '@/components/stage/ArtSheet';
import { byPlace } from '@/game/boxes/ending';
import { SEAT_NAMES } from '@/game/boxes/measures';
import { leadBonus, loneHuman, winningLead } from '@/game/boxes/statistics';
import { counted } from '@/lib/formats/plural';
import { seatColour } from './art/palette';
import { BOX_ART } from './art/sprites';
import { useField } from './hooks';

export function Summary(): ReactElement {
  const { state } = useField();
  const winner = state.ending?.winner ?? null;
  const standings = state.players.filter(({ control }) => control !== 'empty').sort(byPlace);
  const you = loneHuman(state);
  return (
    <div className="grid content-between gap-2 short:gap-1">
      <h3
        className="flex items-center gap-2 text-2xl short:text-lg"
        style={winner === null ? undefined : { color: seatColour(winner) }}
      >
        {winner !== null && <Crown aria-hidden fill="currentColor" className="shrink-0" />}
        {winner === null ? 'No winner' : SEAT_NAMES[winner]}
      </h3>
      <table className="text-right text-sm">
        <thead className="text-xs text-dim">
          <tr>
            <th className="text-left">Army</th>
            {['Bought', 'Deaths', 'Kills', 'Value'].map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody className="font-display font-bold">
          {standings.map(({ seat, spawned, deaths, kills, killValue }) => (
            <tr key={seat} className="border-t border-line/60">
              <th
                scope="row"
                className="flex items-center gap-1.5 py-2 short:py-1"
                style={{ color: seatColour(seat) }}
              >
                <Art sprite={BOX_ART[seat].regular} className="size-5" />
                {SEAT_NAMES[seat]} {seat === you?.seat && <span className="text-xs text-dim">you</span>}
              </th>
              {[spawned, deaths, kills, killValue].map((figure, column) => (
                <td key={column}>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="text-xs text-dim">
        The score is {you ? 'your' : 'the highest'} kill value: 2 for each Armored box destroyed, and 1 for
        any other.
        {leadBonus(state) > 0 &&
          ` Winning by ${counted(winningLead(state), 'kill')} adds ${leadBonus(state)}.`}
      </p>
    </div>
  );
}
