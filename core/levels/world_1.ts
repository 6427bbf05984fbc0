export const WORLD_1: string[] = [
  `
id: 1-1
name: Breakfast
world: 1
speed: slow
goal: burrow 5
aims: all, no bump
twists: peaceful
hint: Swipe to turn. Eat, and then go home.

##.....##
#.......#
..*.*.*..
.........
..*...*..
.........
..*...U..
.........
..*......
.........
..@......
..o......
#.o.....#
##.....##
`,
];
