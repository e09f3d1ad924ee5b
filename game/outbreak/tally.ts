export interface Tally {
  shots: number;
  misses: number;
  molecules: number;
  /** Of those, the ones that fell; and the captives among them. */
  fallen: number;
  rescues: number;
  landings: number;
  /** Of those, the ones that hung. */
  breaches: number;
  /** Caught, broken, and taken by the shooter. */
  powerups: number;
  blockers: number;
  blasts: number;
  bankedHits: number;
  largestCatch: number;
  longestChain: number;
  boards: number;
  bosses: number;
  cleanWaves: number;
  /** Points that no hit scored. */
  bonus: number;
}

export function emptyTally(): Tally {
  return {
    shots: 0,
    misses: 0,
    molecules: 0,
    fallen: 0,
    rescues: 0,
    landings: 0,
    breaches: 0,
    powerups: 0,
    blockers: 0,
    blasts: 0,
    bankedHits: 0,
    largestCatch: 0,
    longestChain: 0,
    boards: 0,
    bosses: 0,
    cleanWaves: 0,
    bonus: 0,
  };
}
