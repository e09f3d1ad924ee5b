/** Runs in a page, and looks at its top dialog if it has one: controls that are cut off or covered, and text that overlaps or is tiny. */
export function screenFaults() {
  const scope = [...document.querySelectorAll('[role=dialog]')].at(-1) ?? document.body;
  const isShown = (each) =>
    each.checkVisibility({ visibilityProperty: true }) &&
    !each.closest('.sr-only, svg, [aria-label="A preview"], .stage-float');
  const nameOf = (each) => (each.ariaLabel || each.textContent || each.name || each.tagName).slice(0, 30);
  const faults = [];

  /** What is left of a box inside all that clip it. */
  function clipped(box, element) {
    let { left, top, right, bottom } = box;
    for (let each = element; each && each !== scope.parentElement; each = each.parentElement) {
      const style = getComputedStyle(each);
      if (style.opacity === '0') return undefined;
      if (style.overflow === 'visible' || style.display === 'contents') continue;
      const clip = each.getBoundingClientRect();
      [left, top] = [Math.max(left, clip.left), Math.max(top, clip.top)];
      [right, bottom] = [Math.min(right, clip.right), Math.min(bottom, clip.bottom)];
    }
    return right - left > 1 && bottom - top > 1 ? { left, top, right, bottom } : undefined;
  }

  const lines = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    if (!data.trim() || !isShown(parent)) continue;
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    const size = parseFloat(getComputedStyle(parent).fontSize);
    const control = parent.closest('button, .button, .option')?.getBoundingClientRect();
    for (const whole of range.getClientRects()) {
      // A line's box is taller than its letters.
      const slack = (whole.height - 0.72 * size) / 2;
      const box = clipped(
        new DOMRect(whole.x, whole.y + slack, whole.width, whole.height - 2 * slack),
        parent,
      );
      if (!box) continue;
      if (size < 11) faults.push(`“${data}” is ${size} px`);
      if (box.left < -1 || box.right > innerWidth + 1) faults.push(`“${data}” leaves the window`);
      if (
        control &&
        Math.max(control.left - box.left, box.right - control.right, box.bottom - control.bottom) > 1
      )
        faults.push(`“${data}” leaves its button`);
      lines.push({
        data,
        box,
        node: walker.currentNode,
        isStuck: Boolean(parent.closest('.sticky, .dialog-buttons')),
      });
    }
  }
  const overlap = (a, b) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
  // The page scrolls away under a bar that sticks to the window.
  for (const [index, one] of lines.entries())
    for (const other of lines.slice(index + 1))
      if (one.node !== other.node && one.isStuck === other.isStuck && overlap(one.box, other.box))
        faults.push(`“${one.data}” overlaps “${other.data}”`);

  const inView = ({ left, top, right, bottom }) =>
    Math.min(left, top, innerWidth - right, innerHeight - bottom) > -1;
  const isClear = (control) => {
    const box = control.getClientRects()[0];
    const places = [
      [0.5, 0.5],
      [0.2, 0.15],
      [0.8, 0.15],
      [0.2, 0.85],
      [0.8, 0.85],
    ];
    const hits = places.map(([x, y]) =>
      document.elementFromPoint(box.x + x * box.width, box.y + y * box.height),
    );
    return inView(box) && hits.every((hit) => control.contains(hit));
  };
  for (const control of scope.querySelectorAll('a, button, input, select, summary')) {
    if (!isShown(control) || getComputedStyle(control).pointerEvents === 'none' || isClear(control)) continue;
    // A page may be scrolled, and so may a dialog, but not for its main button.
    const places = control.matches('[role=dialog] .button-primary[data-first]') ? [] : ['center', 'start'];
    if (!places.some((block) => (control.scrollIntoView({ block, behavior: 'instant' }), isClear(control))))
      faults.push(`${nameOf(control)} is cut off or covered`);
  }
  for (const scroller of [document.documentElement, scope]) scroller.scrollTop = 0;
  if (document.documentElement.scrollWidth > innerWidth) faults.push('the page is too wide');
  return [...new Set(faults)];
}
