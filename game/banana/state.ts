import type { Random } from '../engine/random';
import type { Cell, Path } from './board';
import type { Config } from './config';
import type { Rules } from './versions';

/** What a forged piece clears as it goes. */
export type Tool = 'spoke' | 'ring' | 'colour';

export interface Piece {
  id: number;
  /** 0–5. */
  colour: number;
  isSpecial: boolean;
  tool?: Tool;
}

export interface BonusPath {
  path: Path;
  kind: 'double' | 'wipe';
}

/** A swap as it was asked for: two places, and the ids of the pieces that stood there. */
export interface Order {
  cells: Path;
  pieces: readonly [number, number];
}

/** Points by where they came from. They add up to the score. */
export type Tally = Record<
  'swaps' | 'lines' | 'combos' | 'doubles' | 'wipes' | 'heat' | 'specials' | 'blasts' | 'cascades',
  number
>;

export interface State {
  config: Config;
  rules: Rules;
  tick: number;
  /** A stream of its own, so that a seed has the same bonus paths however many pieces have been drawn. */
  pieceRandom: Random;
  bonusRandom: Random;
  nextId: number;
  /** By cell. Cleared pieces stay until the refill, so it is always full. */
  board: Piece[];
  /** The cells whose clockwise path is missing. */
  gaps: Cell[];
  phase: 'rest' | 'swapping' | 'clearing' | 'refilling';
  /** The tick at which any phase but `rest` ends. */
  phaseEnd: number;
  /** The cells being cleared. */
  cleared: Cell[];
  /** The last swap, until its own clear has been scored. */
  moved: Path | null;
  /** Clears since the last swap. */
  cascade: number;
  waiting: Order[];
  bonus: BonusPath | null;
  /** The tick at which the next bonus path appears or, while there is one, at which it appeared. */
  bonusAt: number;
  tally: Tally;
  swaps: number;
  specialsLeft: number;
  /** The whole second in which the last special went. */
  specialsGoneAt: number | null;
  /** The pieces cleared so far, and the tick of the last clear. */
  hammered: number;
  hammeredAt: number;
}
