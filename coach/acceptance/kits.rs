//! A language is a folder.
