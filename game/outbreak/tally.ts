export interface Tally {
  shots: number;
  misses: number;
  molecules: number;
  landings: number;
  /** Caught, broken, and taken by the shooter. */
  powerups: number;
  blockers: number;
  blasts: number;
  bankedHits: number;
  largestCatch: number;
  longestChain: number;
  bosses: number;
  cleanWaves: number;
  /** Points for clean waves and bosses. */
  bonus: number;
}
