import type { Point } from '../engine/math';
import type { Random } from '../engine/random';
import type { Config, Control } from './config';
import type { Kind } from './kinds';
import type { SeatIndex } from './measures';
import type { Rules } from './versions';

/** Where a thing is, and where it was before its last move. */
export interface Body extends Point {
  lastX: number;
  lastY: number;
}

export interface Player {
  seat: SeatIndex;
  control: Control;
  /** True from the start for an empty seat. */
  isOut: boolean;
  /** The beat on which they went out. */
  outAt: number;
  money: number;
  cursor: Body;
  /** The way a human is steering: each axis is −1, 0 or 1. */
  heading: Point;
  /** Where a computer will spend its next salary. */
  rally: Point;
  /** The first beat on which a computer may teleport again. */
  teleportAt: number;
  /** Boxes on the field. */
  counts: Record<Kind, number>;
  spawned: number;
  kills: number;
  killValue: number;
  deaths: number;
}

/** What boxes attack: a box or a base. */
export interface Target extends Point {
  id: number;
  /** The owner. Only a free base has none. */
  seat: SeatIndex | null;
  size: number;
  health: number;
  /** The beat of the last hit that it took. */
  hitAt: number;
}

export interface Box extends Target, Body {
  seat: SeatIndex;
  kind: Kind;
  /** The id of what it is after. */
  target: number | null;
  /** Where it walks while a block is between it and its target. */
  detour: Point | null;
  /** The beat from which it acts, and that from which it can attack again. */
  arrivesAt: number;
  readyAt: number;
  gone: boolean;
}

export interface Shot extends Body {
  seat: SeatIndex;
  target: number;
  /** Where its target was last seen. */
  to: Point;
  gone: boolean;
}

export interface Rectangle {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const OBSTACLE_KINDS = ['block', 'slow'] as const;
export type ObstacleKind = (typeof OBSTACLE_KINDS)[number];

export interface Obstacle extends Rectangle {
  id: number;
  kind: ObstacleKind;
  /** Null if it cannot be destroyed. */
  health: number | null;
  gone: boolean;
}

export interface Ending {
  cause: 'kills' | 'survival' | 'spent' | 'time';
  /** Null for a draw. */
  winner: SeatIndex | null;
}

export interface State {
  config: Config;
  rules: Rules;
  random: Random;
  /** Ticks played, and those of them in which the battle ran. */
  tick: number;
  clock: number;
  beat: number;
  running: boolean;
  /** Whose boxes look about them on the next beat. */
  turn: SeatIndex;
  players: [Player, Player, Player, Player];
  /** A base's id is its index. */
  bases: Target[];
  /** In order of id. */
  boxes: Box[];
  shots: Shot[];
  obstacles: Record<ObstacleKind, Obstacle[]>;
  /** Obstacles drawn in this match, deleted ones included. */
  drawn: number;
  /** Tries at drawing one, refused ones included. */
  strokes: number;
  nextId: number;
  ending: Ending | null;
}
