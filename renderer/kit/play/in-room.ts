import { computed, watchEffect } from 'vue';
import { useHost } from '../connection/host';
import { useRoomLook } from '../table/room-look';
import './in-room.css';

/** Whether the room sees this Console. If so, the page is measured in shares of the screen while a game is on it. */
export function useInRoom() {
  const host = useHost();
  const inRoom = computed(() => host.preferences.consoleInRoom);
  watchEffect((onCleanup) => {
    const { classList } = document.documentElement;
    classList.toggle('in-room', inRoom.value);
    onCleanup(() => classList.remove('in-room'));
  });
  useRoomLook(() => inRoom.value);
  return inRoom;
}
