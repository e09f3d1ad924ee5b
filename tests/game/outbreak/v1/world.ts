import { rulesOf } from '@/game/engine/versions';
import { bareAtom } from '@/game/outbreak/atoms';
import { outbreak as newest } from '@/game/outbreak/definition';
import { newDrop, newMolecule } from '@/game/outbreak/sky';
import { enter } from '@/game/outbreak/v1/arrivals';
import { beginWave, gainUpgrade } from '@/game/outbreak/v1/run';

export const outbreak = rulesOf(newest, 1);

/** A game to arrange by hand. The shooter stands at x = 375, and its gun turns about y = 930. */
export class World {
  events = [];
  state;

  /** With no `wave`, the sky is empty and the wave never ends. */
  constructor({ upgrades = [], wave = undefined, seed = 1, ...changes } = {}) {
    this.state = outbreak.create(outbreak.config.parse(changes), seed);
    for (const id of upgrades) gainUpgrade(this.state, id);
    if (wave) beginWave(this.state, wave);
    else this.state.arrivals = [{ kind: 'powerup', at: Infinity, x: 0 }];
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

  molecule(element, x, y, speed = 0) {
    const molecule = newMolecule(this.state, element, x, y, speed);
    this.state.molecules.push(molecule);
    return molecule;
  }

  drop(kind, x, y, speed = 0) {
    const drop = newDrop(this.state, x, y, speed);
    this.state[`${kind}s`].push(drop);
    return drop;
  }

  /** A formation that hangs still, with its lowest row at y = 400. */
  cluster(formation, elements, x = 375) {
    enter(this.state, { kind: 'formation', formation, elements, isMirrored: false, at: 0, x, y: 400 });
    for (const molecule of this.state.molecules) Object.assign(molecule, { speed: 0, sway: 0 });
    return this;
  }

  /** Fires an atom or, with null, a powerup, and waits until all its shots are spent. It gives their hits. */
  shoot(element, degrees = 0, { shields = [], isWild = false } = {}) {
    const { state } = this.until(({ tick, shooter }) => tick >= shooter.readyAt);
    const before = this.events.length;
    if (element) state.loaded = { ...bareAtom(element), shields, isWild };
    else Object.assign(state, { heldPowerups: state.heldPowerups + 1, isPowerupLoaded: true });
    this.do({ type: 'aim', degrees }, { type: 'fire' }).until(({ shots }) => shots.length === 0);
    return this.events.slice(before).filter(({ type }) => type === 'hit');
  }

  /** Takes some lone molecules in a row, low in the sky, and gives the points for each. */
  catch(count, options = undefined) {
    return Array.from({ length: count }, () => {
      this.molecule('alpha', 375, 600);
      return this.shoot('alpha', 0, options)[0].points;
    });
  }

  /** At 45° a shot meets the right wall at y = 555, so it then passes through 550, 355. */
  bank(element = 'alpha') {
    this.molecule(element, 550, 355);
    return this.shoot(element, 45);
  }

  land(count) {
    for (let index = 0; index < count; index++) this.molecule('beta', 100, 949, 2);
    return this.do();
  }

  seen(type) {
    return this.events.filter((event) => event.type === type);
  }
}
