// The heap and the GPU resources after one game and after ten, by "Play again" and by way of building mode in turn.
import { inBrowser } from './parts/browser';

const SHORT = {
  kuvid: 'seconds=60&difficulty=hard',
  recoil: 'seconds=30&headStart=100',
  boxes: 'mode=standard&killLimit=15',
  island: 'seconds=45',
  banana: 'seconds=20',
};

/** Runs in the page. Makes its time pass eight times as fast, and counts what its live WebGL contexts hold. */
const INSTRUMENTS = `{
  const [now, nextFrame] = [performance.now.bind(performance), requestAnimationFrame];
  performance.now = () => 8 * now();
  window.requestAnimationFrame = (call) => nextFrame((time) => call(8 * time));
  const [gl, held] = [WebGL2RenderingContext.prototype, new Map()];
  for (const kind of ['Buffer', 'Texture', 'Program', 'Shader', 'Framebuffer', 'Renderbuffer', 'VertexArray']) {
    for (const [verb, change] of [['create', 1], ['delete', -1]]) {
      const call = gl[verb + kind];
      gl[verb + kind] = function (...values) {
        held.set(this, (held.get(this) ?? 0) + change);
        return call.apply(this, values);
      };
    }
  }
  window.countResources = () => {
    for (const context of held.keys()) if (context.isContextLost()) held.delete(context);
    return [...held.values()].reduce((sum, count) => sum + count, 0);
  };
}`;

async function measure(page) {
  await page.waitForTimeout(2000);
  const resources = await page.evaluate('countResources()');
  const tools = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await tools.send('HeapProfiler.collectGarbage');
  const heap = (await tools.send('Runtime.getHeapUsage')).usedSize / 1e6;
  return { resources, heap, data: await dataSize(tools) };
}

/** The heap's JavaScript values. It leaves out compiled code, which grows as the engine optimises what runs often. */
async function dataSize(tools) {
  const chunks = [];
  tools.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await tools.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (!['code', 'native'].includes(types[0][nodes[at]])) bytes += nodes[at + fields.indexOf('self_size')];
  return bytes / 1e6;
}

await inBrowser(async (newPage) => {
  for (const [id, query] of Object.entries(SHORT)) {
    const page = await newPage();
    const click = (role, name) => page.getByRole(role, { name }).first().click();
    await page.addInitScript(INSTRUMENTS);
    await page.goto(`/build/${id}?${query}&seed=5`);
    const figures = [];
    for (let game = 1; game <= 10; game++) {
      if (game % 2 === 0) await click('button', 'Play again');
      else {
        if (game > 1) await click('link', 'Change game');
        await click('link', /^Play$/);
      }
      await page.getByRole('dialog', { name: 'Results' }).waitFor({ state: 'hidden' });
      if (id === 'boxes') await click('button', /^Start/);
      await page.keyboard.down('ArrowUp');
      await page.getByRole('dialog', { name: 'Results' }).waitFor({ timeout: 120_000 });
      await page.keyboard.up('ArrowUp');
      if (game === 1 || game === 10) figures.push(await measure(page));
    }
    const [first, last] = figures;
    const growth = (key) =>
      `${first[key].toFixed(1)} → ${last[key].toFixed(1)} MB (${(last[key] / first[key]).toFixed(2)} times)`;
    console.log(
      `${id}: heap ${growth('heap')}, without compiled code ${growth('data')}, ` +
        `GPU resources ${first.resources} → ${last.resources}`,
    );
    await page.close();
  }
});
