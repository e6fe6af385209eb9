/** Keeps the keys that a dialog gets while it waits to close, for the page behind it. */
export class HeldKeys {
  private readonly events: KeyboardEvent[] = [];

  hold(event: KeyboardEvent): void {
    event.preventDefault();
    event.stopPropagation();
    this.events.push(event);
  }

  /** The dialog must have closed by now, or the page would ignore them. */
  passOn(): void {
    for (const event of this.events.splice(0))
      document.body.dispatchEvent(new KeyboardEvent(event.type, event));
  }
}
