import cursor from 'game-icon:arrow-cursor';
import island from 'game-icon:island';
import pyramid from 'game-icon:mayan-pyramid';
import bucket from 'game-icon:beach-bucket';
import camera from 'game-icon:photo-camera';
import waves from 'game-icon:waves';

export const tools = [
  {
    id: 'select',
    name: 'Select',
    key: 'V',
    icon: cursor,
    hint: 'Click something to select it, and drag to move it. Drag deep water to pan, and scroll to zoom.',
  },
  {
    id: 'island',
    name: 'Island',
    key: 'I',
    icon: island,
    hint: 'Drag round the jungle of an island, or click its corners. It gets its beach and shallows by itself.',
  },
  {
    id: 'sand',
    name: 'Sand',
    key: 'B',
    icon: bucket,
    hint: 'Drag a line from one island to another to make a spar, or draw round more sand for a beach.',
  },
  {
    id: 'shallows',
    name: 'Shallows',
    key: 'S',
    icon: waves,
    hint: 'Drag round a patch of shallows, or click its corners. A line makes a reef.',
  },
  {
    id: 'temple',
    name: 'Temple',
    key: 'T',
    icon: pyramid,
    hint: 'Draw a new island for the temple, which moves there with its stones. To shift it as it is, use Select.',
  },
  {
    id: 'photo',
    name: 'Photo',
    key: 'P',
    icon: camera,
    hint: 'Set the scale, and drag the photo until your table lies within the frame. Then take Island, and trace.',
  },
] as const;

export type Tool = (typeof tools)[number]['id'];
