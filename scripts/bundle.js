/** esbuild's options for the server: the `kuvid` command, and its worker threads. */
export const serverBundle = (outdir, mode) => ({
  entryPoints: ['lib/server/command/kuvid.ts', 'lib/server/replay/worker.ts'],
  entryNames: '[name]',
  outdir,
  bundle: true,
  platform: 'node',
  format: 'esm',
  splitting: true,
  define: { 'process.env.NODE_ENV': JSON.stringify(mode) },
  external: ['next', 'libsql', 'pg-native'],
  // CommonJS packages in the bundle need `require` for Node's own modules.
  banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
});
