export interface Skill {
  /** Between two shots. */
  shotTicks: number;
  /** From a thing's coming into sight until it is noticed, and between two looks at where to stand. */
  reactionTicks: number;
  /** The standard deviation of its aim, in degrees. */
  aimError: number;
  /** The chance that it fires at a target without looking at what is in the way. */
  haste: number;
  /** The chance, at each shot, that it thinks of swapping, shields, the blender and powerups. */
  attention: number;
  /** What a banked hit is worth to it, against a straight one. */
  bankWorth: number;
}

export const SKILLS = {
  novice: { shotTicks: 90, reactionTicks: 36, aimError: 3, haste: 0.25, attention: 0.45, bankWorth: 0.2 },
  regular: { shotTicks: 60, reactionTicks: 22, aimError: 2.4, haste: 0.1, attention: 0.9, bankWorth: 0.75 },
  expert: { shotTicks: 30, reactionTicks: 12, aimError: 1.2, haste: 0, attention: 1, bankWorth: 1.4 },
  /** Sets the campaign's solutions: an expert's eye, at a pace that a person can keep up. */
  ace: { shotTicks: 42, reactionTicks: 16, aimError: 1.1, haste: 0, attention: 1, bankWorth: 1.4 },
} satisfies Record<string, Skill>;

/** What a bot can be made to do without, to measure what each is worth. */
export const TOOLS = ['moving', 'swapping', 'shields', 'powerups', 'blender'] as const;
export type Tool = (typeof TOOLS)[number];
