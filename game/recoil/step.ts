import { TICKS_PER_SECOND } from '../engine/definition';
import { Grid } from '../engine/grid';
import { sweep } from '../engine/lists';
import { moveBoss } from './boss';
import type { Command, Emit } from './commands';
import { moveEnemies } from './enemies';
import { fireGuns } from './guns';
import { moveLancers } from './lancers';
import { CELL } from './measures';
import { moveShip } from './motion';
import { takeRefit } from './refits';
import { moveShards } from './shards';
import { moveShots } from './shots';
import { spawn } from './spawning';
import type { Enemy, State } from './state';
import { touchShip } from './touches';

/** Filled afresh in every tick, so all games can share it. */
let scratch: Grid<Enemy> | undefined;

function gridOf({ world: { width, height }, enemies }: State): Grid<Enemy> {
  if (scratch?.width !== width || scratch.height !== height) scratch = new Grid(width, height, CELL);
  scratch.fill(enemies);
  return scratch;
}

function obey(state: State, command: Command, emit: Emit): void {
  const { ship } = state;
  if (command.type === 'refit') return takeRefit(state, command.refit, emit);
  if (command.type === 'coast' && ship.aim === null)
    return emit({ type: 'refused', command, reason: 'The guns are already at rest.' });
  ship.aim = command.type === 'aim' ? command.degrees : null;
}

export function isOver({ ship, tick, config }: State): boolean {
  return ship.health <= 0 || tick >= config.seconds * TICKS_PER_SECOND;
}

export function step(state: State, commands: readonly Command[], emit: Emit): void {
  if (isOver(state)) return;
  for (const command of commands) obey(state, command, emit);
  spawn(state, emit);
  moveShip(state, emit);
  moveEnemies(state, emit);
  moveBoss(state);
  if (state.rules.enemyKinds.includes('lancer')) moveLancers(state, emit);
  const grid = gridOf(state);
  moveShots(state, grid, emit);
  fireGuns(state, grid, emit);
  moveShards(state, emit);
  touchShip(state, grid, emit);
  for (const list of [state.enemies, state.shots, state.warnings, state.shards]) sweep(list);
  state.tick++;
}
