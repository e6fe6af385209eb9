import { z } from 'zod';
import type { Seat } from '../engine/game';
import { id, number, request } from './fields';

/** Phones and TVs on the local network. */
export const networkRequests = [
  request('open-network', { open: z.boolean() }),
  request('grant-seat', { game: id, seat: number }),
  request('revoke', { token: id }),
  /** Shows this Console the secrets of a phone's seat, for as long as that question is open. */
  request('stand-in', { game: id, asking: number }),
  /** `tv` is the TV that the umpire knows the screen to be. Without it, it is a new one. */
  request('answer-pairing', { code: id, welcome: z.boolean(), tv: number.optional() }),
  /** A page on the network sends these, to learn that it has been cut off. */
  request('ping', {}),
] as const;

/** One of this machine's addresses on a local network. */
export interface Address {
  address: string;
  /** What it seems to be: "Wi-Fi", "Cable", "VPN". */
  kind: string;
}

/** A phone or a TV that has been let in. */
export interface Guest {
  token: string;
  /** Null for a TV. */
  seat: Seat | null;
  /** A TV's number. */
  tv: number | null;
  /** "iPhone". Null until a phone has taken the seat. */
  device: string | null;
  connected: boolean;
  /** The last other device that tried its code. */
  turnedAway?: string;
}

/** All that a seat's code shows until a phone takes the seat. It has a name only while there is something to play or choose. */
export interface Vacancy {
  type: 'vacancy';
  name: string | null;
}

/** Those who have taken their seats. A phone that is asleep keeps its seat, and its secrets. */
export const phonesAmong = <Each extends Pick<Guest, 'seat' | 'device'>>(guests: Each[] = []) =>
  guests.filter((guest): guest is Each & { seat: Seat } => guest.seat !== null && Boolean(guest.device));

/** For the Console alone. */
export interface NetworkStatus {
  type: 'network';
  open: boolean;
  port: number;
  /** Those being listened on, likeliest first. */
  addresses: Address[];
  /** Why some others are not. */
  problems: string[];
  /** Whether anything has reached the host from the network. If not, a firewall may be in the way. */
  reached: boolean;
  /** The TVs, and the seats of the open game. */
  guests: Guest[];
  /** The screens that ask to be a Table. */
  pairings: { code: string; device: string }[];
}

export interface NetworkResults {
  'grant-seat': { token: string };
}

/** What a screen with no token hears at `/knock`. Only it is told the ticket. */
export const pairingReplySchema = z.union([
  z.object({ code: z.string(), ticket: z.string() }),
  z.object({ token: z.string() }),
  z.object({ refused: z.string() }),
]);
export type PairingReply = z.infer<typeof pairingReplySchema>;
