import type { AnyConfig } from '@/game/engine/definition';
import type { Medal } from './marks';

export const MARKS_FILE = 'lib/formats/medals.json';
export const SOLUTIONS_FOLDER = 'public/solutions';

/** One preset's entry in the marks file. */
export interface PresetMarks {
  game: string;
  rulesVersion: number;
  preset: string;
  /** Without the personal keys. */
  config: AnyConfig;
  /** From bronze up. */
  marks: number[];
}

export function solutionFile(game: string, preset: string, medal: Medal): string {
  return `${SOLUTIONS_FOLDER}/${game}-${preset.toLowerCase().replaceAll(' ', '-')}-${medal}.json`;
}
