// What the editor has in hand. It outlasts the page, so that all is as it was after a try.
import { atom } from 'jotai';
import { ELEMENTS, nameOf } from '@/game/elements/elements';
import { readPicture, type Spot } from '@/game/outbreak/lattice/picture';
import { hasElement, STRAINS } from '@/game/outbreak/strains';

/** As in a picture's row, in the order of their number keys. */
export const PAINTS = ['#', ...ELEMENTS.map((element) => element.charAt(0)), 'o', '*', '@'];
export const STRAIN_SIGNS = ['', '+', '!', '?', '~'];

export interface Hand {
  tool: 'paint' | 'erase' | 'fill' | 'move';
  paint: string;
  strain: string;
  isMirrored: boolean;
  /** Indexes. */
  board: number;
  lattice: number;
  /** The height at the top of the view. */
  top: number;
}

export const FRESH_HAND: Hand = {
  tool: 'paint',
  paint: 'a',
  strain: '',
  isMirrored: false,
  board: 0,
  lattice: 0,
  top: 0,
};
export const handAtom = atom(FRESH_HAND);

export const lookOf = (sign: string): Spot => readPicture([sign])[0] as Spot;

export function takesStrain(paint: string): boolean {
  const { kind } = lookOf(paint);
  return kind !== 'anchor' && hasElement({ strain: kind });
}

export const signOf = ({ paint, strain }: Hand): string => (takesStrain(paint) ? paint + strain : paint);

export function nameOfSign(sign: string): string {
  const { kind, element } = lookOf(sign);
  if (kind === 'anchor') return 'Anchor';
  if (kind === 'captive') return 'Vial';
  if (!hasElement({ strain: kind })) return STRAINS[kind].name;
  return kind === 'plain' ? nameOf(element) : `${STRAINS[kind].name} ${nameOf(element)}`;
}
