import { WHITE } from '@/components/stage/sprite-art';
import { WHIRLPOOL } from '@/game/recoil/landmarks';
import { directionOf } from '@/game/recoil/motion';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';
import { ENEMY_TINT, LANDMARK_TINT, MARKS, SHARD_TINT } from '../art';
import type { View } from './camera';

const WALL_PIECE = 48;

export function paintWalls({ state, world }: View): void {
  const { width, height } = state.world;
  for (let x = WALL_PIECE / 2; x < width; x += WALL_PIECE)
    for (const y of [0, height]) world.draw(MARKS.tube, x, y, WALL_PIECE, 90, 1, 0x8f9bff);
  for (let y = WALL_PIECE / 2; y < height; y += WALL_PIECE)
    for (const x of [0, width]) world.draw(MARKS.tube, x, y, WALL_PIECE, 0, 1, 0x8f9bff);
}

const RIM_PIECES = 36;
const GRAINS = 30;

export function paintLandmarks({ state, world, time, camera, bounds }: View): void {
  const turned = prefersReducedMotion() ? 0 : time;
  for (const { kind, x, y, radius } of state.rules.landmarks) {
    if (
      Math.abs(x - camera.x) > bounds.width / 2 + radius ||
      Math.abs(y - camera.y) > bounds.height / 2 + radius
    )
      continue;
    const tint = LANDMARK_TINT[kind];
    for (let piece = 0; piece < RIM_PIECES; piece++) {
      const degrees = (360 * piece) / RIM_PIECES;
      const way = directionOf(degrees);
      world.draw(MARKS.streak, x + way.x * radius, y + way.y * radius, 22, degrees + 90, 0.45, tint);
    }
    for (let grain = 0; grain < GRAINS; grain++) {
      // A whirlpool's grains drift inward, and turn the faster the nearer they come.
      const share = kind === 'ice' ? (grain + 0.5) / GRAINS : 1 - ((grain / GRAINS + turned / 300) % 1);
      const degrees = 137.5 * grain + (kind === 'ice' ? 0 : 200 * (1 - share) ** 2);
      const [way, reach] = [directionOf(degrees), 0.94 * radius * Math.sqrt(share)];
      const [left, top] = [x + way.x * reach, y + way.y * reach];
      if (kind === 'ice') world.draw(MARKS.flake, left, top, 16 + (grain % 3) * 6, degrees, 0.35, tint);
      else world.draw(MARKS.swirl, left, top, 24 + 20 * share, degrees + 15, 0.7 * (1 - share * share), tint);
    }
    if (kind === 'whirlpool') world.draw(MARKS.eye, x, y, 2.6 * WHIRLPOOL.eye);
  }
}

const MAP_WIDTH = 150;

export function paintMinimap({ state, screen, camera, bounds }: View): void {
  const { world, ship, enemies, shards } = state;
  const scale = (0.98 * MAP_WIDTH) / world.width;
  // It makes way for a ship that flies into its corner.
  const isInTheWay =
    camera.x + bounds.width / 2 - ship.x < 1.3 * MAP_WIDTH &&
    ship.y - camera.y + bounds.height / 2 < MAP_WIDTH;
  const left = bounds.width - MAP_WIDTH - 12;
  const top = isInTheWay ? 1.2 * MAP_WIDTH : 12;
  screen.draw(MARKS.map, left + (world.width * scale) / 2, top + (world.height * scale) / 2, MAP_WIDTH);
  for (const { kind, x, y, radius } of state.rules.landmarks)
    screen.draw(MARKS.ring, left + x * scale, top + y * scale, 2 * radius * scale, 0, 1, LANDMARK_TINT[kind]);
  for (const { x, y } of shards)
    screen.draw(MARKS.square, left + x * scale, top + y * scale, 1.6, 0, 1, SHARD_TINT);
  for (const { x, y, kind } of enemies) {
    screen.draw(
      MARKS.square,
      left + x * scale,
      top + y * scale,
      kind === 'layer' || kind === 'queen' ? 4 : 2.4,
      0,
      1,
      ENEMY_TINT[kind],
    );
  }
  screen.draw(MARKS.square, left + ship.x * scale, top + ship.y * scale, 5, 45, 1, WHITE);
}
