import * as z from 'zod';
import type { Refusal } from '../engine/definition';
import type { Point } from '../engine/math';
import { type Element, ELEMENTS, type Shield, SHIELDS } from '../elements/elements';
import { type Attack, ATTACKS } from './race/kinds';
import type { DropKind } from './state';

const element = z.enum(ELEMENTS);

export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('move'), direction: z.literal([-1, 0, 1]) }),
  z.object({ type: z.literal('turn'), steps: z.int().min(-18).max(18) }),
  z.object({ type: z.literal('fire') }),
  z.object({ type: z.literal('switch') }),
  z.object({ type: z.literal('convert'), from: element, to: element }),
  z.object({ type: z.literal('load'), element }),
  z.object({ type: z.literal('shield'), shield: z.enum(SHIELDS) }),
  z.object({ type: z.literal('send'), attack: z.enum(ATTACKS) }),
  z.object({ type: z.literal('incoming'), number: z.int().min(1), attack: z.enum(ATTACKS) }),
]);

export type Command = z.infer<typeof commandSchema>;

export type Event =
  | Refusal<Command>
  | { type: 'spawned'; kind: DropKind; element: Element }
  | { type: 'fired'; element: Element }
  | { type: 'switched' }
  | { type: 'loaded'; element: Element }
  | { type: 'shielded'; shield: Shield }
  | { type: 'converted'; from: Element; to: Element; spent: number; made: number }
  | ({ type: 'bounced'; element: Element } & Point)
  | ({ type: 'collected'; element: Element; efficiency: number } & Point)
  | ({ type: 'caught'; element: Element } & Point)
  | ({ type: 'destroyed'; element: Element } & Point)
  | ({ type: 'neutralised'; element: Element } & Point)
  | ({ type: 'exploded'; damage: number } & Point)
  | ({ type: 'armed'; attack: Attack } & Point)
  | { type: 'sent' | 'warned' | 'struck'; attack: Attack };

export type Emit = (event: Event) => void;

/** What a command's handler returns: why it was refused, or nothing when it was carried out. */
export type Objection = string | void;
