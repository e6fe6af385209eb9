// npm runs this before packing and when installing from git, both of which need out/.
import { buildIfStale } from './checkout.js';
import { packageFolder } from './runtime.js';

if (!process.env.TURNCARD_LAUNCHER_BUILDS && packageFolder('electron-vite')) await buildIfStale();
