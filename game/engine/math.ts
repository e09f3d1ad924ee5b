export interface Point {
  x: number;
  y: number;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

export function sumOf<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + measure(item), 0);
}

export function distance(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** The sine of an angle in degrees, by arithmetic alone, so that every engine gives the same bits. */
export function sin(degrees: number): number {
  let folded = degrees - 360 * Math.round(degrees / 360);
  if (folded > 90) folded = 180 - folded;
  if (folded < -90) folded = -180 - folded;
  if (Math.abs(folded) === 90) return folded / 90;
  const radians = (folded * Math.PI) / 180;
  let series = 1;
  for (let power = 19; power > 1; power -= 2)
    series = 1 - (series * radians * radians) / (power * (power - 1));
  return radians * series;
}

export function cos(degrees: number): number {
  return sin(90 - degrees);
}

/** The degrees clockwise from straight up of a way that leads upward, to within 0.01°, by arithmetic alone. */
export function degreesToward(right: number, up: number): number {
  const isSteep = Math.abs(right) <= up;
  const slope = isSteep ? right / up : up / right;
  const square = slope * slope;
  const degrees =
    slope * (57.288 + square * (-18.925 + square * (10.321 + square * (-4.878 + square * 1.194))));
  return isSteep ? degrees : 90 * Math.sign(right) - degrees;
}

/** 12345 gives "12,345", whatever the locale. */
export function withCommas(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ',');
}
