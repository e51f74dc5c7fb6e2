//! Cells that a spreadsheet or a keyboard has changed.
