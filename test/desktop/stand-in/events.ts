/** Those of these events that Electron declares for `Source`, with these arguments. Any other cannot be emitted. */
export type Declared<Source extends { on: unknown }, Events extends Record<string, unknown[]>> = {
  [Name in keyof Events]: Source['on'] extends (
    event: Name,
    listener: (...parameters: Events[Name]) => void,
  ) => unknown
    ? Events[Name]
    : never;
};

export class Event implements Electron.Event {
  defaultPrevented = false;

  preventDefault(): void {
    this.defaultPrevented = true;
  }
}

/** As Electron's objects do, it throws if it is used once it has been destroyed. */
export const mortal = <Thing extends object>(thing: Thing, isDestroyed: () => boolean): Thing =>
  new Proxy(thing, {
    get(target, name) {
      const value: unknown = Reflect.get(target, name);
      if (typeof value !== 'function') return value;
      return (...parameters: unknown[]) => {
        if (name !== 'isDestroyed' && isDestroyed()) throw new TypeError('Object has been destroyed');
        return Reflect.apply(value, target, parameters);
      };
    },
  });
