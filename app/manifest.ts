import type { MetadataRoute } from 'next';

export default function manifest(): MetadataRoute.Manifest {
  return {
    id: '/',
    name: 'KuVid',
    short_name: 'KuVid',
    description: 'Shoot atoms at falling molecules to collect a cure.',
    start_url: '/',
    display: 'standalone',
    background_color: '#070818',
    theme_color: '#070818',
    icons: (['any', 'maskable'] as const).flatMap((purpose) =>
      [192, 512].map((size) => ({
        src: `/icons/${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
  };
}
