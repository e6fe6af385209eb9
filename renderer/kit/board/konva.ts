// Konva's core has no shapes. Only those in use are added, to keep a phone's download small.
import 'konva/lib/shapes/Circle';
import 'konva/lib/shapes/Image';
import 'konva/lib/shapes/Line';
import 'konva/lib/shapes/Rect';
import 'konva/lib/shapes/Star';
import 'konva/lib/shapes/Text';

/*
 * Four things to know about vue-konva:
 * - It puts a node in its place in the drawing order only if the component for it has that node as its one root.
 * - It watches each `config` deeply, so a config holds numbers, strings and short lists, and never a game's state.
 * - It takes any list in a config for a change, and draws its layer again. `v-memo` spares a piece that is as it was.
 * - It ignores a key that leaves a config and comes back with its old value. Keep the key, and make it undefined.
 */
export {
  Circle as VCircle,
  Group as VGroup,
  Image as VImage,
  Layer as VLayer,
  Line as VLine,
  Rect as VRect,
  Shape as VShape,
  Stage as VStage,
  Star as VStar,
  Text as VText,
} from 'vue-konva/core';
