//! Inputs and their answers, one a line, as they go to and from programs.

#[derive(Clone, Debug)]
pub struct Batch {
    pub inputs: String,
    pub answers: String,
    pub len: usize,
}

impl Batch {
    pub fn new(inputs: String, answers: String) -> Self {
        let len = answers.bytes().filter(|&byte| byte == b'\n').count();
        Self { inputs, answers, len }
    }

    pub fn of<'a>(cases: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let (mut inputs, mut answers) = (String::new(), String::new());
        for (input, answer) in cases {
            inputs.extend([input, "\n"]);
            answers.extend([answer, "\n"]);
        }
        Self::new(inputs, answers)
    }

    pub fn cases(&self) -> impl Iterator<Item = (&str, &str)> {
        self.inputs.lines().zip(self.answers.lines())
    }

    pub fn only(&self, place: usize) -> Self {
        Self::of(self.cases().nth(place))
    }

    pub fn halves(&self) -> [Self; 2] {
        [Self::of(self.cases().take(self.len / 2)), Self::of(self.cases().skip(self.len / 2))]
    }
}
