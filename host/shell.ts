import type { Size } from '../protocol/displays';

/** A display as the umpire knows it. Its key outlasts a restart, which the system's own id may not. */
export interface DisplayName {
  key: string;
  name: string;
}

export interface Desktop {
  monitors: (DisplayName & { pixels: Size; hasConsole: boolean; hasTable: boolean })[];
  /** Most systems report a mirrored pair as a single display. */
  layout: 'single' | 'mirrored' | 'extended';
  /** False where a program may not place its windows. */
  canPlace: boolean;
}

/** What the host asks of the desktop that it runs in. Under `turncard serve` there is none. */
export interface Shell {
  /** Opens the Table's window, or brings it back, without taking the keyboard from the Console. */
  showTable(): void;
  /** Keeps the screens from sleeping while a game is being played. */
  keepAwake(on: boolean): void;
  desktop(): Desktop;
  /** Where the Table belongs whenever that display is there. With null, the shell picks one. */
  chooseDisplay(display: DisplayName | null): void;
  /** `changed` is told when a display comes or goes, or a window has moved. */
  watchDesktop(changed: () => void): void;
}
