// Elements are told by colour, letter and their number of arms. Strains are told by outline.
import { cssColour } from '@/components/stage/sprite-art';
import { recordOf } from '@/game/engine/lists';
import { type Element, ELEMENTS } from '@/game/elements/elements';
import type { Strain } from '@/game/outbreak/strains';
import { Letter } from '../../elements/Letter';
import { INK, TINT } from '../../elements/palette';
import { Around, type Drawing, drawing } from './drawing';
import { VIRUS } from './paints';

export const MOLECULES = recordOf(ELEMENTS, (element) =>
  drawing(
    `molecule-${element}`,
    52,
    <>
      <Around times={ELEMENTS.indexOf(element) + 2}>
        <circle cy={-19.5} r={5.4} fill={`url(#kuvid-gloss-${element})`} stroke={INK} strokeWidth={1} />
      </Around>
      <circle r={18.5} fill={`url(#kuvid-gloss-${element})`} stroke={INK} strokeWidth={1.4} />
      <Letter of={element} size={22} colour={INK} />
    </>,
  ),
);

const HEXAGON = 'M0-25 21.700-12.500V12.500L0 25-21.700 12.500V-12.500Z';

/** Drawn in a molecule's place. */
export const BODIES = {
  inert: drawing(
    'inert',
    52,
    <g stroke={INK} strokeWidth={1.4}>
      <path d="M-8-23 13-21 24-4 18 17-2 24-20 14-23-8Z" fill="#59607e" />
      <path d="M-8-23 13-21 8-7-9-5-23-8Z" fill="#8a92b2" stroke="none" />
      <path d="M24-4 18 17-2 24 3 8 8-7Z" fill="#3d435e" stroke="none" />
      <path d="M-8-23 13-21 24-4 18 17-2 24-20 14-23-8Z" fill="none" />
    </g>,
  ),
  wild: drawing(
    'wild-molecule',
    56,
    <>
      {ELEMENTS.map((element, index) => (
        <path
          key={element}
          transform={`rotate(${90 * index})`}
          d="M0 0-11-11 0-27 11-11Z"
          fill={cssColour(TINT[element])}
        />
      ))}
      <path d="M0-27 11-11 27 0 11 11 0 27-11 11-27 0-11-11Z" fill="none" stroke="#fff" strokeWidth={2.2} />
      <circle r={8} fill="#fff" />
    </>,
  ),
  captive: drawing(
    'captive',
    72,
    <>
      <circle r={36} fill="url(#outbreak-glow)" />
      <path
        d="M-7-22V-8L-20 15Q-23 23-14 23H14Q23 23 20 15L7-8V-22Z"
        fill="#0d3340"
        stroke="#fff"
        strokeWidth={3}
      />
      <path d="M-12 4-18 16Q-19 21-14 21H14Q19 21 18 16L12 4Z" fill="#4df0d2" />
      <path d="M-11-24H11" stroke="#fff" strokeWidth={5} />
      <path d="M0 7V18M-5.500 12.500H5.500" stroke={INK} strokeWidth={3} />
    </>,
  ),
};

/** Drawn behind a molecule of an element. */
export const SHELLS = {
  armoured: drawing(
    'armoured',
    60,
    <>
      <path d={HEXAGON} transform="scale(1.12)" fill="url(#kuvid-steel)" stroke="#fff" strokeWidth={1.6} />
      <circle r={19} fill={INK} />
    </>,
  ),
  volatile: drawing(
    'volatile',
    68,
    <Around times={10}>
      <path d="M-7-14 0-32 7-14Z" fill="#fff3c4" stroke="#ff8a3c" strokeWidth={1.6} />
    </Around>,
  ),
  mutating: drawing(
    'mutating',
    60,
    <g fill="none" stroke="#fff" strokeWidth={3.4}>
      <rect x={-23} y={-23} width={46} height={46} rx={6} fill="#33297a" stroke="none" />
      <Around times={2}>
        <path d="M-23 8V-17Q-23-23-17-23H9M3-28 10-23 3-18" />
      </Around>
    </g>,
  ),
  spreading: drawing(
    'spreading',
    72,
    <Around times={3} from={180}>
      <circle cy={-20} r={13.5} fill="#5c6b1c" stroke={cssColour(VIRUS)} strokeWidth={3} />
      <circle cy={-25} r={3.5} fill="#f2ffb0" />
    </Around>,
  ),
};

/** From the back to the front, with the size of each. */
export function layersOf({
  element,
  strain,
}: {
  element: Element;
  strain: Strain;
}): [art: Drawing, size: number][] {
  const molecule = MOLECULES[element];
  if (strain === 'plain') return [[molecule, molecule.span]];
  if (strain === 'inert' || strain === 'wild' || strain === 'captive')
    return [[BODIES[strain], BODIES[strain].span]];
  return [
    [SHELLS[strain], SHELLS[strain].span],
    [molecule, 0.88 * molecule.span],
  ];
}
