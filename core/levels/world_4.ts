/** Orchard: hedgehogs, mines, brambles and shed skin. */
export const WORLD_4: string[] = [
  `
id: 4-1
name: Hedgehog Lane
world: 4
goal: eat 17
aims: seconds 31, golden
hint: Hedgehogs keep to their tracks. Cross behind them.

##...#...##
#....#....#
.....$.....
...*...*...
...........
.H--------.
...........
..*..*..*..
...........
.--------h.
...........
.....@.....
#....o....#
#....o....#
##.......##
###.....###
`,
  `
id: 4-2
name: Market Day
world: 4
goal: order
aims: seconds 28, turns 56
hint: Look both ways.
grow: 8

##.......##
#.........#
..3..1..5..
...........
H----------
##..###..##
...9...7...
...........
------h----
..##...##..
..8.....4..
...........
---H-------
##..###..##
..6.....2..
.oo@.......
#.........#
##.......##
`,
  `
id: 4-3
name: Passing Places
world: 4
speed: step
goal: burrow 3
aims: moves 35, golden
hint: You cannot stand still, but you can go round.

####U####
####H####
##*.|####
##..|####
####|####
####|..##
####|#$##
####|..##
##..|####
##*.|####
####|####
##..*..##
##.#.#.##
##..@o.##
`,
  `
id: 4-4
name: Cherry Bombs
world: 4
goal: eat 24
aims: seconds 34, golden
twists: rush
hint: Come close and the fuse is lit. Grab and go.

##.......##
#....m....#
.....$.....
...........
...#####...
...#...#...
...#...#...
...........
...*...*...
..*m*.*m*..
...*...*...
...........
...........
.....@.....
#....o....#
##...o...##
`,
  `
id: 4-5
name: Demolition
world: 4
speed: step
goal: burrow 3
aims: moves 62, golden
hint: A fuse can be lit through a wall.

####U####
...#.####
.#.#m####
*..#.####
..##.#..$
..##.#.#.
*.##m#.#.
..##.#...
..##m##.*
.........
.##...##.
.........
#...@...#
##..o..##
`,
  `
id: 4-6
name: Short Fuse
world: 4
goal: eat 16
aims: score 23, seconds 31
twists: mines
hint: Food beside a mine is worth double.
seed: 4

####...####
####.*.####
####...####
##.......##
#.........#
#.........#
...##......
...#.......
...........
...........
...........
.....@.....
#....o....#
#....o....#
##.......##
####...####
`,
  `
id: 4-7
name: Brambles
world: 4
goal: survive 36
aims: score 24, turns 57
twists: closing
hint: The hedge grows in. Eating cuts it back.

...........
...........
...........
....***....
...*...*...
..*.....*..
...*.#.*...
.....#.....
.....#.....
....###....
...........
...........
..@........
..o........
..o........
...........
...........
`,
  `
id: 4-8
name: Old Skin
world: 4
goal: eat 16
aims: seconds 27, turns 50
twists: shed
hint: Each meal leaves skin behind. Go back another way.

####...####
###.....###
###..*..###
###.....###
##.......##
##.......##
#.........#
#.........#
...........
....#.#....
....#.#....
...........
.....@.....
#....o....#
#....o....#
###.....###
`,
  `
id: 4-9
name: Windmill
world: 4
goal: eat 17
aims: seconds 39, golden
twists: shed
hint: Four sails, four keepers.

###.....###
#...|.....#
#...|..*..#
....|......
.*..|......
....h......
....###H---
....###$...
---h###....
......H....
......|..*.
......|....
#..@..|...#
#..o..|...#
#..o......#
###.....###
`,
  `
id: 4-10
name: Scrumping
world: 4
goal: burrow 24
aims: seconds 43, golden
hint: The monster is awake. Keep a tree between you.
monster: fast

##...M...##
#....$....#
..*.....*..
..##...##..
..##...##..
..*.....*..
...........
....###....
...*###*...
....###....
...........
..*.....*..
..##...##..
..##.@.##..
..*..o..*..
#....o....#
##...U...##
`,
];
