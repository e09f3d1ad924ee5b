interface FinishedRun {
  config: Record<string, unknown>;
  score: number;
  ticks: number;
  hasMedal: boolean;
  hasWonRace: boolean;
}

export interface AchievementRule {
  name: string;
  how: string;
  /** The settings with which to try it, as in a link. */
  query?: string;
  goal: number;
  /** Takes the player's runs of this game. */
  count(runs: FinishedRun[]): number;
}

export function runsThat(holds: (run: FinishedRun) => boolean): AchievementRule['count'] {
  return (runs) => runs.filter(holds).length;
}
