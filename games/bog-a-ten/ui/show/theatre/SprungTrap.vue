<script setup lang="ts">
import type { Trap } from '../happenings';
import CutOut from './CutOut.vue';

/** Each strikes the stone at 115 when 0.85 s have gone. One that is not `fatal` goes over the explorer's head, or stops short. */
defineProps<{ trap: Trap; fatal: boolean }>();
</script>

<template>
  <CutOut
    v-if="trap === 'boulder'"
    :box="[fatal ? 60 : 132, 28, 48, 48]"
    :from="`translateX(${fatal ? 72 : 36}cqw) rotate(${fatal ? 340 : 170}deg)`"
    :at="0.35"
    :takes="0.7"
    :ease="fatal ? 'even' : undefined"
  >
    <g :transform="`translate(${fatal ? 84 : 156} 52)`" stroke="#261b10" stroke-width="0.9">
      <circle r="23" fill="#9a9486" />
      <path d="M-20 11A23 23 0 0 0 22 -6Q10 20 -20 11Z" fill="#6f6a5f" stroke="none" />
      <path d="M-12 -19l4 8l-5 5m5 -5l7 1M20 4l-8 -1l-3 6M-16 6l5 1M6 -14l4 2" fill="none" />
    </g>
  </CutOut>
  <template v-else-if="trap === 'darts'">
    <CutOut
      v-for="dart in 4"
      :key="dart"
      :box="[66 + (dart % 2) * 9, 12 + dart * (fatal ? 11 : 6.5), 28, 8]"
      from="translateX(68cqw)"
      :at="0.45 + dart * 0.07"
      :takes="0.3"
      ease="even"
    >
      <g
        :transform="`translate(${67 + (dart % 2) * 9} ${16 + dart * (fatal ? 11 : 6.5)})`"
        stroke="#15202b"
        stroke-width="0.5"
      >
        <path d="M4 -.7H22V.7H4Z" fill="#f6edd2" />
        <path d="M0 0L6 -2.2V2.2Z" fill="#8be05a" />
        <path d="M17 0L21 -3H26L23 0L26 3H21Z" fill="#e2483d" />
      </g>
    </CutOut>
  </template>
  <CutOut
    v-else-if="trap === 'blade'"
    :box="[95, -12, 40, fatal ? 82 : 58]"
    :pivot="[115, -12]"
    class="blade"
  >
    <g :transform="`translate(115 ${fatal ? 54 : 30})`" stroke="#15202b" stroke-width="0.7">
      <path d="M-1.3 -70H1.3V2H-1.3Z" fill="#4a2c18" />
      <path d="M-19 -3Q0 6 19 -3Q15 14 0 14Q-15 14 -19 -3Z" fill="#cfd8dc" />
      <path d="M-14 4Q0 17 14 4" fill="none" stroke="#fff" stroke-width="1.2" />
      <circle cy="2" r="3" fill="#f0bf55" />
    </g>
  </CutOut>
  <CutOut
    v-else
    :box="[92, fatal ? 0 : -32, 46, 75]"
    :from="`translateY(${fatal ? -38 : -22}cqw)`"
    :at="0.55"
    :takes="0.3"
    ease="fall"
  >
    <g :transform="`translate(115 ${fatal ? 74 : 42})`" stroke="#261b10" stroke-width="0.9">
      <path d="M-12 -76V-34M12 -76V-34" stroke-width="2" stroke-dasharray="2 2.6" />
      <path d="M-22 -36H22V0H-22Z" fill="#9a9486" />
      <path d="M-15 -27l10 4v5h-10ZM15 -27l-10 4v5h10ZM-13 -12H13V-5H-13Z" fill="#3d382f" />
      <path d="M-8 -12v7M-3 -12v7M3 -12v7M8 -12v7" stroke="#d8d2bd" />
    </g>
  </CutOut>
</template>

<style scoped>
.cut-out.blade {
  transform: rotate(24deg);
  animation: swing 1.3s 0.4s ease-in-out backwards;
}
@keyframes swing {
  from {
    transform: rotate(-88deg);
  }
  60% {
    transform: rotate(48deg);
  }
}
</style>
