pub fn validate(cards: &[Card; 6]) -> Result<(), String> {
    for (place, card) in cards.iter().enumerate() {
        if cards[..place].contains(card) {
            return Err(format!("{card} is there twice; a hand is six different cards"));
        }
    }
    Ok(())
}
