import { WHITE } from '@/components/stage/sprite-art';
import { ENEMY_TINT, MARKS, SHARD_TINT } from '../art';
import type { View } from './camera';

const WALL_PIECE = 48;

export function paintWalls({ state, world }: View): void {
  const { width, height } = state.world;
  for (let x = WALL_PIECE / 2; x < width; x += WALL_PIECE)
    for (const y of [0, height]) world.draw(MARKS.tube, x, y, WALL_PIECE, 90, 1, 0x8f9bff);
  for (let y = WALL_PIECE / 2; y < height; y += WALL_PIECE)
    for (const x of [0, width]) world.draw(MARKS.tube, x, y, WALL_PIECE, 0, 1, 0x8f9bff);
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
