// Runs Next's command line with its telemetry off.
process.env.NEXT_TELEMETRY_DISABLED = '1';
await import('next/dist/bin/next');
