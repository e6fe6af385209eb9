import { setFlagsFromString } from 'node:v8';

/**
 * With memory to spare, V8 lets over 100 MB of garbage gather in an evening. Its maximum heap sizes are fixed as Node
 * starts, but these flags still work later. They stop the space for new objects growing, so it must start big enough.
 */
export function keepHeapsSmall(): void {
  for (const flag of ['heap-growing-percent=50', 'semi-space-growth-factor=1', 'min-semi-space-size=16'])
    setFlagsFromString(`--${flag}`);
}
