export const SNAKES: Record<string, { free: boolean }> = {
  bluebell: { free: true },
  tiger: { free: true },
  orchid: { free: true },
  pearl: { free: true },
  lagoon: { free: true },
  ladybird: { free: true },
  bumblebee: { free: false },
  sweetheart: { free: false },
  midnight: { free: false },
  dragon: { free: false },
  rainbow: { free: false },
  monarch: { free: false },
};
export const FOODS: Record<string, { free: boolean }> = {
  apple: { free: true },
  strawberry: { free: true },
  cherries: { free: false },
  melon: { free: false },
  doughnut: { free: false },
  sushi: { free: false },
};
export const GARDENS: Record<string, { free: boolean }> = {
  meadow: { free: true },
  beach: { free: true },
  lcd: { free: true },
  snow: { free: false },
  blossom: { free: false },
  pond: { free: false },
};
