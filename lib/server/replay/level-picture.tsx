// A published level's picture. Each job takes `{game, config}`, of a game that has a sketch for that config.
import { ImageResponse } from 'next/og.js';
import type { AnyConfig } from '@/game/engine/definition';
import type { Sketch } from '@/game/engine/sketch';
import { findGame } from '@/game/registry';
import { CARD_SIZE } from '@/lib/formats/challenges';

/** Of the sketch's longer side. */
const MARGIN = 0.1;

function sketchIn(json: string): Sketch {
  const { game, config } = JSON.parse(json) as { game: string; config: AnyConfig };
  return findGame(game)?.sketchOf?.(config) as Sketch;
}

function svgOf({ background, patches = [], lines, dots }: Sketch, width: number, height: number): string {
  const span = (axis: 'x' | 'y'): { middle: number; length: number } => {
    const [least, most] = [
      Math.min(...dots.map((dot) => dot[axis] - dot.radius)),
      Math.max(...dots.map((dot) => dot[axis] + dot.radius)),
    ];
    return { middle: (least + most) / 2, length: most - least };
  };
  const [across, down] = [span('x'), span('y')];
  const scale = (1 - 2 * MARGIN) * Math.min(width / across.length, height / down.length);
  const circle = ({ x, y, radius, colour }: Sketch['dots'][number]): string =>
    `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`;
  const gloss = ({ x, y, radius }: Sketch['dots'][number]): string =>
    circle({ x: x - 0.3 * radius, y: y - 0.35 * radius, radius: 0.28 * radius, colour: '#ffffff66' });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<rect width="${width}" height="${height}" fill="${background}"/>`,
    `<g transform="translate(${width / 2} ${height / 2}) scale(${scale}) translate(${-across.middle} ${-down.middle})">`,
    ...patches.map(circle),
    ...lines.map(
      ({ from, to, width: thickness, colour }) =>
        `<path d="M${from.x} ${from.y}L${to.x} ${to.y}" stroke="${colour}" stroke-width="${thickness}"/>`,
    ),
    ...dots.flatMap((dot) => [circle(dot), gloss(dot)]),
    '</g></svg>',
  ].join('');
}

/** For the gallery, as SVG. */
export const drawSketch = (json: string): string => svgOf(sketchIn(json), 400, 300);

/** For chat apps, as a PNG in base64. They show the title beside it. */
export async function drawLevelCard(json: string): Promise<string> {
  const svg = svgOf(sketchIn(json), CARD_SIZE.width, CARD_SIZE.height);
  const style = {
    display: 'flex',
    ...CARD_SIZE,
    backgroundImage: `url(data:image/svg+xml;base64,${btoa(svg)})`,
  };
  return Buffer.from(await new ImageResponse(<div style={style} />, CARD_SIZE).arrayBuffer()).toString(
    'base64',
  );
}
