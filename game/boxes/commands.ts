import * as z from 'zod';
import type { Refusal } from '../engine/definition';
import type { Point } from '../engine/math';
import { type Kind, KINDS } from './kinds';
import { FIELD, type SeatIndex, SEATS } from './measures';
import { OBSTACLE_KINDS, type ObstacleKind } from './state';

const seat = z.literal(SEATS);
const way = z.literal([-1, 0, 1]);
const point = { x: z.int().min(0).max(FIELD.width), y: z.int().min(0).max(FIELD.height) };

export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('run'), running: z.boolean() }),
  z.object({ type: z.literal('steer'), seat, x: way, y: way }),
  z.object({ type: z.literal('point'), seat, ...point }),
  z.object({ type: z.literal('buy'), seat, kind: z.enum(KINDS) }),
  z.object({
    type: z.literal('draw'),
    kind: z.enum(OBSTACLE_KINDS),
    from: z.object(point),
    to: z.object(point),
  }),
  z.object({ type: z.literal('erase'), ...point }),
]);

export type Command = z.infer<typeof commandSchema>;

export type Event =
  | Refusal<Command>
  | { type: 'started' | 'stopped' | 'paid' | 'struck' | 'fired' }
  | ({ type: 'bought'; seat: SeatIndex; kind: Kind; isHuman: boolean } & Point)
  /** `seat` is the loser's, and `by` the killer's. */
  | ({ type: 'killed'; seat: SeatIndex; kind: Kind; by: SeatIndex } & Point)
  | ({ type: 'captured'; seat: SeatIndex } & Point)
  | { type: 'teleported'; seat: SeatIndex; onto: SeatIndex; from: Point; to: Point }
  | { type: 'eliminated'; seat: SeatIndex }
  | ({ type: 'drawn' | 'erased' | 'crumbled'; kind: ObstacleKind } & Point);

export type Emit = (event: Event) => void;

/** What a command's handler returns: why it was refused, or nothing when it was carried out. */
export type Objection = string | void;
