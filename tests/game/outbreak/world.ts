import { bareAtom } from '@/game/outbreak/atoms';
import { createLevel } from '@/game/outbreak/create';
import { outbreak } from '@/game/outbreak/definition';
import { writeDesign } from '@/game/outbreak/design';
import { levelSchema } from '@/game/outbreak/level';
import { newShot } from '@/game/outbreak/gun';
import { beginWave, gainUpgrade } from '@/game/outbreak/run';
import { newDrop, newMolecule } from '@/game/outbreak/sky';

/** Out of every shot's way. It keeps a board from ending. */
const KEEPER = { x: 40, y: 10, isFixed: true, rows: ['#', '. s'] };

/** Two Alphas, from which five others hang. */
export const BUNCH = ['#', 'a .', 'a', 'b g', 'b g b'];

/** A game to arrange by hand. The shooter stands at x = 375, and its gun turns about y = 930. */
export class World {
  events = [];

  constructor(readonly state) {}

  /** A level of one board, once it is in place. Each lattice is its rows, or its whole plan. */
  static of(lattices = [], { upgrades = [], board = {}, isEndless = true, ...level } = {}) {
    const plans = lattices.map((each) => (Array.isArray(each) ? { rows: each } : each));
    const boards = [{ lattices: isEndless ? [...plans, KEEPER] : plans, ...board }];
    const state = createLevel(outbreak.config.parse({}), { name: 'Test', boards, ...level });
    for (const id of upgrades) gainUpgrade(state, id);
    return new World(state).wait(60);
  }

  static atWave(wave, { upgrades = [], seed = 1, ...changes } = {}) {
    const state = outbreak.create(outbreak.config.parse(changes), seed);
    for (const id of upgrades) gainUpgrade(state, id);
    beginWave(state, wave);
    return new World(state);
  }

  do(...commands) {
    outbreak.step(this.state, commands, (event) => this.events.push(event));
    return this;
  }

  wait(ticks) {
    for (let tick = 0; tick < ticks; tick++) this.do();
    return this;
  }

  until(isDone) {
    for (let left = 20_000; !isDone(this.state); left--) {
      if (left === 0) throw new Error('It never happened.');
      this.do();
    }
    return this;
  }

  /** The first molecule in a row of a lattice's picture. */
  inRow(down, lattice = 0) {
    return this.state.molecules.find(({ cell }) => cell?.lattice === lattice && cell.down === down);
  }

  /** How far a lattice has come down from where a level hangs it. */
  sunk(lattice = 0) {
    return Math.round(this.wait(30).state.lattices[lattice].y - 130);
  }

  molecule(element, x, y, speed = 0) {
    this.state.molecules.push(newMolecule(this.state, element, x, y, speed));
    return this;
  }

  drop(kind, x, y, speed = 0) {
    this.state[`${kind}s`].push(newDrop(this.state, x, y, speed));
    return this;
  }

  private hitsOf(act) {
    const before = this.events.length;
    act();
    this.until(({ shots, ending }) => shots.length === 0 || ending);
    return this.events.slice(before).filter(({ type }) => type === 'hit');
  }

  /** Fires an atom or, with null, a powerup, and gives its hits once all its shots are spent. */
  shoot(element, degrees = 0, { shields = [], isWild = false } = {}) {
    const { state } = this.until(({ tick, shooter }) => tick >= shooter.readyAt);
    if (element) state.loaded = { ...bareAtom(element), shields, isWild };
    else Object.assign(state, { heldPowerups: state.heldPowerups + 1, isPowerupLoaded: true });
    return this.hitsOf(() => this.do({ type: 'aim', degrees }, { type: 'fire' }));
  }

  /** Sets an atom of a body's element down on it, whatever is in the way, and gives the hit. */
  strike(body, { element = body.element, shields = [], isWild = false, banks = 0 } = {}) {
    const { state } = this;
    const atom = element && { element, shields, isWild };
    const shot = newShot(state, atom, { x: body.x, y: body.y + 8 }, 0, -25, state.nextId);
    return this.hitsOf(() => state.shots.push({ ...shot, banks }))[0];
  }

  seen(type) {
    return this.events.filter((event) => event.type === type);
  }
}

/** How many a hit took, and how many fell. */
export const countsOf = (hit) => (hit ? [hit.caught.length, hit.fallen.length] : 'no hit');

/** A level as the `design` setting. */
export const designText = (level) => writeDesign(levelSchema.parse(level));
