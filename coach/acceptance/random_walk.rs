//! Random saves, checks and twists, against one rule.
