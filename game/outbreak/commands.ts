import * as z from 'zod';
import type { Refusal } from '../engine/definition';
import type { Point } from '../engine/math';
import { type Element, type Shield, SHIELDS } from '../elements/elements';
import { type Attack, ATTACKS, type Boss, type Molecule } from './state';

export const commandSchema = z.discriminatedUnion('type', [
  /** From straight up, positive to the right. The gun stops at its limit. */
  z.object({ type: z.literal('aim'), degrees: z.int().min(-90).max(90) }),
  z.object({ type: z.literal('fire') }),
  z.object({ type: z.literal('switch') }),
  z.object({ type: z.literal('move'), direction: z.literal([-1, 0, 1]) }),
  z.object({ type: z.literal('shield'), shield: z.enum(SHIELDS) }),
  /** Puts a powerup on the gun, or takes it off. */
  z.object({ type: z.literal('load') }),
  z.object({ type: z.literal('blend') }),
  z.object({ type: z.literal('pick'), index: z.literal([0, 1, 2]) }),
  z.object({ type: z.literal('incoming'), number: z.int().min(1), attack: z.enum(ATTACKS) }),
]);

export type Command = z.infer<typeof commandSchema>;

export type Caught = Pick<Molecule, 'id' | 'x' | 'y' | 'element' | 'strain'>;

export const caughtOf = ({ id, x, y, element, strain }: Molecule): Caught => ({ id, x, y, element, strain });

export interface Hit extends Point {
  type: 'hit';
  target: 'molecule' | 'blocker' | 'anchor' | 'armour' | 'weak point';
  volley: number;
  /** The molecules that it took, in order; those that it cut loose; and those whose armour it cracked. */
  caught: Caught[];
  fallen: Caught[];
  cracked: Caught[];
  /** The arcs and bursts that took some of them. */
  arcs: [from: Point, to: Point][];
  bursts: (Point & { radius: number })[];
  points: number;
  /** That it was scored at. */
  multiplier: number;
  isBanked: boolean;
  /** Whether it cleared the board, or beat the ship. */
  isLast: boolean;
}

export type Event =
  | Refusal<Command>
  | Hit
  | { type: 'fired'; isPowerup: boolean }
  | {
      type:
        'switched' | 'redrawn' | 'loaded' | 'blended' | 'blenderFull' | 'netted' | 'bossEnraged' | 'cured';
    }
  | { type: 'shielded' | 'charged'; shield: Shield }
  | ({ type: 'banked' | 'powerupCaught' | 'partWrecked' | 'beamCharging' } & Point)
  | ({ type: 'bonded'; volley: number; element: Element } & Point)
  | ({ type: 'grew' } & Point)
  | ({ type: 'stopped'; volley: number } & Point)
  | { type: 'mutated' }
  /** Once a second while a lattice is near the line. `share` rises to 1 as it gets there. */
  | { type: 'looming'; share: number }
  /** Left hanging from nothing by a landing. */
  | { type: 'crumbled'; fallen: Caught[] }
  | { type: 'missed'; from: number; to: number }
  | ({ type: 'landed'; element: Element; harm: number } & Point)
  | ({ type: 'exploded' | 'beamStruck'; harm: number } & Point)
  | { type: 'warned'; attack: Attack }
  | { type: 'waveBegan'; wave: number }
  | { type: 'waveCleared'; isClean: boolean; points: number }
  | { type: 'picked'; upgrade: string }
  | { type: 'phaseBegan'; phase: number }
  | { type: 'bossBeaten'; boss: Boss; points: number };

export type Emit = (event: Event) => void;

/** What a command's handler returns: why it was refused, or nothing when it was carried out. */
export type Objection = string | void;
