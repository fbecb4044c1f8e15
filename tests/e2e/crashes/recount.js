// Works out the standings from the games alone, by docs/players/standing.md, and holds the server's against them.

import assert from 'node:assert/strict';

const SCALE = 173.7178;
const TAU = 0.5;
const NEWCOMER = { rating: 1500, deviation: 350, volatility: 0.06 };

/** Glicko-2 for one game. The volatility is found by halving. */
function rated({ rating, deviation, volatility }, opponent, score) {
  const phi2 = (deviation / SCALE) ** 2;
  const g = 1 / Math.sqrt(1 + 3 * (opponent.deviation / SCALE / Math.PI) ** 2);
  const expected = 1 / (1 + Math.exp((-g * (rating - opponent.rating)) / SCALE));
  const v = 1 / (g ** 2 * expected * (1 - expected));
  const delta2 = (v * g * (score - expected)) ** 2;
  const a = Math.log(volatility ** 2);
  let [low, high] = [a - 5, a + 5];
  while (high - low > 1e-9) {
    const x = (low + high) / 2;
    const total = phi2 + v + Math.exp(x);
    if ((Math.exp(x) * (delta2 - total)) / (2 * total ** 2) > (x - a) / TAU ** 2) low = x;
    else high = x;
  }
  const next2 = 1 / (1 / (phi2 + Math.exp(low)) + 1 / v);
  return {
    rating: rating + SCALE * next2 * g * (score - expected),
    deviation: Math.min(Math.max(SCALE * Math.sqrt(next2), 45), 350),
    volatility: Math.exp(low / 2),
  };
}

function tallyOf(games) {
  const count = (points) => games.filter((game) => game.points === points).length;
  return { wins: count(2), draws: count(1), losses: count(0) };
}

const pointsOf = ({ wins, draws }) => 2 * wins + draws;

/** A player has only one opponent, who has no other. So their own games, oldest first, give both ratings. */
function ratingFrom(games) {
  let [own, other] = [NEWCOMER, NEWCOMER];
  for (const { points } of games) [own, other] = [rated(own, other, points / 2), rated(other, own, 1 - points / 2)];
  return own;
}

/** `told` is the ledger's games. Gives the number of games counted. */
export async function assertStandings(server, names, told) {
  const get = async (route) => (await fetch(`${server.url}/api/${route}`)).json();
  const boards = new Map();
  const enter = (board, name, score, tally) => boards.set(board, { ...boards.get(board), [name]: { score, ...tally } });
  const counted = new Set();

  for (const name of names) {
    const [{ games }, { stats, ratings, achievements }] = await Promise.all([
      get(`users/${name}/games?limit=100`),
      get(`users/${name}`),
    ]);
    assert.equal(new Set(games.map(({ id }) => id)).size, games.length, `${name} has a game twice`);
    for (const game of games.reverse()) {
      game.points = game.winner ? 2 * game.sides.includes(game.winner) : 1;
      counted.add(game.id);
    }
    const tally = tallyOf(games);
    assert.deepEqual(stats, { games: games.length, ...tally, points: pointsOf(tally) }, `the stats of ${name}`);
    if (games.length > 0) enter('board=points', name, pointsOf(tally), tally);

    const winsAs = (side) => games.filter(({ winner, points }) => winner === side && points === 2).length;
    const counts = { 'grandmaster-p1': winsAs('x'), 'rookie-winner-p2': winsAs('o'), stalemate: tally.draws };
    for (const { id, progress, target, unlocked_at } of achievements.filter((each) => each.id in counts)) {
      assert.deepEqual([progress, unlocked_at !== null], [Math.min(counts[id], target), counts[id] >= target], id);
    }

    for (const variant of new Set(games.map((game) => game.variant))) {
      const ofVariant = games.filter((game) => game.variant === variant);
      enter(`board=points&variant=${variant}`, name, pointsOf(tallyOf(ofVariant)), tallyOf(ofVariant));
      const ratedGames = ofVariant.filter((game) => game.rated);
      assert.equal(ratings[variant]?.games ?? 0, ratedGames.length, `the rated games of ${name}`);
      if (ratedGames.length === 0) continue;
      const recounted = ratingFrom(ratedGames);
      for (const value of ['rating', 'deviation']) {
        assert.ok(Math.abs(ratings[variant][value] - recounted[value]) < 0.01, `the ${variant} ${value} of ${name}`);
      }
      enter(`board=rating&variant=${variant}`, name, Math.round(ratings[variant].rating), tallyOf(ratedGames));
    }
  }

  for (const [id, { fields }] of told) {
    if (fields.result) assert.equal(counted.has(id), fields.result.worth !== 'nothing', `game ${id} in a history`);
  }
  for (const [board, expected] of boards) {
    const listed = {};
    for (let cursor = ''; cursor !== null; ) {
      const page = await get(`leaderboard?${board}&limit=100&cursor=${encodeURIComponent(cursor)}`);
      for (const { name, score, wins, draws, losses } of page.entries) listed[name] = { score, wins, draws, losses };
      cursor = page.next;
    }
    assert.deepEqual(listed, expected, board);
  }
  return counted.size;
}
