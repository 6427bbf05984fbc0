/** Pocket: everything together, in the shapes of old games. */
export const WORLD_6: string[] = [
  `
id: 6-1
name: Old Phone
world: 6
goal: eat 21
aims: score 30, seconds 36
twists: wrap, rush, bonus
hint: No walls at the edge, and no brakes.

##.......##
#.........#
...........
..#######..
...........
.....*.....
...........
..#######..
...........
...........
..#..#..#..
...........
...........
..#..#..#..
...........
#.ooo@....#
##.......##
`,
  `
id: 6-2
name: Invaders
world: 6
goal: eat 32
aims: seconds 30, no bump
twists: rush
hint: Take the shield, but try not to need it.

...........
...*...*...
....***....
...*.*.*...
..*******..
..*.*.*.*..
...........
H----------
...........
----------h
...........
-----H-----
...........
.##..S..##.
.##.....##.
.....@.....
.....o.....
.....o.....
`,
  `
id: 6-3
name: Warehouse
world: 6
speed: step
goal: eat
aims: moves 36, turns 22
twists: flip
hint: Push with one end, then with the other.

###x###
###.###
#.....#
#.X.X.#
x..#..x
#..X..#
#.....#
#.@oo.#
`,
  `
id: 6-4
name: Pinball
world: 6
goal: eat 18
aims: no arrow, golden
twists: flying, rush
hint: The drain leads back to the top.

#####P#####
##.......##
#.........#
.>.......v.
...........
...#...#...
.....$.....
.....#.....
...........
.^...*...<.
...........
..##...##..
.....@.....
#....o....#
##...o...##
####...####
#####P#####
`,
  `
id: 6-5
name: Falling Blocks
world: 6
goal: eat 20
aims: seconds 40, turns 72
twists: walls, shed
hint: The well fills as you eat.

..........
..........
...###....
....#.....
..........
..........
.......#..
.*.....#..
.......##.
..........
..ooo@....
..........
..........
#.........
##.....*.#
##..#...##
######.###
`,
  `
id: 6-6
name: Ice Cave
world: 6
speed: step
goal: burrow 1
aims: moves 28, golden
hint: You can turn only where something stops you.

####U####
####A####
~~#~~~~~#
~~~~~~#~~
#~a~~~~~~
~~~#~~~a~
~$~~~~~~#
~~~~~#~~~
~#~~~~~~~
~~~~~~~#~
###.@.###
###.o.###
`,
  `
id: 6-7
name: Dungeon
world: 6
goal: burrow 18
aims: no toadstool, golden
twists: shed
hint: The way out is behind you. Its key is not.

#....$....#
..*.!.!.*..
.....c.....
...........
####AAA####
...........
.H--------.
...........
..a.....*..
...........
#ggg###GGG#
...........
..*.....*..
.oo@.......
#.........#
####CCC####
#.........#
#.........#
##...U...##
`,
  `
id: 6-8
name: Two Players
world: 6
speed: step
goal: eat
aims: moves 32, turns 16
twists: mirror
hint: Two crates in a row move as one, until one is home.

##....##
#.....x#
..x.....
.X....X.
....x...
..X..X..
......x.
........
#.@o...#
`,
  `
id: 6-9
name: Low Battery
world: 6
speed: fast
goal: survive 20
aims: score 20, turns 50
twists: closing
hint: Twenty seconds left. Keep it charged.

###.....###
...........
...........
.....*.....
....*......
...*.......
..*.*.*.*..
.......*...
......*....
.....*.....
...........
.....T.....
...........
.....@.....
.....o.....
.....o.....
...........
`,
  `
id: 6-10
name: Last Life
world: 6
goal: eat 28
aims: seconds 48, golden
twists: wrap
hint: The monster cannot follow you through the tunnel.

#############
#.....#.....#
#.*.*.#.*.*.#
#..#.....#..#
#.*#.....#*.#
#...........#
###..#.#..###
.....#M#.....
$.*..###..*..
###.......###
#...........#
#..##.W.##..#
#.*.......*.#
#.....@.....#
#..*..o..*..#
#.....o.....#
#############
`,
];
