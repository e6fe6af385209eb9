import type { Attendant, Room } from '../room';

/** Which display has the Table, and how each is calibrated. */
export class DisplayDesk implements Attendant {
  constructor(readonly room: Room) {}

  admit(): void {}
}
