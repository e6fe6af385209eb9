import { type Component, shallowReactive } from 'vue';
import { assertDefined } from '../../../engine/refusal';
import type { Live } from '../connection/host';
import type { GameScreens, Lazy, ScreenName, Standing } from './game-screens';

/** How to fetch one game's files. The shell finds them, so that the kit need not know which games there are. */
export interface GameFiles {
  screens: Lazy<GameScreens>;
  ruleBook: Lazy<string>;
}

export const gameFiles = new Map<string, GameFiles>();

const filesOf = (kind: string) => assertDefined(gameFiles.get(kind), `screens for ${kind}`);

/** Something that is downloaded when it is first wanted. */
function onDemand<Key, Value>(fetch: (key: Key) => Promise<{ default: Value } | undefined>) {
  const arrived = shallowReactive(new Map<Key, Value | undefined>());

  async function load(key: Key): Promise<Value | undefined> {
    if (!arrived.has(key)) arrived.set(key, (await fetch(key))?.default);
    return arrived.get(key);
  }

  /** Starts the download if need be. It is reactive, and gives undefined until the download is done. */
  function get(key: Key | undefined): Value | undefined {
    if (key === undefined) return undefined;
    if (!arrived.has(key)) void load(key);
    return arrived.get(key);
  }

  return { load, get };
}

/** These three are looked up by the game's `kind`. */
export const gameScreens = onDemand((kind: string) => filesOf(kind).screens());
export const ruleBooks = onDemand((kind: string) => filesOf(kind).ruleBook());
export const campaignScreens = onDemand(async (kind: string) => (await gameScreens.load(kind))?.campaign?.());

/** How each seat stands in the host's open game, for what lies outside that game's own screens. */
export const standingIn = ({ game, snapshot }: Live): Standing[] =>
  gameScreens.get(game.kind)?.standing({ staticData: game.staticData, view: snapshot.view }) ?? [];

const components = onDemand((fetch: Lazy<Component>) => fetch());

export const screenOf = (kind: string | undefined, name: ScreenName): Component | undefined =>
  components.get(gameScreens.get(kind)?.[name]);

export async function loadScreen(kind: string, name: ScreenName): Promise<Component | undefined> {
  const fetch = (await gameScreens.load(kind))?.[name];
  return fetch && components.load(fetch);
}
