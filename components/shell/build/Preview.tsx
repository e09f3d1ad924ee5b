import { useInView } from 'framer-motion';
import { useAtomValue } from 'jotai';
import { type ReactElement, useMemo, useRef, useState } from 'react';
import { type Driver, DriverContext } from '@/components/stage/contexts';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { type Playthrough, startPlaythrough } from '@/game/engine/playthrough';
import { Match } from '@/lib/client/match/match';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';
import { settingsAtom } from '@/lib/client/settings';
import type { Terms } from '@/lib/formats/config-link';
import type { PreviewView } from '../view';

/** So that a preview opens on a game in full swing. */
const HEAD_START_TICKS = 5 * TICKS_PER_SECOND;

function botMatch(
  { game, createControls, previewOf }: PreviewView,
  { rulesVersion, config, seed }: Required<Terms>,
  headStart: number,
): Match {
  const start = (): Match => {
    const playthrough = startPlaythrough(game, previewOf?.(config) ?? config, seed, rulesVersion);
    return new Match([playthrough], createControls, [
      { kind: 'bot', decide: playthrough.game.createBot(seed) },
    ]);
  };
  const match = start();
  match.play(headStart);
  return match.isOver ? start() : match;
}

interface Props extends Terms {
  view: PreviewView;
  /** With this, it was asked for: each game is played from its start, even where motion is reduced, and reported. */
  onOver?(played: Playthrough): void;
}

/** The bot at play with these settings, over and over. */
export function Preview({ view, rulesVersion, config, seed, onOver }: Props): ReactElement {
  const isAskedFor = onOver !== undefined;

  const { calm } = useAtomValue(settingsAtom);
  const frame = useRef<HTMLDivElement>(null);
  const isSeen = useInView(frame);
  const [round, setRound] = useState(0);
  const match = useMemo(
    () =>
      botMatch(view, { rulesVersion, config, seed: (seed ?? 2) + round }, isAskedFor ? 0 : HEAD_START_TICKS),
    [view, rulesVersion, config, seed, round, isAskedFor],
  );
  const driver = useMemo(
    (): Driver => ({
      svgOnly: true,
      running: isSeen && (isAskedFor || (!calm && !prefersReducedMotion())),
      onFrame(seconds) {
        match.frame(seconds);
        if (!match.isOver) return;
        onOver?.(match.own.playthrough);
        setRound(round + 1);
      },
    }),
    [match, round, calm, isSeen, isAskedFor, onOver],
  );
  return (
    <div ref={frame} role="img" aria-label="A preview, played by the computer" className="relative size-full">
      <view.FieldContext value={match.own}>
        <DriverContext value={driver}>
          <view.Scene />
        </DriverContext>
      </view.FieldContext>
    </div>
  );
}
