const CALLS = ["Love", "Fifteen", "Thirty", "Forty"];
const DEUCE_FROM = 3;
const POINTS_TO_WIN = 4;

/**
 * @param {number} player1
 * @param {number} player2
 * @returns {string}
 */
export function score(player1, player2) {
  if (player1 === player2) return tie(player1);
  if (Math.max(player1, player2) >= POINTS_TO_WIN) return advantageOrWin(player1, player2);
  return `${CALLS[player1]}-${CALLS[player2]}`;
}

/** @param {number} points */
function tie(points) {
  return points >= DEUCE_FROM ? "Deuce" : `${CALLS[points]}-All`;
}

/**
 * @param {number} player1
 * @param {number} player2
 */
function advantageOrWin(player1, player2) {
  const leader = player1 > player2 ? "player1" : "player2";
  const lead = Math.abs(player1 - player2);
  return lead === 1 ? `Advantage ${leader}` : `Win for ${leader}`;
}
