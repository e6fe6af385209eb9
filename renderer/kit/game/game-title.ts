import type { Component } from 'vue';
import type { GameTypes } from '../../../engine/game';
import type { Seen } from './game-screens';

/**
 * What the home screen knows of a game. It is the default export of the game's `ui/title.ts`, and is kept apart from
 * the rest so that the app opens before any rules are loaded.
 */
export interface GameTitle<S extends GameTypes = GameTypes> {
  kind: string;
  title: string;
  /** What it is about, in a sentence or two. */
  blurb: string;
  /** Whose rules they are. */
  credit: string;
  /** What a chapter is called: a turn, a jam. */
  chapter: string;
  /** What to call one, where its number alone would mislead. */
  chapterName?(seen: Seen<S>, chapter: number): string;
  /** False for a game that no campaign can take in. */
  isAdoptable?(seen: Seen<S>): boolean;
  /** Takes a game's `staticData` and `view`, or neither for the game's cover. */
  Picture?: Component;
}
