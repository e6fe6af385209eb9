<script setup lang="ts">
import { idolStone, lastStone } from '../../../rules/turn/temple';
import type { Bill, Trap } from '../happenings';
import CutOut from '../theatre/CutOut.vue';
import FistOfStraws from '../theatre/FistOfStraws.vue';
import PithHelmet from '../theatre/PithHelmet.vue';
import SprungTrap from '../theatre/SprungTrap.vue';
import TheExplorer from '../theatre/TheExplorer.vue';
import ToyTheatre from '../theatre/ToyTheatre.vue';

/** A step on to a stone, a straw, and whatever the builders had in mind. */
const { trap, fatal = false } = defineProps<{
  bill: Bill;
  stone: number;
  straw: 'red' | 'black' | 'clear';
  trap?: Trap;
  fatal?: boolean;
}>();

const fate =
  trap && (fatal ? { boulder: 'swept', blade: 'swept', darts: 'felled', block: 'flattened' }[trap] : 'ducks');
</script>

<template>
  <ToyTheatre :bill="bill" sky="temple" :punch="trap ? 0.95 : 0.3">
    <template #backcloth>
      <path d="M96 76v4q19 6 38 0v-4" fill="#8d8672" />
      <ellipse cx="115" cy="76" rx="19" ry="3.6" fill="#d8d2bd" />
      <g
        v-for="each in lastStone"
        :key="each"
        :transform="`translate(${60 + each * 10} 86.5)`"
        stroke="#d8d2bd"
        stroke-width="0.6"
      >
        <path
          v-if="each === idolStone"
          d="M0 -3.2L3.6 0L0 3.2L-3.6 0Z"
          :fill="each <= stone ? '#f0bf55' : 'none'"
          stroke="#f0bf55"
        />
        <circle v-else r="2.2" :fill="each <= stone ? '#d8d2bd' : 'none'" />
      </g>
    </template>
    <CutOut
      :box="[93, 20, 44, 57]"
      :pivot="[115, 76]"
      :class="fate"
      from="translate(-14cqw, -5cqw) rotate(-12deg)"
      :takes="0.4"
      ease="spring"
    >
      <TheExplorer
        :pose="trap ? 'alarm' : 'cheer'"
        :hatless="fatal"
        transform="translate(115 76) scale(1.5)"
      />
    </CutOut>
    <SprungTrap v-if="trap" :trap="trap" :fatal="fatal" />
    <CutOut v-if="fatal" :box="[136, 63, 24, 15]" class="hat"
      ><PithHelmet transform="translate(148 75) scale(1.5)"
    /></CutOut>
    <CutOut
      v-else-if="trap"
      :box="[146, 11, 20, 20]"
      from="translate(-20cqw, 18cqw) scale(0.3)"
      :at="0.6"
      ease="spring"
      appears
    >
      <rect
        x="148"
        y="13"
        width="16"
        height="16"
        :rx="straw === 'red' ? 8 : 2"
        :fill="straw === 'red' ? '#c8242b' : '#000'"
        stroke="#fff"
        stroke-width="1.4"
      />
    </CutOut>
    <FistOfStraws :drawn="straw" />
  </ToyTheatre>
</template>

<style scoped>
.cut-out:is(.ducks, .swept, .felled, .flattened) {
  animation: strike 0.25s 0.75s ease-out backwards;
}
.cut-out.ducks {
  transform: scale(1.1, 0.58);
  animation-delay: 0.5s;
}
.cut-out.swept {
  transform: translate(-75cqw, -8cqw) rotate(-100deg);
  animation-duration: 0.6s;
}
.felled {
  transform: translateY(-3cqw) rotate(-88deg);
}
.cut-out.flattened {
  transform: scale(1.5, 0.05);
  animation-duration: 0.1s;
}
/* It hangs in the air for a moment after its owner has gone. */
.cut-out.hat {
  animation: drift 1.9s ease-in-out;
}
@keyframes strike {
  from {
    transform: none;
  }
}
@keyframes drift {
  from,
  42% {
    transform: translate(-16.5cqw, -21cqw);
  }
  58% {
    transform: translate(-10cqw, -27cqw) rotate(25deg);
  }
  80% {
    transform: translate(2cqw, -12cqw) rotate(-20deg);
  }
}
</style>
