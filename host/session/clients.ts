import type { Access } from '../../db/tokens';
import type { HostMessage } from '../../protocol/messages';

/** A connected page. */
export interface Client {
  token: string;
  access: Access;
  send(message: HostMessage): void;
  /** Ends the connection for good. */
  turnAway(reason: string): void;
}

export class Clients extends Set<Client> {
  withRole(...roles: Access['role'][]): Client[] {
    return [...this].filter(({ access }) => roles.includes(access.role));
  }

  tell(message: HostMessage, ...roles: Access['role'][]): void {
    for (const client of roles.length > 0 ? this.withRole(...roles) : this) client.send(message);
  }
}
