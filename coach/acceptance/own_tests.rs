//! A pair's own tests count.
