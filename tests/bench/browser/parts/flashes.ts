import sharp from 'sharp';

/** The picture is read as a grid of cells, and searched through a window a third as wide and high. */
const GRID = { width: 48, height: 27 };
const WINDOW = { width: 16, height: 9 };

/** Each cell's relative luminance. */
async function luminanceOf(jpeg) {
  const pixels = await sharp(jpeg)
    .resize({ ...GRID, fit: 'fill' })
    .removeAlpha()
    .raw()
    .toBuffer();
  const linear = (at) => (pixels[at] / 255) ** 2.2;
  return Array.from(
    { length: pixels.length / 3 },
    (_, cell) => 0.2126 * linear(3 * cell) + 0.7152 * linear(3 * cell + 1) + 0.0722 * linear(3 * cell + 2),
  );
}

/**
 * Films a page, and gives the most flashes in any second. As in WCAG 2.3.1, a flash is a rise and a fall of a tenth in
 * luminance, over a quarter of a region that is a third of the screen each way.
 */
export async function mostFlashes(page, seconds) {
  const camera = await page.context().newCDPSession(page);
  const shots = [];
  camera.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
    shots.push({ at: metadata.timestamp, jpeg: Buffer.from(data, 'base64') });
    camera.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await camera.send('Page.startScreencast', { maxWidth: 320, format: 'jpeg' });
  await page.waitForTimeout(seconds * 1000);
  await camera.send('Page.stopScreencast');
  const frames = await Promise.all(
    shots.map(async ({ at, jpeg }) => ({ at, cells: await luminanceOf(jpeg) })),
  );

  let most = 0;
  for (let top = 0; top + WINDOW.height <= GRID.height; top += 3)
    for (let left = 0; left + WINDOW.width <= GRID.width; left += 4) {
      const inside = Array.from(
        { length: WINDOW.width * WINDOW.height },
        (_, index) => (top + Math.floor(index / WINDOW.width)) * GRID.width + left + (index % WINDOW.width),
      );
      const turns = [];
      let way = 1;
      // Each cell's darkest since the last fall, or its brightest since the last rise.
      let extremes = inside.map((cell) => frames[0].cells[cell]);
      for (const { at, cells } of frames) {
        const now = inside.map((cell) => cells[cell]);
        extremes = extremes.map((each, index) => way * Math.min(way * each, way * now[index]));
        if (now.filter((each, index) => way * (each - extremes[index]) >= 0.1).length < inside.length / 4)
          continue;
        turns.push(at);
        [way, extremes] = [-way, now];
      }
      for (const from of turns)
        most = Math.max(most, Math.ceil(turns.filter((at) => at >= from && at < from + 1).length / 2));
    }
  return most;
}
