<template>
  <main />
</template>
