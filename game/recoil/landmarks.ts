import { TICKS_PER_SECOND } from '../engine/definition';
import { distance, type Point } from '../engine/math';
import { SHIP } from './measures';

export interface Landmark extends Point {
  /** A whirlpool pulls the ship, and its eye burns. On ice the ship hardly slows. */
  kind: 'whirlpool' | 'ice';
  radius: number;
}

/** `pull` is in pixels a second, each second, and fades to nothing at the rim. Shards there are worth `prize` times as much. */
export const WHIRLPOOL = { pull: 420, eye: 30, prize: 2 } as const;
const ICE_DRAG = 0.3;

/** The same in every game, so that they can be learned. None reaches the place where the ship starts. */
export const LANDMARKS: readonly Landmark[] = [
  { kind: 'whirlpool', x: 1100, y: 560, radius: 230 },
  { kind: 'whirlpool', x: 1780, y: 1072, radius: 230 },
  { kind: 'whirlpool', x: 2480, y: 380, radius: 230 },
  { kind: 'whirlpool', x: 400, y: 1252, radius: 230 },
  { kind: 'ice', x: 1780, y: 500, radius: 210 },
  { kind: 'ice', x: 1100, y: 1132, radius: 210 },
  { kind: 'ice', x: 380, y: 400, radius: 210 },
  { kind: 'ice', x: 2500, y: 1232, radius: 210 },
];

type World = { rules: { landmarks: readonly Landmark[] } };

export function landmarkAt({ rules }: World, place: Point): Landmark | undefined {
  return rules.landmarks.find((landmark) => distance(landmark, place) < landmark.radius);
}

export function dragAt(landmark?: Landmark): number {
  return landmark?.kind === 'ice' ? ICE_DRAG : SHIP.drag;
}

/** What a landmark adds to the ship's velocity in one tick. */
export function pullAt(landmark: Landmark | undefined, place: Point): Point {
  if (landmark?.kind !== 'whirlpool') return { x: 0, y: 0 };
  const gap = distance(landmark, place) || 1;
  const share = (WHIRLPOOL.pull * (1 - gap / landmark.radius)) / gap / TICKS_PER_SECOND / TICKS_PER_SECOND;
  return { x: (landmark.x - place.x) * share, y: (landmark.y - place.y) * share };
}

export function isInEye(state: World, place: Point): boolean {
  const landmark = landmarkAt(state, place);
  return landmark?.kind === 'whirlpool' && distance(landmark, place) < WHIRLPOOL.eye;
}
