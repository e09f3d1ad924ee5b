import type { PadControl } from './actions';

const FOCUSABLE =
  ':is(a[href], button, input, select, summary, [tabindex="0"]):not(:disabled, [data-radix-focus-guard])';
const WAYS: Record<string, [x: number, y: number]> = { '←': [-1, 0], '→': [1, 0], '↑': [0, -1], '↓': [0, 1] };

function choices(): HTMLElement[] {
  const scope = [...document.querySelectorAll('[role=dialog]')].at(-1) ?? document;
  return [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (each) => each.getClientRects().length > 0,
  );
}

/** The nearest choice that lies wholly in a direction. Being out of line counts against one heavily. */
function neighbour(from: HTMLElement, [x, y]: [number, number]): HTMLElement | undefined {
  const a = from.getBoundingClientRect();
  const costs = choices().flatMap((each) => {
    const b = each.getBoundingClientRect();
    const ahead = x
      ? x > 0
        ? b.left - a.right
        : a.left - b.right
      : y > 0
        ? b.top - a.bottom
        : a.top - b.bottom;
    const aside = x
      ? Math.max(b.top - a.bottom, a.top - b.bottom)
      : Math.max(b.left - a.right, a.left - b.right);
    return each !== from && ahead > -4 ? [{ each, cost: ahead + (aside < 0 ? 0 : 40 + 3 * aside) }] : [];
  });
  return costs.sort((one, other) => one.cost - other.cost)[0]?.each;
}

function nudge(field: HTMLInputElement, steps: number): void {
  const step = field.type === 'range' ? Number(field.step || 1) : 1;
  // By the prototype's setter, or React would take the value for its own and ignore the event.
  Reflect.set(
    HTMLInputElement.prototype,
    'value',
    Math.max(0, (Number(field.value) || 0) + steps * step),
    field,
  );
  field.dispatchEvent(new Event('input', { bubbles: true }));
}

/**
 * Works the page with a gamepad: directions move the focus, A presses, B goes back, and the bumpers change a
 * number. Tells whether holding the control should repeat it.
 */
export function workMenu(control: PadControl): boolean {
  const all = choices();
  const focused = all.find((each) => each === document.activeElement);
  const field = focused instanceof HTMLInputElement ? focused : undefined;
  const way = WAYS[control.slice(-1)];

  if (control === 'B') {
    const escape = new KeyboardEvent('keydown', { key: 'Escape', bubbles: true, cancelable: true });
    (focused ?? document.body).dispatchEvent(escape);
  } else if (!focused) {
    (all.find((each) => each.matches('.button-primary')) ?? all[0])?.focus();
  } else if (control === 'A') {
    focused.click();
  } else if (field?.type === 'range' && way?.[0]) {
    nudge(field, way[0]);
  } else if (field && (field.type === 'range' || field.inputMode === 'numeric') && /^[LR]B$/.test(control)) {
    nudge(field, control === 'LB' ? -1 : 1);
  } else if (way) {
    const next = neighbour(focused, way);
    if (next) next.focus();
    else scrollBy(0, way[1] * 120);
  }
  return control !== 'A' && control !== 'B';
}
