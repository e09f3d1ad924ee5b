import type { ReactElement } from 'react';
import { cssColour, type SpriteArt } from '@/components/stage/sprite-art';
import { recordOf } from '@/game/engine/lists';
import { type Element, ELEMENTS } from '@/game/elements/elements';
import { Letter } from '../../elements/Letter';
import { DANGER, INK, SHADE, TINT } from '../../elements/palette';

type Spot = readonly [x: number, y: number];

const round = (count: number, radius: number, turn = 0): Spot[] =>
  Array.from({ length: count }, (_, index) => {
    const angle = 2 * Math.PI * (index / count + turn);
    return [Number((radius * Math.sin(angle)).toFixed(2)), Number((-radius * Math.cos(angle)).toFixed(2))];
  });

function Halo({ element }: { element: Element }): ReactElement {
  return <circle r={50} fill={`url(#kuvid-halo-${element})`} />;
}

function Ball({ element, at: [x, y], r }: { element: Element; at: Spot; r: number }): ReactElement {
  return (
    <circle
      cx={x}
      cy={y}
      r={r}
      fill={`url(#kuvid-gloss-${element})`}
      stroke={SHADE[element]}
      strokeWidth={0.8}
    />
  );
}

/** A molecule whole, for icons, and in the parts that the scene puts together. */
export interface MoleculeArt extends SpriteArt {
  body: SpriteArt;
  /** Where its letter goes, in a box from −50 to 50. */
  hub: Spot;
  /** The side of the square around its centre that holds all its balls, as a share of its box. */
  fill: number;
}

/** A hub, with a stick to each smaller ball. */
function molecule(
  element: Element,
  shape: string,
  arms: readonly Spot[],
  hub: Spot = [0, 0],
  armRadius = 9.5,
): MoleculeArt {
  const id = `kuvid-${element}-${shape}`;
  const sticks = arms.map((arm) => `M${hub}L${arm}`).join('');
  const body = (
    <>
      <path d={sticks} stroke={SHADE[element]} strokeWidth={7} />
      <path d={sticks} stroke="#e8eeff" strokeWidth={3.6} />
      {arms.map((arm) => (
        <Ball key={String(arm)} element={element} at={arm} r={armRadius} />
      ))}
      <Ball element={element} at={hub} r={15.5} />
    </>
  );
  const art = (
    <>
      <Halo element={element} />
      <use href={`#${id}-body`} />
      <g transform={`translate(${hub})`}>
        <Letter of={element} size={17} colour={INK} />
      </g>
    </>
  );
  const fill = (Math.max(...arms.flat().map(Math.abs)) + armRadius) / 50;
  return { id, size: 0.56, art, hub, fill, body: { id: `${id}-body`, size: 0.56, art: body } };
}

export const HALOS = recordOf(ELEMENTS, (element): SpriteArt => ({
  id: `kuvid-glow-${element}`,
  size: 0.3,
  art: <Halo element={element} />,
}));

/** Each takes a tint, and is 0.8 of its box high. */
export const LETTERS = recordOf(ELEMENTS, (element): SpriteArt => ({
  id: `kuvid-letter-${element}`,
  size: 0.15,
  art: <Letter of={element} size={80} colour="currentColor" />,
}));

// prettier-ignore
export const MOLECULES = {
  alphaBent: molecule('alpha', 'bent', [[-24, 15], [24, 15]], [0, -8], 11),
  alphaLinear: molecule('alpha', 'linear', [[-30, 0], [30, 0]], [0, 0], 10),
  betaBranched: molecule('beta', 'branched', round(3, 29)),
  betaLinear: molecule('beta', 'linear', [[-37, 0], [19, 0], [37, 0]], [-10, 0], 7.5),
  gamma: molecule('gamma', 'hub', round(4, 30, 1 / 8), [0, 0], 9),
  sigma: molecule('sigma', 'hub', round(5, 29), [0, 0], 8),
};

export function moleculeOf(
  config: { alphaStructure?: unknown; betaStructure?: unknown },
  element: Element,
): MoleculeArt {
  if (element === 'alpha')
    return config.alphaStructure === 'linear' ? MOLECULES.alphaLinear : MOLECULES.alphaBent;
  if (element === 'beta')
    return config.betaStructure === 'linear' ? MOLECULES.betaLinear : MOLECULES.betaBranched;
  return MOLECULES[element];
}

export const ATOMS = recordOf(ELEMENTS, (element): SpriteArt => ({
  id: `kuvid-atom-${element}`,
  size: 0.36,
  art: (
    <>
      <Halo element={element} />
      <Ball element={element} at={[0, 0]} r={31} />
      <Letter of={element} size={34} colour={INK} />
    </>
  ),
}));

const tips = round(10, 45);
const SPIKES = round(10, 26, -1 / 20)
  .flatMap((root, index) => [root, tips[index]])
  .join(' ');

/** A piece without its halo or letter. */
export const BLOCKER_BODIES = recordOf(ELEMENTS, (element): SpriteArt => ({
  id: `kuvid-blocker-${element}-body`,
  size: 0.44,
  art: (
    <>
      <polygon
        points={SPIKES}
        fill="#2a0d1c"
        stroke={cssColour(DANGER)}
        strokeWidth={3}
        strokeLinejoin="round"
      />
      <circle r={24} fill="url(#kuvid-void)" stroke={cssColour(TINT[element])} strokeWidth={2.4} />
    </>
  ),
}));

export const BLOCKERS = recordOf(ELEMENTS, (element): SpriteArt => ({
  id: `kuvid-blocker-${element}`,
  size: 0,
  art: (
    <>
      <use href={`#${BLOCKER_BODIES[element].id}`} />
      <Letter of={element} size={26} colour={cssColour(TINT[element])} />
    </>
  ),
}));

const CRYSTAL = 'M0-43 27-17V17L0 43-27 17V-17Z';

export const POWERUP_BODIES = recordOf(ELEMENTS, (element): SpriteArt => ({
  id: `kuvid-powerup-${element}-body`,
  size: 0.46,
  art: (
    <>
      <path d={CRYSTAL} fill={cssColour(TINT[element])} />
      <path d="M0-43-27-17V17L-17 11V-11L0-26Z" fill="#fff" opacity={0.6} />
      <path d="M0 43 27 17V-17L17-11V11L0 26Z" fill={SHADE[element]} opacity={0.6} />
      <path d="M0-26 17-11V11L0 26-17 11V-11Z" fill="#fff" opacity={0.72} />
      <path d={CRYSTAL} fill="none" stroke="#fff" strokeWidth={2} strokeLinejoin="round" />
      <path d="m29-41 2.5 7.5 7.5 2.5-7.5 2.5-2.5 7.5-2.5-7.5-7.5-2.5 7.5-2.500Z" fill="#fff" />
    </>
  ),
}));

export const POWERUPS = recordOf(ELEMENTS, (element): SpriteArt => ({
  id: `kuvid-powerup-${element}`,
  size: 0.46,
  art: (
    <>
      <Halo element={element} />
      <use href={`#${POWERUP_BODIES[element].id}`} />
      <Letter of={element} size={23} colour={INK} />
    </>
  ),
}));
