pub fn validate(name: &str, sell_in: &i32, quality: &u32) -> Result<(), String> {
    const SULFURAS: &str = "Sulfuras, Hand of Ragnaros";
    match (name, *sell_in, *quality) {
        (SULFURAS, _, 80) => Ok(()),
        (SULFURAS, _, _) => Err(format!("Sulfuras never has a quality of {quality}; write 80")),
        (_, _, 51..) => Err(format!(
            "a quality of {quality} is above the limit; use 0 to 50, or 80 with the full name \
             `{SULFURAS}`"
        )),
        (_, i32::MIN, _) => Err(format!("a sell_in of {sell_in} cannot fall; use a higher one")),
        _ => Ok(()),
    }
}
