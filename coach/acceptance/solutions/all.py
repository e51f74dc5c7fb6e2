"""A right solution of each kata that comes with none in Python."""

import re
from calendar import isleap
from itertools import combinations_with_replacement

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def is_leap(year: int) -> bool:
    return isleap(year)


def say(number: int) -> str:
    return "Fizz" * (number % 3 == 0) + "Buzz" * (number % 5 == 0) or str(number)


def numeral(number: int) -> str:
    text = "I" * number
    carries = "IIIII=V VV=X XXXXX=L LL=C CCCCC=D DD=M"
    shorter = "DCCCC=CM CCCC=CD LXXXX=XC XXXX=XL VIIII=IX IIII=IV"
    for rule in f"{carries} {shorter}".split():
        old, new = rule.split("=")
        text = text.replace(old, new)
    return text


def score(rolls: list[int]) -> int:
    total = 0
    for _ in range(10):
        total += sum(rolls[: 3 if rolls[0] + rolls[1] >= 10 else 2])
        rolls = rolls[1 if rolls[0] == 10 else 2 :]
    return total


def checkouts(score: int) -> int:
    doubles = [2 * number for number in [*range(1, 21), 25]]
    darts = [0, 25, *range(1, 21), *doubles, *range(3, 61, 3)]
    return sum(score - a - b in doubles for a, b in combinations_with_replacement(darts, 2))


def add(numbers: str) -> int:
    if numbers.startswith("//"):
        numbers = numbers[4:].replace(numbers[2], ",")
    values = [int(text) for text in re.split("[,\n]", numbers) if text]
    if negatives := [str(value) for value in values if value < 0]:
        raise ValueError("negatives not allowed: " + ",".join(negatives))
    return sum(value for value in values if value <= 1000)


def next_generation(grid: str) -> str:
    lines = grid.split("\n")

    def cell(y: int, x: int) -> str:
        block = "".join(line[max(x - 1, 0) : x + 2] for line in lines[max(y - 1, 0) : y + 2])
        return "*" if (block.count("*"), lines[y][x]) in [(3, "."), (3, "*"), (4, "*")] else "."

    return "\n".join("".join(cell(y, x) for x in range(len(it))) for y, it in enumerate(lines))


def judge(cards: list[str]) -> str:
    ranks = {card[1:] for card in cards}
    suits = [frozenset(card[0] for card in cards if card[1:] == rank) for rank in ranks]
    sync = "s" * (len(set(suits)) == 1)
    run = "c" * any(set(RANKS[at : at + 3]) == ranks for at in range(12))
    roles = {"24": "An", "33": sync + "DT", "222": sync + run + "TP"}
    return roles.get("".join(sorted(str(len(it)) for it in suits)), "-")
