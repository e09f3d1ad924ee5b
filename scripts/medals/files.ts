import { type MedalSet, solutionOf, type Medal } from '@/lib/formats/awards';

export const MARKS_FILE = 'lib/formats/medals.json';
export const SOLUTIONS_FOLDER = 'public/solutions';

export function solutionFile(set: MedalSet, medal: Medal): string {
  return `${SOLUTIONS_FOLDER}/${solutionOf(set, medal)}.json`;
}
