import { SHIELDS } from '../../elements/elements';

export interface Skill {
  /** The least time between two shots. */
  shotTicks: number;
  /** From a change in the sky until it is noticed, and between two looks at where to stand. */
  reactionTicks: number;
  /** The standard deviation of its aim, in degrees. */
  aimError: number;
  /** The chance, at each shot, that it thinks of swapping, moving, shields, the blender and powerups. */
  attention: number;
  /** Whether it sees what a hit would cut loose. */
  seesCuts: boolean;
  /** How many banks it follows, and what a banked hit is worth to it against a straight one. */
  banks: number;
  bankWorth: number;
  /** Whether it counts what the next atom could do after a shot. */
  plans: boolean;
}

// prettier-ignore
export const SKILLS = {
  novice: { shotTicks: 90, reactionTicks: 36, aimError: 3, attention: 0.45, seesCuts: false, banks: 0, bankWorth: 0, plans: false },
  regular: { shotTicks: 60, reactionTicks: 22, aimError: 2, attention: 0.9, seesCuts: true, banks: 1, bankWorth: 0.7, plans: false },
  expert: { shotTicks: 42, reactionTicks: 14, aimError: 0.9, attention: 1, seesCuts: true, banks: 2, bankWorth: 1.5, plans: true },
} satisfies Record<string, Skill>;

/** What a bot can be made to do without, to measure what each is worth. */
export const TOOLS = ['moving', 'swapping', ...SHIELDS, 'powerups', 'blender'] as const;
export type Tool = (typeof TOOLS)[number];
