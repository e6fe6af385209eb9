import type { Component } from 'vue';

export interface Label {
  label: string;
  /** The key that picks it on the Console, which is a capital letter, a digit or a sign. */
  key?: string;
  /** The colour of the seat that it names. */
  colour?: string;
}

export interface Option extends Label {
  /** What is sent to the rules. */
  answer?: unknown;
  /** A line on what the option would do. It is shown while Enter, or a phone's main button, would take it. */
  detail?: string;
  /** Its odds in words, for a choice that is `explained`. They are left out where odds are turned off. */
  odds?: string;
  /** Whether Enter takes it. If this is left out, Enter takes the option whose answer is the question's proposal. */
  proposed?: boolean;
  /** Opens a dialog that completes the answer and sends it. Its props are `asking` and `answer`, and it emits `close`. */
  dialog?: Component;
  /** What to do instead of answering. */
  run?(): void;
}

/** A choice that needs no control of its own. The kit draws it on the Console and on a phone, and gives it its keys. */
export interface PlainChoice {
  options: Option[];
  /** What the choice may be about, such as a target. The selected subject's options follow the common ones. */
  subjects?: (Label & { options: Option[] })[];
  /** Draws a few short options as one row of large buttons. Otherwise they wrap, and a phone has one main button. */
  inOneRow?: boolean;
  /** Draws a few options side by side, each with its `detail` and `odds`, so that they can be weighed. */
  explained?: boolean;
  /** The key that takes a marked option, if it is not Enter, and the words that lead up to that key. */
  confirm?: { key: string; help: string };
}
