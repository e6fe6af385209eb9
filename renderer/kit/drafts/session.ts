/** A list that this window has kept through a reload. */
export function readSession<Item>(key: string): Item[] {
  try {
    const list = JSON.parse(sessionStorage.getItem(`turncard-${key}`) ?? '');
    return Array.isArray(list) ? list : [];
  } catch {
    return [];
  }
}

export function writeSession(key: string, list: unknown[]): void {
  try {
    // If there is no room for the new list, the old one must not stay.
    sessionStorage.removeItem(`turncard-${key}`);
    if (list.length > 0) sessionStorage.setItem(`turncard-${key}`, JSON.stringify(list));
  } catch {
    // The host is sent the same, so only a reload within the next instant could lose it.
  }
}
