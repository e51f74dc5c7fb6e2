/**
 * nightly stock run. the till depends on this, be careful
 * @param {string} name
 * @param {number} sell_in
 * @param {number} quality
 * @returns {[number, number]}
 */
export function update(name, sell_in, quality) {
  var t = 0;
  if (name == "Aged Brie") {
    t = 1;
  }
  if (name.length > 20) {
    if (name == "Sulfuras, Hand of Ragnaros") {
      t = 3;
    } else if (name == "Backstage passes to a TAFKAL80ETC concert") {
      t = 2;
    }
  }
  var q = quality;
  var d = sell_in;
  var n = 1;
  var flag = false;
  d = d - 1;
  if (t % 2 == 0) {
    if (t != 0) {
      if (d < 10) {
        n = n + 1;
        if (d <= 4) {
          n = n + 1;
          if (d + 1 < 1) {
            n = q;
            flag = true;
          }
        }
      }
    } else {
      flag = true;
      if (d < 0) {
        n = n * 2;
      }
    }
  } else {
    // cheese
    if (!(d >= 0)) {
      n = 2;
    }
    if (t > 1) {
      d = d + 1;
    }
  }
  while (n > 0) {
    if (flag == true) {
      if (q != 0) {
        q = q - 1;
      }
    } else {
      q = q + 1;
      if (q == 51) {
        q = 50;
      } else if (q > 51) {
        // it went to 81 once
        q = q - 1;
      }
    }
    n = n - 1;
  }
  return [d, q];
}
