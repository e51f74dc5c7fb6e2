BRIE = "Aged Brie"
PASSES = "Backstage passes to a TAFKAL80ETC concert"
SULFURAS = "Sulfuras, Hand of Ragnaros"
BEST_QUALITY = 50


def update(name: str, sell_in: int, quality: int) -> tuple[int, int]:
    if name == SULFURAS:
        return sell_in, quality
    return sell_in - 1, next_quality(name, sell_in, quality)


def next_quality(name: str, sell_in: int, quality: int) -> int:
    if name == BRIE:
        return raised(quality, pace(sell_in))
    if name == PASSES:
        return 0 if has_expired(sell_in) else raised(quality, demand(sell_in))
    return lowered(quality, pace(sell_in))


def pace(sell_in: int) -> int:
    """How much quality changes in a day."""
    return 2 if has_expired(sell_in) else 1


def has_expired(sell_in: int) -> bool:
    return sell_in <= 0


def demand(sell_in: int) -> int:
    """What backstage passes gain in a day, as the concert draws near."""
    if sell_in <= 5:
        return 3
    return 2 if sell_in <= 10 else 1


def raised(quality: int, gain: int) -> int:
    return min(quality + gain, BEST_QUALITY)


def lowered(quality: int, loss: int) -> int:
    return max(quality - loss, 0)
