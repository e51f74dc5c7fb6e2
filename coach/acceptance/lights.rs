//! Every light and verdict is about the code that it judged.
