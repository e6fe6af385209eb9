import { type Preferences, preferencesSchema, usualPreferences } from '../../protocol/preferences';
import type { Client } from '../session/clients';
import type { Handlers } from '../session/handlers';
import type { SessionListener } from '../session/listener';
import type { SessionWith } from '../session/session';

/** Stores the umpire's preferences, and keeps every client told of them. */
export class PreferenceKeeper implements SessionListener {
  current: Preferences;

  constructor(private readonly session: SessionWith<'store' | 'write' | 'clients'>) {
    const stored = { ...usualPreferences, ...session.store.settings.all().preferences };
    this.current = preferencesSchema.safeParse(stored).data ?? usualPreferences;
  }

  readonly handlers: Handlers<'prefer'> = {
    prefer: ({ preferences: changes }) => {
      const remembered = { ...this.current.remembered, ...changes.remembered };
      const preferences = { ...this.current, ...changes, remembered };
      const refusal = this.session.write(() => this.session.store.settings.set('preferences', preferences));
      if (refusal) return refusal;
      this.current = preferences;
      this.session.clients.tell({ type: 'preferences', preferences });
      return null;
    },
  };

  admit(client: Client): void {
    client.send({ type: 'preferences', preferences: this.current });
  }
}
