/** Polyfills for TVs, which keep the browser that they were sold with. Those of 2024 have Chromium 108. */
const copying = {
  toReversed: Array.prototype.reverse,
  toSorted: Array.prototype.sort,
  toSpliced: Array.prototype.splice,
  with(this: unknown[], index: number, value: unknown) {
    this.splice(index, 1, value);
  },
};

for (const [name, change] of Object.entries(copying)) {
  if (name in Array.prototype) continue;
  Object.defineProperty(Array.prototype, name, {
    configurable: true,
    writable: true,
    value(this: unknown[], ...parameters: unknown[]) {
      const copy = [...this];
      Reflect.apply(change, copy, parameters);
      return copy;
    },
  });
}

/** Menus are popovers, which came with Chrome 114, Safari 17 and Firefox 125. */
export const gapsFilled = 'popover' in HTMLElement.prototype || import('@oddbird/popover-polyfill');
