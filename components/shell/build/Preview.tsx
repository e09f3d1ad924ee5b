import { useInView } from 'framer-motion';
import { useAtomValue } from 'jotai';
import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { type Driver, DriverContext } from '@/components/stage/contexts';
import { type AnyConfig, type GameDefinition, TICKS_PER_SECOND } from '@/game/engine/definition';
import { isOver, startPlaythrough } from '@/game/engine/playthrough';
import { isCalm } from '@/lib/client/calm';
import { Seat } from '@/lib/client/seat';
import { settingsAtom } from '@/lib/client/settings';
import type { Setup } from '@/lib/formats/config-link';
import { SeatContext } from '../seat';
import { useView } from '../view';

/** So that a preview opens on a game in full swing. */
const HEAD_START_TICKS = 5 * TICKS_PER_SECOND;

function botSeat(game: GameDefinition, config: AnyConfig, seed: number): Seat {
  const start = (): Seat => new Seat(startPlaythrough(game, config, seed), () => game.createBot(seed));
  const seat = start();
  for (let tick = 0; tick < HEAD_START_TICKS; tick++) seat.step();
  return isOver(seat.playthrough) ? start() : seat;
}

/** The bot at play with these settings, over and over. */
export function Preview({ config, seed }: Setup): ReactElement {
  const { game, Scene, previewOf } = useView();
  const { calm } = useAtomValue(settingsAtom);
  const frame = useRef<HTMLDivElement>(null);
  const isSeen = useInView(frame);
  const [round, setRound] = useState(0);
  const seat = useMemo(
    () => botSeat(game, previewOf?.(config) ?? config, (seed ?? 2) + round),
    [game, previewOf, config, seed, round],
  );
  useEffect(() => seat.publish(), [seat]);
  const driver = useMemo(
    (): Driver => ({
      svgOnly: true,
      running: isSeen && !calm && !isCalm(),
      onFrame(seconds) {
        seat.frame(seconds);
        if (isOver(seat.playthrough)) setRound(round + 1);
      },
    }),
    [seat, round, calm, isSeen],
  );
  return (
    <div ref={frame} role="img" aria-label="A preview, played by the computer" className="relative size-full">
      <SeatContext value={seat}>
        <DriverContext value={driver}>
          <Scene />
        </DriverContext>
      </SeatContext>
    </div>
  );
}
