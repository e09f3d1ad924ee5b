// The scene that every renderer draws.
export const FIELD = { width: 1280, height: 720 };
export const SIZE = 12;

export function swarm(count) {
  return Array.from({ length: count }, (_, index) => ({
    x: (index * 97.3) % FIELD.width,
    y: (index * 61.7) % FIELD.height,
    dx: 120 * Math.cos(index),
    dy: 120 * Math.sin(index),
  }));
}

export function move(bodies, seconds) {
  for (const body of bodies) {
    body.x += body.dx * seconds;
    body.y += body.dy * seconds;
    if (body.dx < 0 ? body.x < 0 : body.x > FIELD.width) body.dx = -body.dx;
    if (body.dy < 0 ? body.y < 0 : body.y > FIELD.height) body.dy = -body.dy;
  }
}

/** The sprite, at the size that our atlas gives it. */
export function picture() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 32, height: 32 });
  const pen = Object.assign(canvas.getContext('2d'), { fillStyle: 'teal' });
  pen.arc(16, 16, 16, 0, 2 * Math.PI);
  pen.fill();
  return canvas;
}
