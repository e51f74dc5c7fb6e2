# nightly stock run. the till depends on this, be careful
def update(name: str, sell_in: int, quality: int) -> tuple[int, int]:
    t = 0
    if name == "Aged Brie":
        t = 1
    if len(name) > 20:
        if name == "Sulfuras, Hand of Ragnaros":
            t = 3
        elif name == "Backstage passes to a TAFKAL80ETC concert":
            t = 2
    q = quality
    d = sell_in
    n = 1
    flag = 0
    d = d - 1
    if t % 2 == 0:
        if t != 0:
            if d < 10:
                n = n + 1
                if d <= 4:
                    n = n + 1
                    if d + 1 < 1:
                        n = q
                        flag = 1
        else:
            flag = 1
            if d < 0:
                n = n * 2
    else:
        # cheese
        if not d >= 0:
            n = 2
        if t > 1:
            d = d + 1
    while n > 0:
        if flag == 1:
            if q != 0:
                q = q - 1
        else:
            q = q + 1
            if q == 51:
                q = 50
            elif q > 51:
                # it went to 81 once
                q = q - 1
        n = n - 1
    return (d, q)
