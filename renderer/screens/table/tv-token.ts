import { useStorage } from '@vueuse/core';

/**
 * The token that this browser was last let in with, by which the host knows which TV it is. A browser that refuses
 * storage asks again, and the umpire can say which TV it is.
 */
export const useTvToken = () =>
  useStorage('turncard.tv', '', undefined, {
    writeDefaults: false,
    listenToStorageChanges: false,
    onError() {},
  });
