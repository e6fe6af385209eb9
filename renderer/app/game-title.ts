import type { Component } from 'vue';

/** What the home screen knows of a game. It is kept apart from the rest, so that the app opens before any rules are loaded. */
export interface GameTitle {
  kind: string;
  title: string;
  /** What it is about, in a sentence or two. */
  blurb: string;
  /** What a chapter is called: a turn, a jam. */
  chapter: string;
  /** Takes a game's `scenery` and `view`, or neither for the game's cover. */
  Picture: Component;
}
