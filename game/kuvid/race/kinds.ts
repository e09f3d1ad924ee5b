/** The rival powerups. */
export const ATTACKS = ['jam', 'drag', 'meteor'] as const;
export type Attack = (typeof ATTACKS)[number];

export const JAM_SECONDS = 3;
export const DRAG_SECONDS = 6;
