import { type MedalSet, solutionOf } from '@/lib/formats/awards';
import type { Medal } from './marks';

export const MARKS_FILE = 'lib/formats/medals.json';
export const SOLUTIONS_FOLDER = 'public/solutions';

export function solutionFile(set: MedalSet, medal: Medal): string {
  return `${SOLUTIONS_FOLDER}/${solutionOf(set, medal)}.json`;
}
