/** What the host holds its clients to. Going over one gets a refusal that names it. */
export const limits = {
  messageBytes: 256 * 1024,
  /** For each connection from the network, and each seat. The umpire's own screens are not held back. */
  messagesPerSecond: 50,
  connections: 32,
  /** With one phone's or TV's link, so that it cannot take the places of the rest. */
  connectionsOfGuest: 4,
  /** From one address on the network. Behind a travel router, that can be every phone. */
  socketsOfAddress: 96,
  /** A client that has fallen this far behind is dropped. It is sent the whole game when it comes back. */
  unsentBytes: 8 * 2 ** 20,
  /** Requests for a TV's code, from one address. */
  pairingsPerMinute: 5,
  /** Attempts to join an open table. */
  joinsPerMinute: { fromAddress: 12, fromAll: 30 },
  jsonDepth: 64,
  /** In a message, or a file for the shelf. The largest lagoon has some 60,000. */
  jsonValues: 100_000,
  /** From one phone, with no answer between them. Each is a step that undo has to go back through. */
  commandsInARow: 12,
} as const;

/** Why the host closed a socket. A page does not retry a token that was refused, or whose seat it has yet to take. */
export const closeCodes = { refused: 4401, vacant: 4402, full: 4429, flooded: 4430 } as const;

/** On a phone, a second tap that comes within this many milliseconds is the same tap. */
export const doubleTap = 350;

/** A key or tap within this many milliseconds of a new question was meant for the question before. */
export const reaction = 500;
