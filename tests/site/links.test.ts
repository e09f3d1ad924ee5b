import { expect, test } from 'vitest';
import { finished, sharedSite } from '../server/shared-site';
import { Visitor } from '../server/visitor';

const site = sharedSite();
const guest = () => new Visitor(site);
const codeOf = async (maker, body) => (await maker.send('POST', '/api/challenges', body)).body.code;
const upload = (player, recording) => player.send('POST', '/api/runs', { recording });

test.each(['<b>"Zoë" & co</b>', '山田 🙂'])(
  'the name %s stays text in the page and its title, and the link has a picture',
  async (name) => {
    const recording = finished(6);
    const code = await codeOf(guest(), { recording, name });
    const page = await (await fetch(site.url + `/challenge/${code}%29.`)).text();
    const escaped = name
      .replaceAll('&', '&amp;')
      .replaceAll('<', '&lt;')
      .replaceAll('>', '&gt;')
      .replaceAll('"', '&quot;');
    expect(page).toContain(`<title>${escaped} scored ${recording.score.toFixed(2)} in KuVid</title>`);
    expect(page).not.toContain('<b>');
    const card = await fetch(site.url + /og:image" content="https?:\/\/[^/]+([^"]+)/.exec(page)[1]);
    expect([card.status, Buffer.from(await card.arrayBuffer()).toString('latin1', 1, 4)]).toEqual([
      200,
      'PNG',
    ]);
  },
);

test('a wrong or cut-off code gets a clear page', async () => {
  const code = await codeOf(guest(), { recording: finished(7) });
  expect(await (await fetch(site.url + `/challenge/${code.slice(0, 5)}`)).text()).toContain(
    'It may be cut short',
  );
});

test('links unfurl with a title and a picture, and markup in a name stays text', async () => {
  const recording = finished(4);
  const { body } = await upload(await new Visitor(site).signUp('"><img src=x onerror=alert(1)>'), recording);
  const tag = (html, name) =>
    new RegExp(`<meta property="og:${name}" content="([^"]*)"`).exec(html.split('</head>')[0])[1];
  const replay = await guest().get(`/replay/${body.id}`);
  expect(tag(replay, 'title')).toBe(
    `&quot;&gt;&lt;img src=x onerror=alert(1)&gt; scored ${recording.score.toFixed(2)} in KuVid`,
  );
  expect(replay).not.toContain('<img src=x');
  const config = await guest().get('/build/kuvid?seconds=120&pace=200&seed=7');
  expect(tag(config, 'title')).toBe('KuVid: Sprint game, seed 7');
  for (const html of [replay, config]) {
    expect((await fetch(tag(html, 'image'))).headers.get('content-type')).toBe('image/jpeg');
  }
});
