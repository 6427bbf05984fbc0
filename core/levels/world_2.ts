/** The seaside: portals, arrows, keys, toadstools, flying food and rush. */
export const WORLD_2: string[] = [
  `
id: 2-1
name: Rock Pools
world: 2
speed: slow
goal: eat 16
aims: turns 44, golden
hint: In at one whirlpool, out at the other.

###.....###
#.........#
.....*.....
...........
..*..P..*..
...........
#....*....#
###..$..###
###########
###.....###
#.........#
...........
...*.P.*...
...........
.....*.....
...........
#....@....#
###..o..###
`,
  `
id: 2-2
name: Go with the Flow
world: 2
goal: burrow 24
aims: golden, turns 38
hint: Arrows steer for you. Ride them, then hop off.

#.........#
.>.*.*.*.v.
...........
...>.*.v...
.*.......*.
...*...*...
.....U.....
.*.*...*.*.
.....$.....
...*...*...
.*.......*.
...^.*.<...
...........
.^.*.*.*.<.
...........
.@.........
.o........#
`,
  `
id: 2-3
name: Buried Treasure
world: 2
goal: burrow 16
aims: seconds 26, turns 46
hint: Each key opens the chest with the same sign.

###.....###
#..A...A..#
...........
.d.......b.
...#...#...
.C..#.#..E.
.....$.....
.E..#.#..C.
...#...#...
...........
.B...U...D.
...........
..e..a..c..
...........
.D.......B.
#....@....#
###..o..###
`,
  `
id: 2-4
name: Riptide
world: 2
speed: step
goal: burrow 3
aims: all, moves 35
hint: An arrow that points straight at you lets you by.

##..U..##
#.>...v.#
.*.#v#.*.
.^.<.>.v.
..#.*.#..
.>.^.v.<.
.*.#^#.*.
.^..<..v.
#.>...<.#
##..@..##
###.o.###
`,
  `
id: 2-5
name: Pufferfish
world: 2
goal: eat 18
aims: no toadstool, seconds 32
hint: Toadstools cost points and length, but never your life.

####...####
##.......##
#..*...*..#
..!.....!..
.....*.....
.*.......*.
....!.!....
.!...*...!.
....!.!....
.*.......*.
.....*.....
#..!...!..#
##.......##
###..*..###
###.....###
##...@...##
#....o....#
#....o....#
`,
  `
id: 2-6
name: Kites
world: 2
goal: eat 18
aims: seconds 32, turns 58
twists: flying
hint: Do not chase them. Wait where they are going.

####...####
###.....###
##..*.*..##
#.........#
..*.....*..
...........
...*...*...
...........
#...*.*...#
#.........#
##.......##
##.......##
###.....###
###..@..###
####.o.####
####.o.####
`,
  `
id: 2-7
name: Sandcastle
world: 2
speed: step
goal: burrow 6
aims: golden, moves 70
grow: 4
hint: The towers have room only for a short snake.

b..#.#..c
.#.#U#.#.
...#C#...
#.##.##.#
#P#...#Q#
###$#*###
#Q#...#P#
#.##B##.#
...*.*...
.#.#.#.#.
*.......*
##oo@..##
`,
  `
id: 2-8
name: Hourglass
world: 2
goal: eat 17
aims: golden, seconds 28
twists: rush
hint: Every bite makes you faster.

...........
...........
.....P.....
.*.......*.
#..*...*..#
##...*...##
###.....###
####...####
####.$.####
####...####
###.....###
##.......##
#.........#
...........
.....P.....
...........
oo@........
`,
  `
id: 2-9
name: Lighthouse
world: 2
goal: burrow 17
aims: seconds 34, no toadstool
hint: The key to the lamp is out on the rocks.

###..U..###
###.....###
###.*.*.###
####AAA####
...#...#...
.P.#.*.#.Q.
...#...#...
.*.#.*.#.*.
...#...#...
!..#.*.#..!
...#...#...
.a.#...#.a.
...#.!.#...
####...####
.*.......*.
...........
..P..*..Q..
...........
#oo@......#
`,
  `
id: 2-10
name: Crab Island
world: 2
goal: eat 18
aims: golden, seconds 32
hint: The monster cannot follow you through a whirlpool.

..#.....#..
..#..M..#..
...........
.P.......Q.
...........
...##.##...
.*.##$##.*.
...........
.....*.....
...........
.*.#...#.*.
....###....
...........
...........
.Q.......P.
...........
#oo@......#
`,
];
