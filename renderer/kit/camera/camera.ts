import { createEventHook, useEventListener } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import { z } from 'zod';
import type { Arrival } from '../../../vision/live/tracker';
import type { Report } from '../../../vision/live/watcher';
import { useRemembered } from '../connection/remembered';
import { playCue } from '../show/sound';
import { type FromWorker, type ToWorker, type Zone, zoneSchema } from './messages';
import { useCameraStatus } from './status';
import { problems } from './words';

const usualZone: Zone = { left: 0.15, top: 0.12, width: 0.7, height: 0.76 };

/** Cameras are known by name, because a browser gives them new ids on every port. The last is the one in use. */
const setUpsSchema = z.array(z.object({ name: z.string(), zone: zoneSchema }));
const mostSetUps = 8;

const open = (deviceId?: string) =>
  navigator.mediaDevices.getUserMedia({
    audio: false,
    video: { width: 1280, height: 720, frameRate: 30, ...(deviceId && { deviceId: { exact: deviceId } }) },
  });

const close = (stream: MediaStream | null) => stream?.getTracks().forEach((track) => track.stop());
const nameOf = (stream: MediaStream | null) => stream?.getVideoTracks()[0]?.label ?? '';

/** The camera and the worker that watches it. Pictures go from one to the other, and nowhere else. */
export const useCamera = defineStore('camera', () => {
  const status = useCameraStatus();
  const setUps = useRemembered('cameras', setUpsSchema, []);
  const stream = shallowRef<MediaStream | null>(null);
  const devices = shallowRef<MediaDeviceInfo[]>([]);
  const report = shallowRef<Report | null>(null);
  /** While the set-up is open, cards are only tried. */
  const isTrying = ref(false);
  const arrived = createEventHook<Arrival>();
  let worker: Worker | undefined;
  /** Counts each turning on or off, so that a camera which answers late is not left running. */
  let attempt = 0;

  const name = computed(() => nameOf(stream.value));
  const zone = computed({
    get: () => setUps.value.find((each) => each.name === name.value)?.zone ?? usualZone,
    set(zone) {
      const others = setUps.value.filter((each) => each.name !== name.value);
      setUps.value = [...others, { name: name.value, zone }].slice(-mostSetUps);
    },
  });

  async function list(): Promise<void> {
    devices.value = (await navigator.mediaDevices.enumerateDevices()).filter(
      ({ kind }) => kind === 'videoinput',
    );
  }
  useEventListener(navigator.mediaDevices, 'devicechange', list);

  function turnOff(problem: string | null = null): void {
    attempt += 1;
    worker?.terminate();
    close(stream.value);
    stream.value = report.value = null;
    status.$patch({ state: 'off', problem });
    if (problem) playCue('refused');
  }

  const remembered = () => devices.value.find(({ label }) => label === setUps.value.at(-1)?.name);

  /** A browser names its cameras only once one has been allowed, so the remembered one may be the second opened. */
  async function openRemembered(): Promise<MediaStream> {
    await list();
    const first = await open(remembered()?.deviceId);
    await list();
    const other = remembered();
    if (!other || other.label === nameOf(first)) return first;
    close(first);
    return open(other.deviceId);
  }

  function watch(opened: MediaStream): Worker {
    const video = Object.assign(document.createElement('video'), { srcObject: opened, muted: true });
    // It is interrupted only by the camera's going off, which is reported by itself.
    video.play().catch(() => {});
    const watcher = new Worker(new URL('./camera-worker.ts', import.meta.url), { type: 'module' });
    watcher.addEventListener('error', () => turnOff(problems.reader('it could not be loaded')));
    watcher.addEventListener('message', ({ data }: MessageEvent<FromWorker>) => {
      if (stream.value !== opened) return;
      if (data.type === 'failed') turnOff(problems.reader(data.reason));
      else if (data.type === 'report') {
        status.state = 'on';
        report.value = data.report;
        for (const arrival of data.report.arrivals) void arrived.trigger(arrival);
      } else {
        const frame =
          video.readyState >= video.HAVE_CURRENT_DATA ? new VideoFrame(video, { timestamp: 0 }) : null;
        watcher.postMessage({ frame, zone: zone.value } satisfies ToWorker, frame ? [frame] : []);
      }
    });
    return watcher;
  }

  async function turnOn(deviceId?: string): Promise<void> {
    if (!('VideoFrame' in window)) return turnOff(problems.tooOld);
    turnOff();
    const own = attempt;
    status.state = 'starting';
    try {
      const opened = await (deviceId ? open(deviceId) : openRemembered());
      if (own !== attempt) return close(opened);
      stream.value = opened;
      // This also makes it the camera that is remembered.
      zone.value = { ...zone.value };
      opened
        .getVideoTracks()[0]
        ?.addEventListener('ended', () => own === attempt && turnOff(problems.unplugged));
      worker = watch(opened);
    } catch (error) {
      if (own === attempt) turnOff(problems.opening(error));
    }
  }

  /** In the middle of a game, no other camera may take the place of the one that was set up. */
  async function turnOnAgain(): Promise<void> {
    await list();
    const device = remembered();
    return device ? turnOn(device.deviceId) : turnOff(problems.stillMissing);
  }

  return {
    stream,
    devices,
    name,
    zone,
    report,
    isTrying,
    turnOn,
    turnOnAgain,
    turnOff,
    onArrival: arrived.on,
  };
});
