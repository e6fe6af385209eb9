import { defineStore } from 'pinia';
import { ref } from 'vue';

/** All that the Console knows of the camera until it is wanted. The rest, in `camera.ts`, is loaded only then. */
export const useCameraStatus = defineStore('camera-status', () => ({
  state: ref<'off' | 'starting' | 'on'>('off'),
  /** Why it has gone off by itself, or would not come on. */
  problem: ref<string | null>(null),
}));
