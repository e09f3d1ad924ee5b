import { nextBetween, nextFloat, nextIndex, type Random, shuffled } from '../../engine/random';
import { ELEMENTS, type Element } from '../../elements/elements';
import { type Formation, type FormationId, FORMATIONS } from './formations';
import { isBossWave } from '../course';
import { FIELD, LAST_WAVE, seconds, WAVES_IN_ACT } from '../measures';
import type { Arrival, Falling, State } from './state';

/** Formations enter for this long, and the wave lasts until they are dealt with. */
const ARRIVING_TICKS = seconds(24);
/** Things keep this far from the walls. */
const MARGIN = 45;

const beyondTheCure = (wave: number): number => Math.max(0, wave - LAST_WAVE);

const baseSpeedOf = (wave: number): number => 1.28 + 0.09 * wave;

/** Field units a tick. */
export function fallSpeedOf({ wave, tuning, config }: State): number {
  return ((baseSpeedOf(wave) + 0.7 * beyondTheCure(wave)) * tuning.fallSpeed * config.pace) / 10_000;
}

/** The shots a second that the wave's formations ask for. */
function demandOf({ wave, tuning, config }: State): number {
  return ((0.47 + 0.152 * wave) * tuning.density * config.pace) / 10_000;
}

/** The elements of a wave: two at first, and all four from the second act. */
export function elementsOf({ wave, tuning }: State, random: Random): Element[] {
  const count = Math.min(tuning.elements, wave === 1 ? 2 : wave <= WAVES_IN_ACT ? 3 : 4);
  return shuffled(random, ELEMENTS).slice(0, count);
}

export function swayOf({ tuning }: State, { sway, halfWidth }: Formation): number {
  return Math.min(sway + tuning.wind, FIELD.width / 2 - MARGIN - halfWidth);
}

/** Places a formation as near as it fits to an x, or anywhere. */
export function placeFormation(
  state: State,
  formation: FormationId,
  elements: Element[],
  at: number,
  near?: number,
): Falling {
  const random = state.waveRandom;
  const edge = MARGIN + FORMATIONS[formation].halfWidth + swayOf(state, FORMATIONS[formation]);
  const x = Math.max(
    edge,
    Math.min(FIELD.width - edge, near ?? nextBetween(random, edge, FIELD.width - edge)),
  );
  return {
    kind: 'formation',
    at,
    x,
    formation,
    elements: shuffled(random, elements),
    isMirrored: nextFloat(random) < 0.5,
  };
}

function planFormations(state: State): Arrival[] {
  const { wave, waveRandom: random, tuning } = state;
  const elements = elementsOf(state, random);
  const level = tuning.onlyClusters ? Math.max(wave, 5) : wave;
  const fitting = (Object.keys(FORMATIONS) as FormationId[]).filter((id) => {
    const { waves, members, shots } = FORMATIONS[id];
    return level >= waves[0] && level <= waves[1] && (!tuning.onlyClusters || shots < members.length);
  });
  const arrivals: Arrival[] = [];
  // Dealt from a deck, so that a wave has variety. A formation that is new in this wave comes first.
  let deck = shuffled(random, fitting).sort(
    (a, b) => Number(FORMATIONS[b].waves[0] === wave) - Number(FORMATIONS[a].waves[0] === wave),
  );
  for (let at = 0; at < ARRIVING_TICKS;) {
    const [id = 'single', ...rest] = deck;
    deck = rest.length > 0 ? rest : shuffled(random, fitting);
    arrivals.push(placeFormation(state, id, elements, at));
    const { shots, height } = FORMATIONS[id];
    // The next waits until this one is clear of the top, at the wave's own speed so that upgrades change no sky.
    at += Math.max(seconds(shots / demandOf(state)), Math.round(height / baseSpeedOf(wave) / 2));
  }
  return arrivals;
}

function planSingles(
  state: State,
  kind: 'blocker' | 'powerup',
  from: number,
  gap: number,
  until: number,
): Arrival[] {
  const arrivals: Arrival[] = [];
  for (let at = from; at < until; at += Math.round((gap * 100) / state.tuning.hazards))
    arrivals.push({
      kind,
      at: at + nextIndex(state.waveRandom, 40),
      x: nextBetween(state.waveRandom, 2 * MARGIN, FIELD.width - 2 * MARGIN),
    });
  return arrivals;
}

/** All that falls in a wave, in order, but for what a boss drops. */
export function planWave(state: State): Arrival[] {
  const { wave } = state;
  if (isBossWave(wave)) return planSingles(state, 'powerup', seconds(1), seconds(4.5), seconds(160));
  const hazards =
    wave === 1
      ? []
      : [
          ...planSingles(state, 'powerup', seconds(1), seconds(8), seconds(20)),
          ...planSingles(state, 'blocker', seconds(6), seconds(Math.max(4, 8 - 0.3 * wave)), seconds(21)),
        ];
  return [...planFormations(state), ...hazards].sort((a, b) => a.at - b.at);
}
