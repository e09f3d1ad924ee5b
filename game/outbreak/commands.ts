import * as z from 'zod';
import type { Refusal } from '../engine/definition';
import type { Point } from '../engine/math';
import { type Element, type Shield, SHIELDS } from '../elements/elements';
import { type Attack, ATTACKS } from './state';
import type { UpgradeId } from './upgrades';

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

type Caught = Point & { element: Element };

export interface Hit extends Point {
  type: 'hit';
  target: 'molecule' | 'blocker' | 'armour' | 'weak point';
  /** The molecules that it took, in order, and the arcs that led to some of them. */
  caught: Caught[];
  arcs: [from: Point, to: Point][];
  /** How far it burst; 0 if it did not. */
  burst: number;
  points: number;
  /** That it was scored at. */
  multiplier: number;
  isBanked: boolean;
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
  | ({ type: 'banked' | 'stopped' | 'powerupCaught' | 'partWrecked' | 'beamCharging' } & Point)
  | { type: 'missed'; from: number; to: number }
  | ({ type: 'landed'; element: Element; harm: number } & Point)
  | ({ type: 'exploded' | 'beamStruck'; harm: number } & Point)
  | { type: 'warned'; attack: Attack }
  | { type: 'waveBegan'; wave: number }
  | { type: 'waveCleared'; isClean: boolean; points: number }
  | { type: 'picked'; upgrade: UpgradeId }
  | { type: 'phaseBegan'; phase: number }
  | { type: 'bossBeaten'; parts: Point[]; points: number };

export type Emit = (event: Event) => void;

/** What a command's handler returns: why it was refused, or nothing when it was carried out. */
export type Objection = string | void;
