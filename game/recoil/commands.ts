import * as z from 'zod';
import type { Refusal } from '../engine/definition';
import type { Point } from '../engine/math';
import type { EnemyKind } from './measures';
import type { Weapon } from './weapons';

export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('aim'), degrees: z.int().min(0).max(359) }),
  z.object({ type: z.literal('coast') }),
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
  | ({ type: 'bounced' } & Point);

export type Emit = (event: Event) => void;
