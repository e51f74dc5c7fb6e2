//! Draws lights. Each has a sign as well as a colour, for those who cannot see the colour.

use anstyle::{AnsiColor, Style};

use crate::model::Light;

pub fn sign(light: Light) -> char {
    match light {
        Light::Red => '✗',
        Light::Amber => '?',
        Light::Green => '✓',
    }
}

pub fn word(light: Light) -> &'static str {
    match light {
        Light::Red => "red",
        Light::Amber => "amber",
        Light::Green => "green",
    }
}

pub fn colour(light: Light) -> AnsiColor {
    match light {
        Light::Red => AnsiColor::Red,
        Light::Amber => AnsiColor::Yellow,
        Light::Green => AnsiColor::Green,
    }
}

/// The last lights that fit in `width` columns, the oldest first.
pub fn strip(lights: &[Light], width: usize) -> String {
    let coloured = |&light: &Light| {
        let style = Style::new().bold().fg_color(Some(colour(light).into()));
        format!("{style}{}{style:#}", sign(light))
    };
    lights[lights.len().saturating_sub(width)..].iter().map(coloured).collect()
}
