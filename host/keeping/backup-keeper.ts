import type { Room } from '../room';

/** Takes the backups of a running host. */
export class BackupKeeper {
  constructor(readonly room: Room) {}

  async take(): Promise<void> {}

  async close(): Promise<void> {}
}
