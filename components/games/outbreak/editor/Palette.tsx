import { useAtom } from 'jotai';
import { Brush, Eraser, FlipHorizontal2, Move, PaintBucket } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Strain, STRAINS } from '@/game/outbreak/strains';
import { SpotShape } from '../campaign/LevelPicture';
import { type Hand, handAtom, lookOf, nameOfSign, PAINTS, STRAIN_SIGNS, takesStrain } from './brushes';

export const TOOLS = [
  { tool: 'paint', name: 'Paint', key: 'b', Icon: Brush },
  { tool: 'erase', name: 'Erase', key: 'e', Icon: Eraser },
  { tool: 'fill', name: 'Fill', key: 'f', Icon: PaintBucket },
  { tool: 'move', name: 'Move', key: 'v', Icon: Move },
] as const;

const BUTTON = 'option min-w-0 px-0 py-0.5 text-[11px] font-normal';
const KEY = 'absolute top-0.5 right-1 text-[11px] text-dim uppercase compact:hidden fingers:hidden';

function Swatch({ sign }: { sign: string }): ReactElement {
  return (
    <svg aria-hidden viewBox="-34 -34 68 68" className="size-10 compact:size-8">
      <SpotShape {...lookOf(sign)} />
    </svg>
  );
}

/** Picking a paint also picks up a tool that uses it. */
export const withPaint = (hand: Hand, changes: Partial<Hand>): Hand => ({
  ...hand,
  tool: hand.tool === 'fill' ? 'fill' : 'paint',
  ...changes,
});

export function Palette(): ReactElement {
  const [hand, setHand] = useAtom(handAtom);
  const element = takesStrain(hand.paint) ? hand.paint : 'a';
  return (
    <div className="grid gap-1 roomy:gap-3">
      <div role="group" aria-label="Paint" className="grid grid-cols-8 gap-0.5 roomy:grid-cols-4 roomy:gap-1">
        {PAINTS.map((paint, index) => (
          <button
            key={paint}
            className={BUTTON}
            aria-pressed={paint === hand.paint}
            aria-keyshortcuts={String(index + 1)}
            onClick={() => setHand(withPaint(hand, { paint }))}
          >
            <Swatch sign={paint} />
            <span className="compact:sr-only">{nameOfSign(paint)}</span>
            <span aria-hidden className={KEY}>
              {index + 1}
            </span>
          </button>
        ))}
      </div>
      <div role="group" aria-label="Tool" className="grid grid-cols-5 gap-0.5 roomy:gap-1">
        {TOOLS.map(({ tool, name, key, Icon }) => (
          <button
            key={tool}
            className={BUTTON}
            aria-pressed={tool === hand.tool}
            aria-keyshortcuts={key}
            onClick={() => setHand({ ...hand, tool })}
          >
            <Icon className="size-5" /> {name}
            <span aria-hidden className={KEY}>
              {key}
            </span>
          </button>
        ))}
        <button
          className={BUTTON}
          aria-pressed={hand.isMirrored}
          aria-keyshortcuts="m"
          onClick={() => setHand({ ...hand, isMirrored: !hand.isMirrored })}
        >
          <FlipHorizontal2 className="size-5" /> Mirror
          <span aria-hidden className={KEY}>
            m
          </span>
        </button>
      </div>
      <div role="group" aria-label="Strain" className="grid grid-cols-5 gap-0.5 roomy:gap-1">
        {STRAIN_SIGNS.map((strain) => {
          const { name, text } = STRAINS[lookOf(element + strain).kind as Strain];
          return (
            <button
              key={strain}
              title={text}
              className={BUTTON}
              aria-pressed={strain === hand.strain}
              onClick={() => setHand(withPaint(hand, { strain, paint: element }))}
            >
              <Swatch sign={element + strain} /> {name}
            </button>
          );
        })}
      </div>
    </div>
  );
}
