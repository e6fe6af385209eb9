import type { z } from 'zod';

/** What this browser has kept under a key. Null if that is nothing, or junk. */
export function recall<T>(key: string, schema: z.ZodType<T>): T | null {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(`turncard-${key}`) ?? ''));
  } catch {
    return null;
  }
}

/** Null forgets. False if the browser would not keep it. */
export function remember(key: string, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(`turncard-${key}`);
    else localStorage.setItem(`turncard-${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
