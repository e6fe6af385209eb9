/** A list that this window has kept through a reload. */
export function readStoredList<Item>(key: string): Item[] {
  try {
    const list = JSON.parse(sessionStorage.getItem(`turncard-${key}`) ?? '');
    return Array.isArray(list) ? list : [];
  } catch {
    return [];
  }
}

export function writeStoredList(key: string, list: unknown[]): void {
  try {
    // If the storage is too full for the new list, the old one must not stay.
    sessionStorage.removeItem(`turncard-${key}`);
    if (list.length > 0) sessionStorage.setItem(`turncard-${key}`, JSON.stringify(list));
  } catch {
    // The host is sent the same drafts, so only a reload before they arrive could lose them.
  }
}
