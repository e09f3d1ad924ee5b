import type { Brush } from '@/components/stage/sprite-art';
import { BASE_HEALTH, BASE_SIZE } from '@/game/boxes/bases';
import { centreOf } from '@/game/boxes/geometry';
import { TRAITS } from '@/game/boxes/kinds';
import { BEAT_TICKS, BEATS_PER_SECOND } from '@/game/boxes/measures';
import { fullHealthOf } from '@/game/boxes/obstacles';
import { ARRIVAL_BEATS } from '@/game/boxes/placing';
import type { Body, Box, State } from '@/game/boxes/state';
import { findTarget } from '@/game/boxes/targeting';
import { distance, type Point } from '@/game/engine/math';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';
import type { Field } from '@/lib/client/match/field';
import { SEAT_TINTS } from '../art/palette';
import { barOf, BODY_SHARE, BOX_ART, CURSOR_ART, FLAG_ART, MARKS, STANDARD_ART } from '../art/sprites';
import type { BoxesControls } from '../controls/controls';
import type { Orientation } from './orientation';

interface Frame {
  state: State;
  brush: Brush;
  turn: Orientation['turn'];
  /** How far the picture is through the last tick, and through the last beat, 0–1. */
  blend: number;
  beatBlend: number;
  online?: BoxesControls['online'];
}

/** Pixels that a box lunges as it strikes. */
const LUNGE = 5;

function between({ x, y, lastX, lastY }: Body, share: number): Point {
  return { x: lastX + (x - lastX) * share, y: lastY + (y - lastY) * share };
}

function paintBases({ state, brush, turn }: Frame): void {
  for (const base of state.bases) {
    const { x, y } = turn(base);
    brush.draw(MARKS.base, x, y, 1.2 * BASE_SIZE);
    if (base.seat !== null) brush.draw(FLAG_ART[base.seat], x, y, 1.2 * BASE_SIZE);
    if (base.health < BASE_HEALTH) brush.draw(barOf(base.health / BASE_HEALTH), x, y - 0.7 * BASE_SIZE, 36);
  }
}

function paintWear({ state, brush, turn }: Frame): void {
  for (const obstacle of [...state.obstacles.slow, ...state.obstacles.block]) {
    const { x, y } = turn(centreOf(obstacle));
    if (obstacle.health !== null) brush.draw(barOf(obstacle.health / fullHealthOf(obstacle)), x, y, 26);
  }
}

function placeOf({ state, turn, beatBlend }: Frame, box: Box): Point {
  const place = between(box, beatBlend);
  const sinceBlow = state.beat + beatBlend - (box.readyAt - BEATS_PER_SECOND);
  const target = box.readyAt > 0 && sinceBlow < 2 ? findTarget(state, box.target) : undefined;
  if (target) {
    // A shot kicks its box back instead.
    const reach = (box.kind === 'ranged' ? -LUNGE / 2 : LUNGE) * (1 - sinceBlow / 2);
    const share = reach / Math.max(1, distance(box, target));
    place.x += (target.x - box.x) * share;
    place.y += (target.y - box.y) * share;
  }
  return turn(place);
}

/** On a small screen boxes are drawn larger than they are, and a crowd overlaps. A thumbnail has no such need. */
export function leastSide(scale: number): number {
  return Math.max(11, Math.min(11 / scale, 28));
}

/** With this many of a kind, an army shows that kind on a standard. */
const LEAST_FOR_A_STANDARD = 5;

/** Of each such kind, its newest box that has arrived: it is the last to fall, so the standard seldom jumps. */
function bearersOf<Placed extends { box: Box }>({ players, beat }: State, placed: Placed[]): Placed[] {
  const bearers = new Map<string, Placed>();
  for (const each of placed) {
    const { seat, kind, arrivesAt } = each.box;
    if (kind !== 'wall' && players[seat].counts[kind] >= LEAST_FOR_A_STANDARD && arrivesAt <= beat)
      bearers.set(`${seat} ${kind}`, each);
  }
  return [...bearers.values()];
}

function paintBoxes(frame: Frame): void {
  const { state, brush, beatBlend } = frame;
  const least = leastSide(brush.scale);
  const mayFlash = state.running && !prefersReducedMotion();
  const placed = state.boxes.map((box) => ({ box, ...placeOf(frame, box), side: Math.max(least, box.size) }));
  const bearers = bearersOf(state, placed);
  // The nearer cover the further, so that a crowd reads as rows.
  placed.sort((one, other) => one.y - other.y);
  for (const { box, x, y, side } of placed) {
    const size = (side / BODY_SHARE) * (box.kind === 'wall' || box.kind === 'regular' ? 1 : 1.12);
    const wait = Math.max(0, box.arrivesAt - state.beat) / ARRIVAL_BEATS;
    brush.draw(BOX_ART[box.seat][box.kind], x, y, size, 0, wait > 0 ? 0.7 - 0.4 * wait : 1);
  }
  for (const { box, x, y, side } of placed) {
    const wait = (box.arrivesAt - state.beat - beatBlend) / ARRIVAL_BEATS;
    if (wait > 0) brush.draw(MARKS.ring, x, y, side * (1.2 + wait), 0, 0.6, SEAT_TINTS[box.seat]);
    // Where boxes overlap, full bars would hide them.
    else if (least < 15 || box.health < TRAITS[box.kind].health)
      brush.draw(barOf(box.health / TRAITS[box.kind].health), x, y - 0.6 * side - 1, side);
  }
  for (const { box, x, y, side } of placed)
    if (mayFlash && box.hitAt === state.beat)
      brush.draw(MARKS.chip, x, y, 1.1 * side, 0, 0.7 * (1 - beatBlend));
  const size = Math.max(34, 26 / brush.scale);
  for (const { box, x, y } of bearers) {
    const top = Math.max(0.6 * size, y - 1.15 * size);
    brush.draw(MARKS.standard, x, top + 0.25 * size, 1.7 * size);
    brush.draw(STANDARD_ART[box.seat][box.kind], x, top, 0.92 * size);
  }
}

function paintShots({ state, brush, turn, beatBlend }: Frame): void {
  for (const shot of state.shots) {
    const { x, y } = turn(between(shot, beatBlend));
    const [from, to] = [turn({ x: shot.lastX, y: shot.lastY }), turn(shot)];
    const way = { x: to.x - from.x, y: to.y - from.y };
    if (way.x || way.y)
      brush.draw(MARKS.shot, x, y, 22, (Math.atan2(way.y, way.x) * 180) / Math.PI, 1, SEAT_TINTS[shot.seat]);
  }
}

function paintCursors({ state, brush, turn, blend, online }: Frame): void {
  for (const { seat, control, cursor, isOut } of state.players) {
    if (isOut || control === 'empty') continue;
    const { x, y } = turn((seat === online?.seat && online.cursor) || between(cursor, blend));
    const size = Math.max(64, 48 / brush.scale);
    if (control === 'human' && seat === (online?.seat ?? seat)) brush.draw(CURSOR_ART[seat], x, y, size);
    else brush.draw(CURSOR_ART[seat], x, y, 0.65 * size, 0, 0.6);
  }
}

export function paintPieces(
  { state, blend, controls }: Pick<Field<State>, 'state' | 'blend'> & { controls?: BoxesControls },
  { turn }: Orientation,
  brush: Brush,
): void {
  const beatBlend = ((state.clock % BEAT_TICKS) + (state.running ? blend : 1)) / BEAT_TICKS;
  const frame = { state, brush, turn, blend, beatBlend, online: controls?.online };
  for (const paint of [paintBases, paintWear, paintBoxes, paintShots, paintCursors]) paint(frame);
}
