/** Opens the rooms, and migrates the database. Guests can play without it, so a failure is only reported. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === 'nodejs') {
    (await import('./lib/server/rooms/serve')).serveRooms();
    const { database } = await import('./lib/server/database/database');
    await database().catch((error: Error) =>
      console.error(`The database did not open, and will be tried again: ${error.message || error}`),
    );
  }
}
