const MOST_MOMENTS = 6;
const WINDOW_SECONDS = 3;

/** The seconds at which a run's greatest gains of score begin, in order, and spread along it. `scores` are by the second. */
export function bigMomentsOf(scores: readonly number[]): number[] {
  const gains = scores.map((score, second) => ({
    second,
    gain: (scores[second + WINDOW_SECONDS] ?? scores.at(-1) ?? 0) - score,
  }));
  const spacing = Math.max(WINDOW_SECONDS, scores.length / (2 * MOST_MOMENTS));
  const moments: number[] = [];
  for (const { second, gain } of gains.sort((a, b) => b.gain - a.gain))
    if (
      gain > 0 &&
      moments.length < MOST_MOMENTS &&
      moments.every((other) => Math.abs(other - second) >= spacing)
    )
      moments.push(second);
  return moments.sort((a, b) => a - b);
}
