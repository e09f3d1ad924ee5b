/** Whether a URL's host name leads to the computer that it is opened on. */
export function isLoopback(hostname: string): boolean {
  return /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}
