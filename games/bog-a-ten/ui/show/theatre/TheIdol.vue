<template>
  <!-- It sits on the origin, 26 wide and 36 high. -->
  <g stroke="#5a3408" stroke-width="0.6" stroke-linejoin="round" fill="#f6c441">
    <path d="M-8 -26L-13 -33L-6 -30L-5 -35L-2 -31L0 -37L2 -31L5 -35L6 -30L13 -33L8 -26Z" fill="#ffe27a" />
    <path d="M-7 -12Q-12 -6 -10 0H10Q12 -6 7 -12Z" fill="#dfa127" />
    <circle v-for="x in [-10, 10]" :key="x" :cx="x" cy="-18" r="2.6" fill="#3fb58a" />
    <path d="M-8.5 -28H8.5L9 -15Q7 -9 0 -9Q-7 -9 -9 -15Z" />
    <path
      d="M-8.5 -25.5H8.5M-7 -24L-1.4 -22L-2 -17H2L1.4 -22L7 -24M-8 -7Q-4 -3 -1 -5M8 -7Q4 -3 1 -5"
      fill="none"
    />
    <circle v-for="x in [-4.6, 4.6]" :key="x" :cx="x" cy="-20.6" r="1.8" fill="#d6232b" />
    <path d="M-5 -15H5V-12H-5ZM-2.5 -15v3M0 -15v3M2.5 -15v3" fill="#fff6d6" stroke-width="0.4" />
  </g>
</template>
