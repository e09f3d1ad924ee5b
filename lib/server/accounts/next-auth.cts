// next-auth is CommonJS. Bundled into an ES module, each of these default imports would be the whole of its module.
export { default as NextAuth } from 'next-auth';
export { default as Credentials } from 'next-auth/providers/credentials';
export { default as GitHub } from 'next-auth/providers/github';
export { default as Google } from 'next-auth/providers/google';
