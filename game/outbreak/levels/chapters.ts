const LEVELS_IN_CHAPTER = 15;
export const LEVEL_COUNT = 4 * LEVELS_IN_CHAPTER;

/** From 0. */
export function chapterOf(number: number): number {
  return Math.max(0, Math.floor((number - 1) / LEVELS_IN_CHAPTER));
}
