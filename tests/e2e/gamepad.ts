// prettier-ignore
const BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'L3', 'R3', 'Up', 'Down', 'Left', 'Right'];

/** Opens a page with simulated gamepads. `set` holds just the named buttons, with the sticks at `axes`. */
export async function plugIn(page, count, address) {
  await page.addInitScript((length) => {
    window.pads = Array.from({ length }, (_, index) => ({ index, buttons: [], axes: [0, 0, 0, 0] }));
    navigator.getGamepads = () => window.pads;
  }, count);
  await page.goto(address);
  return Array.from({ length: count }, (_, index) => {
    const set = ({ axes = [0, 0, 0, 0], ...held }) =>
      page.evaluate(
        async (pad) => {
          window.pads[pad.index] = pad;
          for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
        },
        { index, axes, buttons: BUTTONS.map((name) => ({ pressed: Boolean(held[name]) })) },
      );
    // For one frame, so that a slow machine does not make it repeat.
    const press = (name) =>
      page.evaluate(
        async ([at, button]) => {
          for (const pressed of [true, false, false]) {
            window.pads[at].buttons[button] = { pressed };
            await new Promise(requestAnimationFrame);
          }
        },
        [index, BUTTONS.indexOf(name)],
      );
    return { set, press };
  });
}
