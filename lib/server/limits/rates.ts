// How often a sender may do each thing. Each instance counts for itself. A class of 40 shares one address.
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { ApiError } from '@/lib/formats/api';

interface Rate {
  /** Throws a 429 if that is too much. */
  spend(key: string, points?: number): Promise<unknown>;
  forget(key: string): Promise<unknown>;
}

function rate(points: number, seconds: number, code: string, cause: string): Rate {
  const limiter = new RateLimiterMemory({ points, duration: seconds });
  const refuse = ({ msBeforeNext: ms }: RateLimiterRes): never => {
    const wait = seconds > 60 ? `${Math.ceil(ms / 60_000)} min` : `${Math.ceil(ms / 1000)} s`;
    throw new ApiError(429, code, `${cause} Try again in ${wait}.`);
  };
  return {
    spend: (key, spent) => limiter.consume(key, spent).catch(refuse),
    forget: (key) => limiter.delete(key),
  };
}

/** By address, unless a comment says otherwise. */
export const rates = {
  requests: rate(30_000, 60, 'too_many_requests', 'Too many requests come from your address.'),
  joins: rate(1200, 60, 'too_many_requests', 'Too many connections come from your address.'),
  signUps: rate(500, 600, 'throttled', 'Too many accounts have been made from your address.'),
  rooms: rate(500, 600, 'throttled', 'Too many rooms have been made from your address.'),
  reports: rate(30, 600, 'throttled', 'Too many reports come from your address.'),
  /** A point for each 32 kB. */
  guestChallenges: rate(200, 600, 'throttled', 'Too many challenges come from your address.'),
  guesses: rate(1000, 600, 'throttled', 'Too many attempts.'),
  /** By account. */
  wrongGuesses: rate(50, 600, 'throttled', 'Too many attempts.'),
  /** By account and address, so that one address alone cannot lock an account. */
  ownWrongGuesses: rate(10, 600, 'throttled', 'Too many attempts.'),
  /** In kB: what an address's sockets send, and ask for, all together. */
  traffic: rate(4000, 1, 'too_fast', 'Too many messages come from your address.'),
  /** By socket. */
  messages: rate(400, 5, 'too_fast', 'That is too much at once.'),
};
