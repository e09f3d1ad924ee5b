import axe from 'axe-core';

const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

export const SCREENS = { 'upright phone': phone(390, 844), 'phone on its side': phone(844, 390) };

/** Real touches, any number at once. */
export async function fingers(page) {
  const screen = await page.context().newCDPSession(page);
  const held = new Map();
  const down = async (target) => {
    const { x, y, width, height } = await target.boundingBox();
    const id = Math.max(0, ...[...held.values()].map((point) => point.id)) + 1;
    held.set(String(target), { id, x: x + width / 2, y: y + height / 2 });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [...held.values()] });
  };
  const up = async (target) => {
    await screen.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [held.get(String(target))],
    });
    held.delete(String(target));
  };
  return { down, up, tap: (target) => down(target).then(() => up(target)) };
}

/** On a play screen: buttons under 44 px, and buttons or fields that leave the window or overlap. */
export function layoutFaults(page) {
  return page.evaluate(() => {
    const parts = [
      ...document.querySelectorAll('main :is(button, a, input, [data-stage]):not([data-stage] *)'),
    ]
      .filter((each) => each.offsetParent)
      .map((each) => ({
        each,
        name: each.ariaLabel ?? (each.dataset.stage ? 'field' : each.textContent),
        box: each.getBoundingClientRect(),
      }));
    const overlap = (a, b) =>
      Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
    const faults = parts.flatMap(({ each, name, box }, index) => [
      Math.min(each.offsetWidth, each.offsetHeight) < 44 && `${name} is small`,
      Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < -1 &&
        `${name} is out of view`,
      ...parts.slice(index + 1).map((other) => overlap(box, other.box) && `${name} overlaps ${other.name}`),
    ]);
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [...faults, (scrollWidth > innerWidth || scrollHeight > innerHeight) && 'the page scrolls'].filter(
      Boolean,
    );
  });
}

export async function accessFaults(page) {
  if (!(await page.evaluate('Boolean(window.axe)'))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const passing = document
      .getAnimations()
      .filter(({ effect }) => effect.getComputedTiming().endTime < Infinity);
    await Promise.allSettled(passing.map(({ finished }) => finished));
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    const wide = document.documentElement.scrollWidth > document.documentElement.clientWidth;
    return [
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ...(wide ? ['the page is too wide'] : []),
    ];
  });
}
