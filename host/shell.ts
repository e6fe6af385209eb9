/** What the host asks of the desktop that it runs in. Under `turncard serve` there is none. */
export interface Shell {
  /** Opens the Table's window, or brings it back, without taking the keyboard from the Console. */
  showTable(): void;
  /** Keeps the screens from sleeping while a game is being played. */
  keepAwake(on: boolean): void;
}
