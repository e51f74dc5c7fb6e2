/// Cards and roles are made from their names, so the learner may rearrange the types.
fn answerer() -> impl Fn(u64) -> u64 {
    let mut deck: Vec<practice::Card> = Vec::new();
    for rank in ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"] {
        for suit in ["S", "H", "D", "C"] {
            deck.push(format!("{suit}{rank}").parse().unwrap());
        }
    }
    let names = ["An", "sDT", "DT", "scTP", "cTP", "sTP", "TP", "-"];
    let roles: [practice::Role; 8] = names.map(|name| name.parse().unwrap());
    move |input| {
        let places = input.to_le_bytes();
        let role = practice::judge(std::array::from_fn(|card| deck[usize::from(places[card])]));
        roles.iter().position(|known| *known == role).map_or(u64::MAX, |code| code as u64)
    }
}
