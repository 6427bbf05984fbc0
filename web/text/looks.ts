export const SNAKE_NAMES: Record<string, string> = {
  bluebell: "Bluebell",
  tiger: "Tiger",
  orchid: "Orchid",
  pearl: "Pearl",
  lagoon: "Lagoon",
  ladybird: "Ladybird",
  bumblebee: "Bumblebee",
  sweetheart: "Sweetheart",
  midnight: "Midnight",
  dragon: "Dragon",
  rainbow: "Rainbow",
  monarch: "Monarch",
};

export const FOOD_NAMES: Record<string, string> = {
  apple: "Apple",
  strawberry: "Strawberry",
  cherries: "Cherries",
  melon: "Melon",
  doughnut: "Doughnut",
  sushi: "Sushi",
};

export const GARDEN_NAMES: Record<string, string> = {
  meadow: "Meadow",
  beach: "Beach",
  lcd: "1997",
  snow: "Snow",
  blossom: "Blossom",
  pond: "Pond",
};
