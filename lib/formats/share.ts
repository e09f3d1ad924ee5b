const BARS = '▁▂▃▄▅▆▇█';
const WIDTH = 12;

/** A run in characters: a bar for each twelfth of it, as high as what was scored then. `scores` are by the second. */
export function pictureOf(scores: readonly number[]): string {
  const at = (part: number): number => scores[Math.round((part * (scores.length - 1)) / WIDTH)] ?? 0;
  const gains = Array.from({ length: WIDTH }, (_, part) => Math.max(0, at(part + 1) - at(part)));
  const most = Math.max(...gains) || 1;
  return gains.map((gain) => BARS[Math.round(((BARS.length - 1) * gain) / most)]).join('');
}
