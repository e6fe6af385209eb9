const key = 'turncard.tv';

/** The token that this browser was last let in with, by which the host knows which TV it is. */
export function keptTvToken(): string {
  try {
    return localStorage.getItem(key) ?? '';
  } catch {
    return '';
  }
}

export function keepTvToken(token: string): void {
  try {
    localStorage.setItem(key, token);
  } catch {
    // A browser that stores nothing asks again, and the umpire can say which TV it is.
  }
}
