import * as z from 'zod';
import type { Refusal } from '../engine/definition';
import { MAX_PILE } from './skill';
import { MOST } from './map/format';
import type { Card } from './state';

const town = z
  .int()
  .min(0)
  .max(MOST.towns - 1);
// The length is checked first, so that a huge list is refused without a look at its items.
const cards = z
  .custom<unknown[]>((list) => Array.isArray(list) && list.length <= MAX_PILE)
  .pipe(z.array(z.int().min(0).max(1e7)).min(1));

const place = z.object({ type: z.literal('place'), town, cards });
const send = z.object({ type: z.literal('send'), from: town, to: town, cards });
/** At a table. Left out for the first seat. */
const seat = z
  .int()
  .min(1)
  .max(MOST.homes - 1)
  .optional();

export const firstCommandSchema = z.discriminatedUnion('type', [place, send]);
export const commandSchema = z.discriminatedUnion('type', [place.extend({ seat }), send.extend({ seat })]);

export type Command = z.infer<typeof commandSchema>;
export type Place = Extract<Command, { type: 'place' }>;
export type Send = Extract<Command, { type: 'send' }>;

export type Event =
  | Refusal<Command>
  | { type: 'drew'; seat: number; cards: Card[] }
  | { type: 'discarded'; seat: number; town: number; cards: Card[] }
  | { type: 'placed' | 'joined'; seat: number; town: number }
  | { type: 'sent'; seat: number; from: number; to: number; count: number }
  | { type: 'clashed'; town: number | null; sides: number[]; defender: number | null }
  | { type: 'duelled'; fight: number; sides: number[]; winner: number | null; destroyed: Card[] }
  | { type: 'took'; seat: number; town: number; loser: number | null; hasRegion: boolean }
  | { type: 'mended'; town: number; cards: Card[] }
  | { type: 'eliminated'; seat: number };

export type Emit = (event: Event) => void;
