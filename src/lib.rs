//! Two katas.
