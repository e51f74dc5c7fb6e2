CALLS = ["Love", "Fifteen", "Thirty", "Forty"]
DEUCE_FROM = 3
POINTS_TO_WIN = 4


def score(player1: int, player2: int) -> str:
    if player1 == player2:
        return tie(player1)
    if max(player1, player2) >= POINTS_TO_WIN:
        return advantage_or_win(player1, player2)
    return f"{CALLS[player1]}-{CALLS[player2]}"


def tie(points: int) -> str:
    return "Deuce" if points >= DEUCE_FROM else f"{CALLS[points]}-All"


def advantage_or_win(player1: int, player2: int) -> str:
    leader = "player1" if player1 > player2 else "player2"
    lead = abs(player1 - player2)
    return f"Advantage {leader}" if lead == 1 else f"Win for {leader}"
