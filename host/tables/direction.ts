import type { Attendant, Room } from '../room';

/** What the umpire has put on the Table, over the game. */
export class Director implements Attendant {
  constructor(readonly room: Room) {}

  admit(): void {}
}
