// The build sets this to a hash of the source, so that instances which are built apart serve the same files.
const release = process.env.RELEASE_ID ?? 'development';

/** @type {import('next').NextConfig} */
const config = {
  output: 'standalone',
  // Pages know their release, and tell the service worker.
  generateBuildId: () => release,
  env: { RELEASE_ID: release },
  outputFileTracingRoot: import.meta.dirname,
  // The server draws challenges' pictures with this part of Next, which no page imports.
  outputFileTracingIncludes: {
    '/': ['node_modules/next/{og.js,dist/server/og/*.js,dist/compiled/@vercel/og/**}'],
  },
  agentRules: false,
  devIndicators: false,
  poweredByHeader: false,
  // Puts titles and pictures in <head> for every client, since any chat app may fetch a link.
  htmlLimitedBots: /./,
  // `npm run typecheck` does this, so that a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  experimental: { agentUpgrade: false },
};

export default config;
