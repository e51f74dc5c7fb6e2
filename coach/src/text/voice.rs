//! How a learner asks the coach for something: with a command, or with a key of `kata watch`.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Voice {
    Commands,
    Keys,
}

impl Voice {
    pub fn either(self, command: &'static str, key: &'static str) -> &'static str {
        if self == Self::Commands { command } else { key }
    }

    /// Gets a new light.
    pub fn retest(self) -> &'static str {
        self.either("run `kata status`", "save")
    }

    pub fn next(self) -> &'static str {
        self.either("run `kata next`", "press n")
    }

    pub fn hint(self) -> &'static str {
        self.either("run `kata hint`", "press h")
    }

    pub fn grade(self) -> &'static str {
        self.either("run `kata grade`", "press g")
    }

    pub fn check(self) -> &'static str {
        self.either("run `kata check`", "press c")
    }
}
