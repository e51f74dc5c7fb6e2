/**
 * text for the board on court 2
 * @param {number} player1
 * @param {number} player2
 * @returns {string}
 */
export function score(player1, player2) {
  var a = player1;
  var b = player2;
  var s = "";
  var done = false;
  // board only has room for small numbers
  if (a > 3 && b > 3) {
    var k = a < b ? a - 3 : b - 3;
    a = a - k;
    b = b - k;
  }
  if (a == 0) {
    s = s + "Love";
  } else if (a == 1) {
    s = s + "Fifteen";
  } else if (a == 2) {
    s = s + "Thirty";
  } else if (a == 3) {
    s = s + "Forty";
  } else {
    done = true;
    if (b == 3) {
      if (a == 4) {
        s = "Advantage player1";
      } else {
        s = "Win for player1";
      }
    } else {
      s = "Win for player1";
    }
  }
  if (done == false) {
    s = s + "-";
    if (b == 0) {
      if (s == "Love-") {
        s = s + "All";
      } else {
        s = s + "Love";
      }
    } else if (b == 1) {
      if (s == "Fifteen-") {
        s = s + "All";
      } else {
        s = s + "Fifteen";
      }
    } else if (b == 2) {
      if (a != 2) {
        s = s + "Thirty";
      } else {
        s = "Thirty-All";
      }
    } else if (b == 3) {
      s = s + "Forty";
    } else {
      // same as for 1
      if (s.indexOf("Fo") == 0 && b < 5) {
        s = "Advantage player";
      } else {
        s = "Win for player";
      }
      s = s + 2;
    }
  }
  // umpire complained
  if (s == "Forty-Forty") {
    return "Deuce";
  }
  return s;
}
