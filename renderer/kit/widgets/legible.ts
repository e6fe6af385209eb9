import { shallowRef } from 'vue';

/** How many pixels high the lettering of a name tag must be. Only the Table asks for any. */
export const leastLettering = shallowRef(0);
