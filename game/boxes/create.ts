import { recordOf } from '../engine/lists';
import { createRandom, pick } from '../engine/random';
import { homeOf, layBases } from './bases';
import type { Config } from './config';
import { KINDS } from './kinds';
import { COLOURS, type SeatIndex, SEATS } from './measures';
import { STARTING_MONEY } from './salary';
import type { Player, State } from './state';
import { rulesIn } from './versions';

function newPlayer(config: Config, seat: SeatIndex): Player {
  const control = config[COLOURS[seat]];
  const { x, y } = homeOf(seat);
  return {
    seat,
    control,
    isOut: control === 'empty',
    outAt: 0,
    money: control === 'empty' ? 0 : STARTING_MONEY,
    cursor: { x, y, lastX: x, lastY: y },
    heading: { x: 0, y: 0 },
    rally: { x, y },
    teleportAt: 0,
    counts: recordOf(KINDS, () => 0),
    spawned: 0,
    kills: 0,
    killValue: 0,
    deaths: 0,
  };
}

export function create(config: Config, seed: number, rulesVersion: number = 3): State {
  const random = createRandom(seed, 'battle');
  const bases = layBases(config);
  return {
    config,
    rules: rulesIn(rulesVersion),
    random,
    tick: 0,
    clock: 0,
    beat: 0,
    turn: pick(random, SEATS),
    // People get time to find their keys and lay out the field.
    running: COLOURS.every((colour) => config[colour] !== 'human'),
    players: [newPlayer(config, 0), newPlayer(config, 1), newPlayer(config, 2), newPlayer(config, 3)],
    bases,
    boxes: [],
    shots: [],
    obstacles: { block: [], slow: [] },
    drawn: 0,
    strokes: 0,
    nextId: bases.length,
    ending: null,
  };
}
