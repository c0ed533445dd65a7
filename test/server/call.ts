/** Far longer than any of the server's own waits: this bounds a hang, not a speed. */
const HANG_MS = 15_000;

/** A way to call a real server's API. */
export function callerOf({ url }: { url: string }) {
  return async (method: string, path: string, body?: object, token?: string) => {
    const response = await fetch(url + path, {
      method,
      body: JSON.stringify(body),
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      signal: AbortSignal.timeout(HANG_MS),
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  };
}
