<!-- Puts an aid's own controls beside the preview, under the page's. -->
<template>
  <Teleport defer to="#aid-choices"><slot /></Teleport>
</template>
