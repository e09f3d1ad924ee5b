import { sweep } from '../engine/lists';
import { buy } from './buying';
import type { Command, Emit, Objection } from './commands';
import { playComputers } from './computer/turns';
import { spreadOut } from './crowding';
import { jump, moveCursors } from './cursors';
import { applyLimits, endOnTime } from './ending';
import { fight } from './fighting';
import { BEAT_TICKS, SEAT_NAMES } from './measures';
import { areaOfDrag, draw, erase, wearObstacles } from './obstacles';
import { paySalaries } from './salary';
import { moveShots } from './shots';
import type { State } from './state';
import { pickTargets } from './targeting';

function run(state: State, running: boolean, emit: Emit): Objection {
  if (state.running === running) return `The battle is already ${running ? 'running' : 'stopped'}.`;
  state.running = running;
  emit({ type: running ? 'started' : 'stopped' });
}

function obey(state: State, command: Command, emit: Emit): Objection {
  if ('seat' in command && state.players[command.seat].control !== 'human')
    return `${SEAT_NAMES[command.seat]} is not played by a person.`;
  switch (command.type) {
    case 'run':
      return run(state, command.running, emit);
    case 'steer':
      state.players[command.seat].heading = { x: command.x, y: command.y };
      return;
    case 'point':
      return jump(state.players[command.seat].cursor, command);
    case 'buy':
      return buy(state, state.players[command.seat], command.kind, emit);
    case 'draw':
      return draw(state, command.kind, areaOfDrag(command.from, command.to), emit);
    case 'erase':
      return erase(state, command, emit);
  }
}

function playBeat(state: State, emit: Emit): void {
  state.beat++;
  pickTargets(state);
  fight(state, emit);
  moveShots(state, emit);
  sweep(state.boxes);
  spreadOut(state);
  wearObstacles(state, emit);
  applyLimits(state, emit);
}

function playBattle(state: State, emit: Emit): void {
  state.clock++;
  paySalaries(state, emit);
  playComputers(state, emit);
  if (state.clock % BEAT_TICKS === 0) playBeat(state, emit);
}

export function step(state: State, commands: readonly Command[], emit: Emit): void {
  for (const command of commands) {
    const reason = obey(state, command, emit);
    if (reason) emit({ type: 'refused', command, reason });
  }
  moveCursors(state);
  if (state.running) playBattle(state, emit);
  state.tick++;
  endOnTime(state);
}
