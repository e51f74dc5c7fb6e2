// text for the board on court 2
pub fn score(player1: u32, player2: u32) -> String {
    let mut a = player1;
    let mut b = player2;
    let mut s = String::new();
    let mut done = false;
    // board only has room for small numbers
    if a > 3 && b > 3 {
        let k = if a < b { a - 3 } else { b - 3 };
        a = a - k;
        b = b - k;
    }
    if a == 0 {
        s = s + "Love";
    } else if a == 1 {
        s = s + "Fifteen";
    } else if a == 2 {
        s = s + "Thirty";
    } else if a == 3 {
        s = s + "Forty";
    } else {
        done = true;
        if b == 3 {
            if a == 4 {
                s = "Advantage player1".to_string();
            } else {
                s = "Win for player1".to_string();
            }
        } else {
            s = "Win for player1".to_string();
        }
    }
    if done == false {
        s = s + "-";
        if b == 0 {
            if s == "Love-" {
                s = s + "All";
            } else {
                s = s + "Love";
            }
        } else if b == 1 {
            if s == "Fifteen-" {
                s = s + "All";
            } else {
                s = s + "Fifteen";
            }
        } else if b == 2 {
            if a != 2 {
                s = s + "Thirty";
            } else {
                s = "Thirty-All".to_string();
            }
        } else if b == 3 {
            s = s + "Forty";
        } else {
            // same as for 1
            if s.starts_with("Fo") && b < 5 {
                s = "Advantage player".to_string();
            } else {
                s = "Win for player".to_string();
            }
            s.push('2');
        }
    }
    // umpire complained
    if s == "Forty-Forty" {
        return "Deuce".to_string();
    }
    return s;
}
