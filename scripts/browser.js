import { statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { fail, onStderr, run, say } from './child.js';

/** The headless shell comes first, since it draws no browser round each page and so is quicker. */
const names = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];

const isFile = (path) => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

function onPath(name, env) {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]).find(isFile);
}

/** macOS and Windows keep their browsers off the path. */
function usualPlaces(platform, env) {
  if (platform === 'darwin') {
    const apps = ['Chromium', 'Google Chrome', 'Microsoft Edge'];
    return apps.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`);
  }
  const folders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].filter(Boolean);
  const programs = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];
  return programs.flatMap((program) => folders.map((folder) => join(folder, program)));
}

/** The browser that TURNCARD_BROWSER names, by path or command, or else any installed Chromium. */
export function findBrowser(platform = process.platform, env = process.env) {
  const named = env.TURNCARD_BROWSER;
  if (named) return isFile(named) ? resolve(named) : onPath(named, env);
  return names.map((name) => onPath(name, env)).find(Boolean) ?? usualPlaces(platform, env).find(isFile);
}

function noBrowser() {
  const named = process.env.TURNCARD_BROWSER;
  return named
    ? `TURNCARD_BROWSER is "${named}", but there is no such program.`
    : 'This needs Chromium, Chrome or Edge. Install one, or set TURNCARD_BROWSER to its path.';
}

/** Options for Playwright's `chromium.launch`, for a browser that talks to nothing but the pages it is given. */
export function launchOptions() {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(noBrowser());
  return {
    executablePath,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
    ],
  };
}

/** Works as root, or where sudo needs no password. */
async function installChromium() {
  if (!onPath('apt-get', process.env)) return;
  const asRoot = process.getuid() === 0 ? [] : ['sudo', '-n'];
  const apt = (...args) => {
    const [program, ...rest] = [
      ...asRoot,
      'env',
      'DEBIAN_FRONTEND=noninteractive',
      'apt-get',
      '-qq',
      ...args,
    ];
    return run(program, rest, { stdio: onStderr });
  };
  say('There is no browser to drive. Installing chromium with apt-get…');
  await apt('update');
  for (const name of names.slice(0, 2))
    if (!findBrowser()) await apt('install', '-y', '--no-install-recommends', name);
}

let installing;

/** Tries once to install a browser if there is none. It can be begun early, and left to run beside other work. */
export async function fetchBrowser() {
  if (!findBrowser() && !process.env.TURNCARD_BROWSER) installing ??= installChromium();
  await installing;
}

export async function readyBrowser() {
  await fetchBrowser();
  if (!findBrowser()) fail(noBrowser());
}
