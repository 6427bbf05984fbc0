/** Moon Pond: night, flipping and the twin. */
export const WORLD_5: string[] = [
  `
id: 5-1
name: Lantern
world: 5
goal: eat 25
aims: seconds 47, turns 65
twists: night
hint: Food glows. Walls do not.

####...####
###.....###
#.........#
...........
.....*.....
...........
.....#.....
....###....
....###....
.....#.....
...........
..*.....*..
...........
#....@....#
##...o...##
#....o....#
`,
  `
id: 5-2
name: Crescent
world: 5
goal: order
aims: seconds 26, golden
twists: night
hint: Join the stars in order, from horn to horn.
grow: 10

####.......
##...7...2.
#..........
#.4......##
.......####
......#####
..9...#####
$.....#####
......#####
..1...#####
......#####
.......####
#.6......##
#...@......
##..o.3..8.
####o...5..
`,
  `
id: 5-3
name: Switchback
world: 5
goal: eat 18
aims: seconds 54, turns 64
twists: flip
hint: Eat, and your tail becomes your head.

##.......##
#.........#
...*...*...
...........
...........
...########
...........
.....*.....
...........
########...
...........
...........
...........
..oo@...*..
#.........#
##.......##
`,
  `
id: 5-4
name: Roots
world: 5
speed: step
goal: eat
aims: moves 60, turns 21
twists: flip
hint: The longer you are, the further back you turn.

####.####
####o####
*###@##*#
.###.##.#
.....##.#
#.##....#
#*##.##.#
####.##..
##...###.
##.#.*##*
*..######
##.######
##...*###
`,
  `
id: 5-5
name: Bulrushes
world: 5
goal: eat 25
aims: seconds 46, golden
twists: flip, rush
hint: A dead end is safe while there is food in it.

#*###*###*#
#.###.###.#
#.#*#.#*#.#
#.#.#.#.#.#
...........
...........
...........
.....@.....
.....o.....
.....o.....
...........
...........
#.#.#.#.#.#
#.#*#.#*#.#
#*###.###*#
####.$.####
####...####
`,
  `
id: 5-6
name: Moth
world: 5
goal: eat 32
aims: seconds 42, turns 89
twists: mirror
hint: Your twin turns left when you turn right.

...######...
....####....
.....##.....
.*........*.
..##....##..
..##.**.##..
............
............
#..........#
##........##
#..........#
...@........
.*.o......*.
...o.##.....
#....##....#
##..####..##
`,
  `
id: 5-7
name: Locket
world: 5
speed: step
goal: fill
aims: moves 19, turns 13
twists: mirror
hint: Half a heart each.

..........
..;;..;;..
.;;:;;:;;.
.;:;;;;:;.
..;;##;;..
...;;;;...
....;;....
..........
..@oo.....
`,
  `
id: 5-8
name: Spot the Difference
world: 5
goal: eat 28
aims: seconds 42, golden
twists: mirror
hint: A rock on either side stops you both.

##........##
#........$.#
..##........
..##........
............
.........*..
............
........##..
.*......##..
............
..##........
..........*.
...@........
...o........
#..o.......#
##........##
`,
  `
id: 5-9
name: Firefly Jar
world: 5
goal: eat 20
aims: seconds 40, turns 76
twists: night, flying, shed, rush
hint: Go where the light will land.

##.......##
###.....###
##.......##
#.........#
...*.......
.......*...
...........
...........
..*........
...........
........*..
...........
.....@.....
.....o.....
#....o....#
##.......##
`,
  `
id: 5-10
name: The Owl
world: 5
goal: burrow 24
aims: seconds 39, golden
twists: night, rush
hint: The monster is out tonight, and it does not glow.
monster: fast

...#####...
.$..###..*.
.....M.....
..*.....*..
..##...##..
..##...##..
..*.....*..
.....#.....
...........
.*.......*.
...*...*...
.....*.....
...........
#....@....#
#....o....#
##...o...##
###..U..###
`,
];
