import * as z from 'zod';
import type { Refusal } from '../engine/definition';
import { type Cell, CELLS } from './board';
import type { Blast, Forged } from './forging';
import type { BonusPath, Piece } from './state';

const cell = z
  .int()
  .min(0)
  .max(CELLS.length - 1);

export const commandSchema = z.strictObject({ type: z.literal('swap'), from: cell, to: cell });

export type Command = z.infer<typeof commandSchema>;

export interface Cleared {
  type: 'cleared';
  lines: Cell[][];
  /** The lines' pieces, and those of a wipe or a tool. */
  pieces: (Piece & { cell: Cell })[];
  bonus: BonusPath['kind'] | null;
  forged: Forged[];
  blasts: Blast[];
  /** All that it added to the score. */
  won: number;
  /** 1 for the swap's own clear. */
  cascade: number;
  specialsLeft: number;
}

export type Event =
  | Cleared
  | { type: 'swapped' }
  | { type: 'refilled' }
  | { type: 'bonusAppeared'; kind: BonusPath['kind'] }
  | { type: 'countdown'; seconds: number }
  | Refusal<Command>;

export type Emit = (event: Event) => void;
