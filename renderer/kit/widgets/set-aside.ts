import { inject, type InjectionKey, provide } from 'vue';

const key: InjectionKey<() => boolean> = Symbol('set aside');

export const provideSetAside = (isSetAside: () => boolean): void => provide(key, isSetAside);

/** Whether the page that this is on is out of sight for now. */
export const useSetAside = (): (() => boolean) => inject(key, () => false);
