/** Each has a quick refusal that names it. */
export const limits = {
  messageBytes: 256 * 1024,
  /** For each connection from the network, and each seat. The umpire's own screens are not held back. */
  messagesPerSecond: 50,
  connections: 32,
  jsonDepth: 64,
} as const;

/** Why the host closed a socket. A page does not retry a token that was refused. */
export const closeCodes = { refused: 4401, full: 4429, flooded: 4430 } as const;
