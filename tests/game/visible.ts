// A game's state in the terms that players see: scores, counts and positions. How a state is laid out may change,
// and then so do these functions, but what they give for a released recording may not.

const place = ({ x, y }) => [Math.round(x * 100), Math.round(y * 100)];
const values = (cards) => cards.map(({ value }) => value);

const VISIBLE = {
  kuvid: (state) => ({
    ending: state.ending,
    catches: Object.values(state.catches),
    atoms: Object.keys(state.bare).map(
      (element) => state.bare[element].length + state.shielded[element].length,
    ),
    powerups: Object.values(state.heldPowerups),
    shields: Object.values(state.shields),
    loaded: state.load?.element,
    shooter: [...place(state.shooter), state.shooter.barrel, state.shooter.health],
    sky: [state.molecules, state.blockers, state.powerups, state.shots].map((bodies) =>
      bodies.map((body) => [body.element, ...place(body)]),
    ),
  }),
  outbreak: (state) => ({
    ending: state.ending,
    counts: [state.wave, state.infection, state.multiplier, state.heldPowerups, state.blender],
    charges: Object.values(state.charges),
    upgrades: state.upgrades,
    loaded: [state.loaded.element, state.next.element],
    shooter: [Math.round(state.shooter.x * 100), state.shooter.aim],
    sky: [state.molecules, state.blockers, state.powerups, state.shots].map((bodies) => bodies.map(place)),
    boss: state.boss?.parts.map((part) => [part.hits, part.armour, ...place(part)]),
  }),
  recoil: (state) => ({
    ship: [...place(state.ship), state.ship.health],
    multiplier: state.multiplier,
    kills: Object.values(state.kills).filter(Boolean),
    enemies: state.enemies.map((enemy) => [enemy.kind, ...place(enemy)]),
    shots: state.shots.map(place),
  }),
  boxes: (state) => ({
    winner: state.ending?.winner,
    players: state.players.map(({ money, kills, deaths, spawned, isOut, cursor }) => [
      money,
      kills,
      deaths,
      spawned,
      isOut,
      ...place(cursor),
    ]),
    bases: state.bases.map(({ seat, health }) => [seat, health]),
    boxes: state.boxes.map((box) => [box.seat, box.kind, box.health, ...place(box)]),
  }),
  island: (state) => ({
    winner: state.ending?.winner,
    hands: state.players.map(({ hand }) => values(hand)),
    towns: state.towns.map(({ owner, cards }) => [owner, values(cards)]),
    carriers: state.carriers.map(({ owner, cards, from, to, along }) => [
      owner,
      values(cards),
      from,
      to,
      along,
    ]),
  }),
  banana: (state) => ({
    board: state.board.map(({ colour, isSpecial }) => [colour, isSpecial]),
    tally: ['swaps', 'lines', 'combos', 'doubles', 'wipes', 'specials'].map((source) => state.tally[source]),
    specialsLeft: state.specialsLeft,
  }),
};

export function visibleEnd({ game, state, ticks }) {
  return { ticks, score: game.score(state), isOver: game.isOver(state), ...VISIBLE[game.id]?.(state) };
}
