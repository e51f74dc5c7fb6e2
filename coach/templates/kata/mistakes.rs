pub fn fizz_wins(number: u32) -> String {
    solution::say(number).replace("FizzBuzz", "Fizz")
}
