const BRIE = "Aged Brie";
const PASSES = "Backstage passes to a TAFKAL80ETC concert";
const SULFURAS = "Sulfuras, Hand of Ragnaros";
const BEST_QUALITY = 50;

/**
 * @param {string} name
 * @param {number} sell_in
 * @param {number} quality
 * @returns {[number, number]}
 */
export function update(name, sell_in, quality) {
  if (name === SULFURAS) return [sell_in, quality];
  if (name === PASSES && hasExpired(sell_in)) return [sell_in - 1, 0];
  return [sell_in - 1, withinLimits(quality + gain(name, sell_in))];
}

/**
 * @param {string} name
 * @param {number} sell_in
 */
function gain(name, sell_in) {
  if (name === BRIE) return pace(sell_in);
  if (name === PASSES) return demand(sell_in);
  return -pace(sell_in);
}

/**
 * How much quality changes in a day.
 * @param {number} sell_in
 */
function pace(sell_in) {
  return hasExpired(sell_in) ? 2 : 1;
}

/** @param {number} sell_in */
function hasExpired(sell_in) {
  return sell_in <= 0;
}

/**
 * What backstage passes gain in a day, as the concert draws near.
 * @param {number} sell_in
 */
function demand(sell_in) {
  if (sell_in <= 5) return 3;
  return sell_in <= 10 ? 2 : 1;
}

/** @param {number} quality */
function withinLimits(quality) {
  return Math.min(Math.max(quality, 0), BEST_QUALITY);
}
