/** A snapshot with only the fields that the first release had, which is what its fixtures hold. */
export function releasedPart({ items: _items, movers: _movers, snakes, ...rest }) {
  return { ...rest, snakes: snakes.map(({ period: _period, due: _due, ...snake }) => snake) };
}
