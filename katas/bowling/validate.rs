pub fn validate(rolls: &[u8]) -> Result<(), String> {
    let mut rest = rolls;
    for frame in 1..=10 {
        let mut standing = 10;
        let mut taken = 0;
        let mut allowed = 2;
        while taken < allowed {
            let Some(&roll) = rest.get(taken) else {
                return Err(format!("the game stops in frame {frame}; add the missing rolls"));
            };
            if roll > standing {
                return Err(format!(
                    "frame {frame} hits {roll} pins where {standing} stand; fix that roll"
                ));
            }
            standing -= roll;
            taken += 1;
            if standing == 0 {
                standing = 10;
                allowed = if frame == 10 { 3 } else { taken };
            }
        }
        rest = &rest[taken..];
    }
    match rest.len() {
        0 => Ok(()),
        extra => {
            Err(format!("the game is over after ten frames; remove the last {extra} of the rolls"))
        }
    }
}
