/** A snapshot with only the fields that the first release had, which is what its fixtures hold. */
export function releasedPart({ items: _i, movers: _m, notes: _n, tiles: _t, snakes, ...rest }) {
  return {
    ...rest,
    food: rest.food.map(({ cell, value }) => ({ cell, value })),
    snakes: snakes.map(({ period: _period, due: _due, ...snake }) => snake),
  };
}
