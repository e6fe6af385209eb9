/** Points for each of `assetsOf`, by place in the race for lead. Written by bench/bots/derby-rates.ts. */
export const rates = {
  open: [0.23, -0.01, 3.31, -0.67, 0, -1.24, -0.22, -0.23, 0.47, 3.11],
  leading: [0.84, 0.38, 0.28, -0.62, 0.16, -0.37, 0.4, -0.36, 0.35, 0.36],
  chasing: [0.05, 0.44, 1.53, -0.55, 0.46, -0.58, 0.96, -0.15, -0.02, 0.15],
  lost: [0, 0.06, 1.16, -0.73, 0.36, -0.11, 1.14, -0.39, 0.28, 0.39],
};
