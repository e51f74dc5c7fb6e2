// A right solution of each kata that comes with none in JavaScript.

const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
const PARTS = { M: 1000, CM: 900, D: 500, CD: 400, C: 100, XC: 90, L: 50, XL: 40, X: 10, IX: 9, V: 5, IV: 4, I: 1 };
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

export const is_leap = (year) => year % (year % 100 ? 4 : 400) === 0;

export const say = (number) => (number % 3 ? "" : "Fizz") + (number % 5 ? "" : "Buzz") || `${number}`;

export function numeral(number) {
  const part = Object.keys(PARTS).find((letters) => PARTS[letters] <= number);
  return part ? part + numeral(number - PARTS[part]) : "";
}

export function score(rolls, frames = 10) {
  if (frames === 0) return 0;
  const frame = sum(rolls.slice(0, rolls[0] + rolls[1] >= 10 ? 3 : 2));
  return frame + score(rolls.slice(rolls[0] === 10 ? 1 : 2), frames - 1);
}

export function checkouts(score) {
  const ring = (times) => Array.from({ length: 20 }, (_, at) => times * (at + 1));
  const doubles = [...ring(2), 50];
  const darts = [0, 25, ...ring(1), ...doubles, ...ring(3)];
  return darts.flatMap((a, at) => darts.slice(at).filter((b) => doubles.includes(score - a - b))).length;
}

export function add(numbers) {
  const list = numbers.startsWith("//") ? numbers.slice(4).replaceAll(numbers[2], ",") : numbers;
  const values = list.split(/[,\n]/).map(Number);
  const negatives = values.filter((value) => value < 0);
  if (negatives.length > 0) throw new Error(`negatives not allowed: ${negatives}`);
  return sum(values.filter((value) => value <= 1000));
}

export function next_generation(grid) {
  const lines = grid.split("\n");
  const around = (items, at) => items.slice(Math.max(at - 1, 0), at + 2);
  const live = (y, x) => around(lines, y).map((line) => around(line, x)).join("").split("*").length - 1;
  const next = (cell, count) => (count === 3 ? "*" : count === 4 ? cell : ".");
  return lines.map((line, y) => line.replace(/./g, (cell, x) => next(cell, live(y, x)))).join("\n");
}

export function judge(cards) {
  const ranks = [...new Set(cards.map((card) => card.slice(1)))];
  const suits = ranks.map((rank) => [..."SHDC"].filter((suit) => cards.includes(suit + rank)).join(""));
  const sync = new Set(suits).size === 1 ? "s" : "";
  const run = RANKS.some((_, at) => ranks.every((rank) => RANKS.slice(at, at + 3).includes(rank))) ? "c" : "";
  const roles = { 24: "An", 33: `${sync}DT`, 222: `${sync}${run}TP` };
  return roles[suits.map((it) => it.length).sort().join("")] ?? "-";
}
