//! Code that a pair brings along, and rows that ask it.
