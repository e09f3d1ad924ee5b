const headers = (source, values) => ({
  source,
  headers: Object.entries(values).map(([key, value]) => ({ key, value })),
});

// The build sets this to a hash of the source, so that instances which are built apart serve the same files.
const release = process.env.RELEASE_ID ?? 'development';

/** @type {import('next').NextConfig} */
const config = {
  output: 'standalone',
  // Pages know their release, and tell the service worker.
  generateBuildId: () => release,
  env: { RELEASE_ID: release },
  outputFileTracingRoot: import.meta.dirname,
  serverExternalPackages: ['libsql'],
  agentRules: false,
  devIndicators: false,
  poweredByHeader: false,
  // Puts titles and pictures in <head> for every client, since any chat app may fetch a link.
  htmlLimitedBots: /./,
  // `npm run typecheck` does this, so that a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  experimental: { agentUpgrade: false },

  // Pages get their content security policy from proxy.ts.
  headers: async () => [
    headers('/:path*', {
      'X-Content-Type-Options': 'nosniff',
      'X-Frame-Options': 'DENY',
      'Referrer-Policy': 'same-origin',
      'Permissions-Policy': 'camera=(), microphone=(), geolocation=()',
    }),
    headers('/api/:path*', { 'Cache-Control': 'no-store, no-transform' }),
  ],
};

export default config;
