const devices: [agent: RegExp, name: string][] = [
  [/smart-?tv|tizen|web0s|webos|bravia|crkey|\bAFT|hbbtv|android tv/i, 'TV'],
  [/iPhone/, 'iPhone'],
  [/iPad/, 'iPad'],
  [/Android.*Mobile/, 'Android phone'],
  [/Android/, 'Android tablet'],
];

/** A word of our own for the umpire's list. Nothing that the browser sent is kept or shown. */
export const deviceOf = (userAgent = ''): string =>
  devices.find(([pattern]) => pattern.test(userAgent.slice(0, 300)))?.[1] ?? 'Browser';
