import * as z from 'zod';
import type { Refusal } from '../engine/definition';
import type { Point } from '../engine/math';
import type { EnemyKind } from './measures';
import { type Refit, REFITS, type Weapon } from './weapons';

export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('aim'), degrees: z.int().min(0).max(359) }),
  z.object({ type: z.literal('coast') }),
  z.object({ type: z.literal('refit'), refit: z.enum(REFITS) }),
]);

export type Command = z.infer<typeof commandSchema>;

export type Event =
  | Refusal<Command>
  | ({ type: 'fired'; weapon: Weapon } & Point)
  | ({ type: 'struck'; weapon: Weapon } & Point)
  | ({ type: 'warned' | 'spawned'; kind: EnemyKind } & Point)
  | ({ type: 'killed'; kind: EnemyKind; points: number } & Point)
  | ({ type: 'collected'; points: number } & Point)
  | ({ type: 'stolen' | 'charged' } & Point)
  | ({ type: 'hurt'; health: number } & Point)
  | ({ type: 'bounced' } & Point)
  | { type: 'offered' }
  | ({ type: 'refitted'; refit: Refit } & Point);

export type Emit = (event: Event) => void;
