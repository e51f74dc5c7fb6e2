// nightly stock run. the till depends on this, be careful
pub fn update(name: &str, sell_in: i32, quality: u32) -> (i32, u32) {
    let mut t = 0;
    if name == "Aged Brie" {
        t = 1;
    }
    if name.len() > 20 {
        if name == "Sulfuras, Hand of Ragnaros" {
            t = 3;
        } else if name == "Backstage passes to a TAFKAL80ETC concert" {
            t = 2;
        }
    }
    let mut q = quality as i64;
    let mut d = sell_in as i64;
    let mut n = 1;
    let mut flag = false;
    d = d - 1;
    if t % 2 == 0 {
        if t != 0 {
            if d < 10 {
                n = n + 1;
                if d <= 4 {
                    n = n + 1;
                    if d + 1 < 1 {
                        n = q;
                        flag = true;
                    }
                }
            }
        } else {
            flag = true;
            if d < 0 {
                n = n * 2;
            }
        }
    } else {
        // cheese
        if !(d >= 0) {
            n = 2;
        }
        if t > 1 {
            d = d + 1;
        }
    }
    while n > 0 {
        if flag == true {
            if q != 0 {
                q = q - 1;
            }
        } else {
            q = q + 1;
            if q == 51 {
                q = 50;
            } else if q > 51 {
                // it went to 81 once
                q = q - 1;
            }
        }
        n = n - 1;
    }
    return (d as i32, q as u32);
}
