export { default } from './ConsoleApp.vue';
export { router } from './router';
