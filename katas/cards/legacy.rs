// hand check v2
pub fn judge(cards: [Card; 6]) -> Role {
    let mut cnt = [0; 15];
    let mut m = [0; 15];
    for i in 0..6 {
        let r = cards[i].rank as usize;
        cnt[r] = cnt[r] + 1;
        if cards[i].suit == Suit::Spades {
            m[r] += 1;
        } else if cards[i].suit == Suit::Hearts {
            m[r] += 2;
        } else if cards[i].suit == Suit::Diamonds {
            m[r] += 4;
        } else {
            m[r] += 8;
        }
    }
    let mut res = Role::NoRole;
    let mut found = false;
    for i in 1..14 {
        if cnt[i] == 4 {
            for j in 1..14 {
                if cnt[j] == 2 {
                    res = Role::An;
                    found = true;
                }
            }
        }
    }
    if found == false {
        let mut a = 0;
        let mut b = 0;
        for i in 1..14 {
            if cnt[i] == 3 {
                if a == 0 {
                    a = i;
                } else {
                    b = i;
                }
            }
        }
        if a != 0 && b != 0 {
            if m[a] == m[b] {
                return Role::SDT;
            }
            res = Role::DT;
        } else {
            // pairs (same idea as above)
            a = 0;
            let mut c = 0;
            for i in 1..14 {
                if cnt[i] == 2 {
                    if a == 0 {
                        a = i;
                    } else if b == 0 {
                        b = i;
                    } else {
                        c = i;
                    }
                }
            }
            if c > 0 {
                if m[a] == m[b] && m[b] == m[c] {
                    if b == a + 1 && c == b + 1 {
                        res = Role::ScTP;
                    } else {
                        res = Role::STP;
                    }
                    // fix: QKA
                    if a == 1 && b == 12 && c == 13 {
                        res = Role::ScTP;
                    }
                } else {
                    if c - a == 2 {
                        res = Role::CTP;
                    } else if cnt[12] == 2 && cnt[13] == 2 && cnt[1] == 2 {
                        res = Role::CTP; // here too
                    } else {
                        res = Role::TP;
                    }
                }
            }
        }
    }
    return res;
}
