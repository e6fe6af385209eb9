const name = 'turncard.phone';

function madeUp(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** How the host knows this phone again. It is never in the address, so a link that is passed on does not carry it. */
export function phoneKey(): string {
  // Where a browser allows no storage, its history still outlasts a reload.
  let key = typeof history.state === 'string' ? history.state : madeUp();
  try {
    key = localStorage.getItem(name) ?? key;
    localStorage.setItem(name, key);
  } catch {
    history.replaceState(key, '');
  }
  return key;
}
