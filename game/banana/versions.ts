/** The numbers that differ between rules versions. */
export interface Rules {
  /** The innermost ring on which a special starts. Further out, fewer lines form by luck. */
  specialsFromRing: number;
  /** Extra points for each piece cleared once the specials are gone. */
  heatPoints: number;
  /** How long a bonus path stays, if it does not wait to be used. */
  bonusSeconds: number | null;
  /** From one bonus path's end until the next. */
  bonusRestSeconds: number;
  /** A rating is taken on the points made in this many seconds. */
  ratedSeconds: number;
}

export const RULES: Rules = {
  specialsFromRing: 4,
  heatPoints: 4,
  bonusSeconds: 10,
  bonusRestSeconds: 35,
  ratedSeconds: 24,
};

export function rulesIn(version: number): Rules {
  return version === 1
    ? { specialsFromRing: 1, heatPoints: 0, bonusSeconds: null, bonusRestSeconds: 25, ratedSeconds: 30 }
    : { ...RULES };
}
