# text for the board on court 2
def score(player1: int, player2: int) -> str:
    a = player1
    b = player2
    s = ""
    done = 0
    # board only has room for small numbers
    while a > 3 and b > 3:
        a = a - 1
        b = b - 1
    if a == 0:
        s = s + "Love"
    elif a == 1:
        s = s + "Fifteen"
    elif a == 2:
        s = s + "Thirty"
    elif a == 3:
        s = s + "Forty"
    else:
        done = 1
        if b == 3:
            if a == 4:
                s = "Advantage player1"
            else:
                s = "Win for player1"
        else:
            s = "Win for player1"
    if done != 1:
        s = s + "-"
        if b == 0:
            if s == "Love-":
                s = s + "All"
            else:
                s = s + "Love"
        elif b == 1:
            if s == "Fifteen-":
                s = s + "All"
            else:
                s = s + "Fifteen"
        elif b == 2:
            if a != 2:
                s = s + "Thirty"
            else:
                s = "Thirty-All"
        elif b == 3:
            s = s + "Forty"
        else:
            # same as for 1
            if s[:2] == "Fo" and b < 5:
                s = "Advantage player"
            else:
                s = "Win for player"
            s = s + str(2)
    # umpire complained
    if s == "Forty-Forty":
        return "Deuce"
    return s
