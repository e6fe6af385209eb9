<template>
  <!-- The middle of its brim is at the origin. -->
  <g stroke="#15202b" stroke-width="0.5">
    <path d="M-4.4 -.6Q-4.6 -6 0 -6.2Q4.6 -6 4.4 -.6L7 1.2Q0 -.2 -7 1.2Z" fill="#f6edd2" />
    <path d="M-4.4 -1.4Q0 -2.4 4.4 -1.4" fill="none" stroke="#8a5a2b" stroke-width="1.1" />
    <circle cy="-6.5" r="0.7" fill="#f6edd2" />
  </g>
</template>
