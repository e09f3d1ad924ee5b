import type { Modifier } from './tuning';

export const GUN_IDS = ['cannon', 'lance', 'skipper'] as const;
export type GunId = (typeof GUN_IDS)[number];

export const GUNS: Record<GunId, Modifier> = {
  cannon: { name: 'Cannon', text: 'Banks off the walls twice, for double points.', adds: {} },
  lance: {
    name: 'Lance',
    text: 'Bores through one molecule to the match behind it, but never banks.',
    adds: { bore: 60, maxBanks: -2 },
  },
  skipper: {
    name: 'Skipper',
    text: 'Banks off the ceiling too, to cut from above, but moves slowly.',
    adds: { ceilingBanks: 1, maxBanks: 1, shooterSpeed: -3 },
  },
};
