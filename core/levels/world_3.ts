/** Winter: ice, crates, gates, powers, and walls that pile up. */
export const WORLD_3: string[] = [
  `
id: 3-1
name: Thin Ice
world: 3
goal: eat 21
aims: golden, turns 48
hint: You cannot turn on ice. Line up first.

##.......##
#....$....#
...........
.#..~%~..#.
...~~~~~...
..~%~~~%~..
..~~~%~~~..
..~~~~~~~..
..~%~~~%~..
...~~%~~...
.#..~~~..#.
...........
..*.....*..
...........
.....@.....
#....o....#
##...o...##
`,
  `
id: 3-2
name: The Rink
world: 3
speed: step
goal: burrow 3
aims: all, turns 16
hint: Only a rock or the side will let you turn.

#~~~~#~~#
~~%~~~~~~
~#~~~~~#~
~~~~#~%~~
~~~~U~~~#
#~%~~~~~~
~~~~~#~~~
~~#~~~~%~
~~~~~~~#~
~%~#~~~~~
#~~~@~~~#
####o####
`,
  `
id: 3-3
name: Presents
world: 3
goal: eat 22
aims: seconds 46, golden
grow: 2
hint: Push each crate onto a mark to unwrap it.

####...####
###..$..###
###.....###
##...x...##
##.......##
#..x...x..#
##...X...##
#.........#
...X...X...
#.x.....x.#
....X.X....
.x.......x.
...X...X...
...........
...........
####.@.####
####.o.####
`,
  `
id: 3-4
name: The Woodshed
world: 3
speed: step
goal: eat
aims: moves 22, turns 11
hint: Think where you must stand, and where your tail will be.

###...###
##.....##
#..x#x..#
...X.X...
.#..X..#.
.#.#x#.#.
.........
###.@.###
###.o.###
`,
  `
id: 3-5
name: Slalom
world: 3
goal: burrow 18
aims: all, seconds 28
grow: 3
hint: The gates take turns. Circle until yours opens.

#oo@......#
.......*...
.*...*...*.
...........
#gg#####GG#
...........
.*.#.*.#.*.
...*...*...
#GG#####gg#
...........
.*.#.*.#.*.
...*...*...
#gg#####GG#
...........
.*.#.*.#.*.
...*...*...
#....U....#
`,
  `
id: 3-6
name: Stocking Fillers
world: 3
goal: eat 30
aims: golden, seconds 44
twists: powers
hint: A magnet, a shield, a ghost and an hourglass. Try them all.

###........
###..*..*..
####......#
####.*..*.#
####..N...#
####.*..*.#
####......#
####.*..*.#
####..S...#
###.......#
#.........#
..*.*.....#
.$.W......#
..*.*.@...#
#..T..o..##
##....o.###
`,
  `
id: 3-7
name: Snowed In
world: 3
goal: eat 26
aims: seconds 46, turns 84
twists: walls
hint: Snow piles up as you eat.

###.....###
##.......##
##..#.#..##
##.......##
##...*...##
###.....###
##.......##
#....*....#
...........
.....*.....
...........
.....*.....
...........
...........
#....@....#
##...o...##
###..o..###
`,
  `
id: 3-8
name: Curling
world: 3
speed: step
goal: eat
aims: moves 64, turns 18
hint: On ice you cannot stop pushing. Aim at a mark.

##~~~##
#~~x~~#
.~~#.~~
~x~~~x~
#~~~~~~
~~~~~~~
~X~~~X~
~~~~~X~
#.~~~~#
##~@~##
###o###
`,
  `
id: 3-9
name: Snowflake
world: 3
goal: order
aims: seconds 36, turns 46
grow: 16
hint: Line up on the snow, and let the ice do the rest.

#....1....#
....~.~....
.7...~...5.
..~..~..~..
...~.~.~...
....~~~....
.3~~~~~~~9.
....~~~....
...~.~.~...
..~..~..~..
.....~.....
....~.~....
#gg#...#GG#
...........
.4.6...8.2.
...........
.....@.....
#....o....#
`,
  `
id: 3-10
name: The Yeti
world: 3
goal: survive 40
aims: score 22, golden
monster: fast
hint: Shut a gate in the monster’s face.

####.M.####
###.....###
##.......##
#..*...*..#
#..~~~~~..#
...~~%~~...
...~~~~~...
.....$.....
...........
#ggg###GGG#
...........
...........
...##.##...
.*.##S##.*.
...........
...........
#....@....#
###..o..###
`,
];
