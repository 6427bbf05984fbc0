/** Every limit of the room server. docs/rooms.md states them. Times are in milliseconds. */
export const LIMITS = {
  /** Characters in one message from a phone. */
  messageLength: 1024,
  messages: { burst: 120, perSecond: 40 },
  /** How many messages a repair counts as, since its answer is a whole record. */
  repairCost: 15,
  /** Bytes that may wait for a phone that is not reading. */
  unread: 512 * 1024,

  connections: 4000,
  connectionsAnAddress: 100,
  arrivalsAnAddress: { burst: 200, perSecond: 10 },
  rooms: 1000,
  roomsAnAddress: 25,
  /** Wrong codes and new rooms: both tell whether a code is in use. */
  guessesAnAddress: { burst: 40, perSecond: 1 / 6 },
  members: 12,

  /** The rivals in play, each weighed by how much it thinks. */
  rivalWeights: { easy: 1, normal: 2, hard: 5 },
  rivals: 150,
  rivalsAnAddress: 60,
  /** The part of each tick in which rivals may begin to think. */
  thinking: 8,

  /** How far back and forward a turn may be dated. */
  back: 250,
  forward: 500,
  roundTime: 10 * 60_000,
  /** How long rivals play on once every person is out. */
  rivalsAlone: 5000,
  rounds: 50,

  /** Of silence: until a phone is asked for a ping, is taken to be away, and is hung up on. */
  poke: 2000,
  away: 3000,
  silence: 10_000,
  /** How long a place is kept for a phone that has dropped out. */
  absence: 30_000,
  idle: 60 * 60_000,
};
