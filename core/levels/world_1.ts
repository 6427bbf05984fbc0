/** The meadow: steering, walls, the burrow, shapes, joined edges, feasts and numbers. */
export const WORLD_1: string[] = [
  `
id: 1-1
name: Breakfast
world: 1
speed: slow
goal: burrow 24
aims: golden, seconds 60
twists: peaceful
hint: Swipe to turn. Follow the food, and the burrow opens.

#*..*#.*..*#
.....#......
..#..#..#...
.*#.*#.*#.*.
..#..#..#...
..#..#..#...
.*#.*#.*#.*.
..#..#..#..$
..#..#..#...
.*#.*#.*#.*.
..#..#..#...
..#..#..#...
.*#.*#.*#.*.
..#..#..#...
..#..#..#...
..#.*#.*#...
.@#..#..#.U.
.o#.....#...
#o#.*..*####
`,
  `
id: 1-2
name: Hedges
world: 1
speed: slow
goal: eat 14
aims: seconds 35, golden
hint: From now on a bump ends the game. Turn early.

#.........#
...........
.....*.....
...........
...##.##...
...##.##...
.*.##.##.*.
...##$##...
...##.##...
.*.##.##.*.
...##.##...
...........
.....*.....
...........
.....@.....
.....o.....
#....o....#
`,
  `
id: 1-3
name: Home Time
world: 1
speed: slow
goal: burrow 20
aims: golden, seconds 34
hint: Clear out the house. The burrow is up in the roof.

#####U#####
####...####
###..*..###
##.......##
#..*...*..#
...........
.*..*.*..*.
###.....###
#.........#
#.*.....*.#
#...#.#...#
#.*.#.#.*.#
#...#$#...#
#.*.#.#.*.#
#.........#
#.*.....*.#
#.........#
#oo@......#
`,
  `
id: 1-4
name: Daisy Chain
world: 1
speed: slow
goal: fill
aims: seconds 28, turns 28
hint: Grow long enough to lie on the whole ring at once.

###.....###
#.........#
#....*....#
...........
...........
...::;::...
...:###:...
.*.;###;.*.
...:###:...
...::;::...
...........
...........
.....*.....
...........
#....@....#
#....o....#
###..o..###
`,
  `
id: 1-5
name: Over the Edge
world: 1
speed: slow
goal: eat 16
aims: turns 32, golden
twists: wrap
hint: Leave by one side, and come back by the other.

.....#.....
.....#.....
..*..#..*..
.....#.....
.....#.....
.....#..$..
....###....
...#####...
###########
...#####...
....###....
.....#.....
..*..#..*..
.....#.....
..@..#.....
..o..#.....
..o..#.....
`,
  `
id: 1-6
name: Butterfly
world: 1
speed: step
goal: fill
aims: moves 30, turns 16
hint: No hurry here: one swipe is one move, and you can undo.

*.#...#.*
...#.#...
.;::#::;.
o:::#:::.
o.::;::.@
o.;:#:;.o
o.......o
ooooooooo
`,
  `
id: 1-7
name: Picnic
world: 1
speed: slow
goal: eat 34
aims: score 56, seconds 40
twists: feast, bonus
hint: Every fifth bite brings a golden one. Be quick.

####...####
###.....###
##.......##
#....*....#
....*.*....
...*...*...
..*.....*..
.*...#...*.
..*.....*..
...*...*...
....*.*....
.....*.....
...........
#.........#
##...@...##
###..o..###
####.o.####
`,
  `
id: 1-8
name: Flower Clock
world: 1
speed: slow
goal: order
aims: seconds 32, turns 24
hint: A number is a stone until its turn comes.

###.....###
#.........#
#....1....#
..8.....3..
...........
.....#.....
.6...#...5.
.....###...
...........
.4.......7.
...........
...2...9...
#.........#
#....@....#
###..o..###
`,
  `
id: 1-9
name: Tangle
world: 1
speed: step
goal: order
aims: moves 49, no edge
twists: wrap
grow: 7
hint: Your own tail is the puzzle.

###.###
#2...5#
#.#.#.#
#.....#
..#6#..
#.....#
#.#.#.#
#4...1#
#.#.#.#
#3.@oo#
###.###
`,
  `
id: 1-10
name: The Old Oak
world: 1
speed: slow
goal: burrow 12
aims: golden, no monster
monster: slow
hint: The monster only wants your head. Keep the tree between you.

##...M...##
#.........#
..*.....*..
....###....
...#####...
...#####...
.*.#####.*.
....###....
.....#.....
...$.#.*...
.....#.....
....###....
.....U.....
..*.....*..
...........
.....*.....
##oo@....##
`,
];
