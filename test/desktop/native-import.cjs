// Vitest takes over `import()` in the files that it loads, but not in those that they require.
module.exports = (url) => import(url);
