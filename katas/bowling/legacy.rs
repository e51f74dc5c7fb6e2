// score for the lane display
pub fn score(rolls: &[u8]) -> u32 {
    let mut t = 0;
    let mut f = 1;
    let mut first = true;
    let mut prev = 0;
    let mut sp = false;
    let mut st = false;
    let mut st2 = false;
    let mut n = 0;
    for i in 0..rolls.len() {
        let p = rolls[i] as u32;
        if f < 10 {
            t = t + p;
            if first == true {
                if sp {
                    t = t + p;
                    sp = false;
                }
                if st {
                    t = t + p;
                }
                if st2 {
                    t = t + p; // double
                    st2 = false;
                }
                if p == 10 {
                    if st {
                        st2 = true;
                    }
                    st = true;
                    f += 1;
                } else {
                    prev = p;
                    first = false;
                }
            } else {
                if st {
                    t = t + p;
                    st = false;
                }
                if prev + p == 10 {
                    sp = true;
                }
                first = true;
                f += 1;
            }
        } else {
            // last frame is special, copied from above
            n += 1;
            if n == 1 {
                t = t + p;
                if sp {
                    t = t + p;
                }
                if st {
                    t = t + p;
                }
                if st2 {
                    t = t + p;
                }
            } else if n == 2 {
                if st {
                    t = t + p * 2;
                } else {
                    t = t + p;
                }
            } else {
                t = t + p;
            }
        }
    }
    return t;
}
