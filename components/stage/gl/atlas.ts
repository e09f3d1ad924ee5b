import { CanvasTexture, LinearFilter, ShaderMaterial } from 'three';
import { clamp } from '@/game/engine/math';
import { type Sheet, type SpriteArt, SPRITE_BOX } from '../sprite-art';

const WIDTH = 2048;
const GUTTER = 2;

export interface Cell {
  u0: number;
  v0: number;
  u1: number;
  v1: number;
}

export interface Atlas {
  cells: Map<SpriteArt, Cell>;
  material: ShaderMaterial;
  dispose(): void;
}

const vertexShader = `
  attribute vec2 corner;
  attribute vec4 tint;
  varying vec2 vUv;
  varying vec4 vTint;
  void main() {
    vUv = uv;
    vTint = vec4(tint.rgb * tint.a, tint.a);
    gl_Position = projectionMatrix * modelViewMatrix * vec4(corner.x, -corner.y, 0.0, 1.0);
  }`;

const fragmentShader = `
  uniform sampler2D map;
  varying vec2 vUv;
  varying vec4 vTint;
  void main() {
    gl_FragColor = texture2D(map, vUv) * vTint;
  }`;

interface Place {
  sprite: SpriteArt;
  x: number;
  y: number;
  side: number;
}

/** Lays the sprites out in rows, largest first. */
function pack(sprites: readonly SpriteArt[], density: number): { places: Place[]; height: number } {
  let x = 0;
  let y = 0;
  let height = 0;
  const places = sprites
    .toSorted((a, b) => b.size - a.size)
    .map((sprite) => {
      const side = clamp(Math.ceil(sprite.size * density), 32, 640);
      if (x + side > WIDTH) [x, y] = [0, height];
      const place = { sprite, x, y, side };
      x += side + GUTTER;
      height = Math.max(height, y + side + GUTTER);
      return place;
    });
  return { places, height };
}

/** Rasterises the art that `ArtSheet` has put in the page, at `density` pixels for a sprite of size 1. */
export async function buildAtlas(sheet: Sheet, density: number): Promise<Atlas> {
  const { places, height } = pack(sheet.sprites, density);
  const boxes = places.map(
    ({ sprite, x, y, side }) =>
      `<svg x="${x}" y="${y}" width="${side}" height="${side}" viewBox="${SPRITE_BOX}"><use href="#${sprite.id}"/></svg>`,
  );
  const art = document.getElementById(sheet.id)?.outerHTML;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" color="#fff">${art}${boxes.join('')}</svg>`,
  )}`;
  await image.decode();

  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height });
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  const map = new CanvasTexture(canvas);
  Object.assign(map, {
    generateMipmaps: false,
    minFilter: LinearFilter,
    flipY: false,
    premultiplyAlpha: true,
  });
  const material = new ShaderMaterial({
    uniforms: { map: { value: map } },
    vertexShader,
    fragmentShader,
    transparent: true,
    premultipliedAlpha: true,
    depthTest: false,
  });
  const cellOf = ({ x, y, side }: Place): Cell => ({
    u0: x / WIDTH,
    v0: y / height,
    u1: (x + side) / WIDTH,
    v1: (y + side) / height,
  });
  return {
    cells: new Map(places.map((place) => [place.sprite, cellOf(place)])),
    material,
    dispose() {
      map.dispose();
      material.dispose();
    },
  };
}
