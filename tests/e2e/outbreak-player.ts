// Plays Outbreak from what is on the screen, which it reads from the SVG stage, and with real input alone.
import { button } from './player';

/** Places are in the window's pixels, lowest first. */
export function look(page) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const field = document.querySelector('[data-stage]').getBoundingClientRect();
    const all = (art) => [...document.querySelectorAll(`[data-stage] use[href^="#${art}"]`)];
    const places = (uses) =>
      uses
        .map((each) => each.getScreenCTM())
        .map(({ e, f }) => ({ x: e, y: f }))
        .filter(({ y }) => y > field.top + 10 && y < field.top + 0.84 * field.height)
        .sort((a, b) => b.y - a.y);
    const barrel = all('kuvid-barrel')[0].getScreenCTM();
    const hull = all('kuvid-hull')[0].getScreenCTM();
    const loaded = /Loaded: (\w+)/
      .exec(document.querySelector('[data-action=switch]').textContent)[1]
      .toLowerCase();
    const weakPoints = all(`outbreak-ball-${loaded}`).filter(
      (each) => each.getAttribute('transform') === 'scale(0.5)',
    );
    return {
      field: field.toJSON(),
      gun: { x: hull.e, y: hull.f, degrees: (Math.atan2(barrel.b, barrel.a) * 180) / Math.PI },
      loaded,
      matches: [...places(all('outbreak-aura')), ...places(weakPoints)],
      hardTargets: places(all('outbreak-anchor')),
      crystals: loaded === 'powerup' ? [] : places(all('outbreak-powerup')),
      isOnTarget: all('outbreak-sight').length > 0,
      isChoosing: document.querySelector('[data-action=pick-0]') !== null,
      isOver: document.querySelector('[role=dialog]') !== null,
    };
  });
}

export const degreesTo = ({ gun }, { x, y }) => (Math.atan2(x - gun.x, gun.y - y) * 180) / Math.PI;

/** A few matches to try: a stem first, and then those that hang lowest. */
const targetsIn = ({ matches }) => [...new Set([...matches.slice(-1), ...matches.slice(0, 3)])];

/** Takes turns until the wave is over. */
export async function playWave(page, takeTurn) {
  for (let seen = await look(page); !seen.isChoosing && !seen.isOver; seen = await look(page))
    await takeTurn(seen);
}

/** A turn with one finger, which does one thing at a time. */
export async function oneThumb(page) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, point = undefined) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: point ? [point] : [] });
  const tap = (point) => touch('touchStart', point).then(() => touch('touchEnd'));
  const press = async (name) => {
    const { x, y, width, height } = await button(page, name).boundingBox();
    await tap({ x: x + width / 2, y: y + height / 2 });
  };
  return async ({ field, gun, loaded, matches, hardTargets, crystals: [crystal] }) => {
    const rail = (x) => tap({ x, y: field.bottom + 22 });
    if (crystal?.y > field.top + field.height / 2 && Math.abs(crystal.x - gun.x) > 20) await rail(crystal.x);
    const hasPowerup = await button(page, /^Powerup: [1-9]/).isVisible();
    if (hasPowerup && hardTargets.length > 0 !== (loaded === 'powerup')) return press(/^Powerup/);
    const targets = loaded === 'powerup' ? hardTargets.slice(0, 1) : targetsIn({ matches });
    for (const [index, target] of targets.entries()) {
      await touch(index === 0 ? 'touchStart' : 'touchMove', target);
      if ((await look(page)).isOnTarget) break;
    }
    if (targets.length > 0) await touch('touchEnd');
    await page.waitForTimeout(550);
  };
}
