import diplodocus from 'game-icon:diplodocus';
import crack from 'game-icon:earth-crack';
import eggs from 'game-icon:egg-clutch';
import door from 'game-icon:exit-door';
import fog from 'game-icon:fog';
import moon from 'game-icon:moon';
import chest from 'game-icon:open-treasure-chest';
import flag from 'game-icon:pirate-flag';
import rain from 'game-icon:raining';
import star from 'game-icon:sea-star';
import fin from 'game-icon:shark-fin';
import wreck from 'game-icon:ship-wreck';
import volcano from 'game-icon:smoking-volcano';
import tentacle from 'game-icon:suckered-tentacle';
import wanted from 'game-icon:wanted-reward';
import wave from 'game-icon:wave-crest';
import crate from 'game-icon:wooden-crate';
import type { Terrain } from '../../rules/chart/chart';
import { type TwistId, twists } from '../../rules/night/twists';

interface Look {
  icon: string;
  /** Where the icon is strewn. A twist that puts something of its own on the board needs none. */
  strewn?: Terrain;
  colour?: string;
  /** Laid over the whole lagoon. */
  wash?: string;
  /** For the twist's own wrecks, if they are not ships. */
  loot?: string;
}

/** How each twist shows on the board. */
export const looks: Record<TwistId, Look> = {
  fog: { icon: fog, strewn: 'deep', wash: 'rgb(225 232 235 / 0.3)' },
  'low-tide': { icon: star, strewn: 'shallows', colour: '#ffd9a8' },
  'nesting-ground': { icon: eggs, strewn: 'island', colour: '#fff6dc' },
  'rivals-wreck': { icon: wreck },
  'two-exits': { icon: door },
  gale: { icon: wave, strewn: 'deep', wash: 'rgb(30 40 55 / 0.2)' },
  earthquake: { icon: crack, strewn: 'island', colour: '#e8b878' },
  'shark-season': { icon: fin, strewn: 'shallows', colour: '#0b2d40' },
  'no-law': { icon: flag, strewn: 'deep' },
  migration: { icon: diplodocus, strewn: 'island', colour: '#f0dca8' },
  monsoon: { icon: rain, strewn: 'deep', wash: 'rgb(40 60 70 / 0.25)' },
  flotsam: { icon: crate, loot: crate },
  'full-moon': { icon: moon, strewn: 'deep', colour: '#f3f0c8', wash: 'rgb(10 10 70 / 0.3)' },
  bounty: { icon: wanted, strewn: 'deep', colour: '#ecdcb0' },
  eruption: { icon: volcano, strewn: 'deep', colour: '#ffb070', wash: 'rgb(190 40 0 / 0.2)' },
  'the-reckoning': {
    icon: tentacle,
    loot: chest,
    strewn: 'deep',
    colour: '#d3a0f5',
    wash: 'rgb(70 10 110 / 0.22)',
  },
};

export const wreckIcon = (twist: TwistId | undefined, name: string): string =>
  (twist && twists[twist].wrecks?.some((own) => own.name === name) && looks[twist].loot) || wreck;
