//! Lays a view out for a terminal of any size.

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

use super::keys::with_keys;
use super::strip::{colour, sign, strip, word};
use super::style::next;
use super::watch::View;
use crate::model::Light;

/// A window with fewer lines has a thin band, and no blank lines.
const ROOMY: usize = 20;
const KEYS: [&str; 5] = ["next", "hint", "grade", "check", "quit"];

#[derive(Default)]
pub struct Screen {
    pub view: Option<View>,
    /// What the coach is doing, while it is at work.
    pub activity: Option<String>,
    /// The view is of files that have changed since.
    pub is_outdated: bool,
    /// How many lines of the message have been scrolled past.
    pub scrolled: usize,
}

impl Screen {
    /// Exactly `height` lines, none wider than `width`. A small window cuts the message first.
    pub fn lines(&mut self, width: usize, height: usize) -> Vec<String> {
        let gap = vec![String::new(); usize::from(height >= ROOMY)];
        let mut top = self.band(width, height);
        let mut body = Vec::new();
        let mut bottom = Vec::new();
        if let Some(view) = &self.view {
            top.extend(gap.clone());
            top.extend(shortened(&view.lesson, width, height / 5));
            top.extend(gap.clone());
            body = wrap(&view.message.body, width);
            bottom.extend(
                wrap(&next(with_keys(&view.message.next)), width).into_iter().take(height / 3),
            );
            bottom.extend(gap);
            bottom.extend((height >= 6).then(|| history(&view.lights, width)));
        }
        bottom.push(keys(width));
        let room = height.saturating_sub(top.len() + bottom.len());
        let mut lines = [top, self.visible(body, room, width), bottom].concat();
        lines.truncate(height);
        lines
    }

    fn band(&self, width: usize, height: usize) -> Vec<String> {
        let activity = self.activity.as_deref().unwrap_or_default();
        let (words, ink, paper) = match self.view.as_ref().filter(|_| !self.is_outdated) {
            None => (format!("…  {activity}"), AnsiColor::Black, AnsiColor::White),
            Some(View { light, headline, .. }) => {
                let beside = if activity.is_empty() { headline } else { activity };
                let words = format!("{}  {}   {beside}", sign(*light), word(*light).to_uppercase());
                let ink =
                    if *light == Light::Red { AnsiColor::BrightWhite } else { AnsiColor::Black };
                (words, ink, colour(*light))
            }
        };
        let style = Style::new().fg_color(Some(ink.into())).bg_color(Some(paper.into()));
        let painted = |text: &str| {
            let text = cut(text, width);
            format!(
                "{style}{text}{}{style:#}",
                " ".repeat(width.saturating_sub(display_width(&text)))
            )
        };
        let margin = vec![painted(""); usize::from(height >= ROOMY)];
        [margin.clone(), vec![painted(&format!("  {words}"))], margin].concat()
    }

    /// The part of the message that has room, with a last line that says if there is more.
    fn visible(&mut self, body: Vec<String>, room: usize, width: usize) -> Vec<String> {
        self.scrolled = self.scrolled.min(body.len().saturating_sub(room));
        let mut lines: Vec<String> = body.into_iter().skip(self.scrolled).collect();
        if lines.len() > room && room > 1 {
            let more = lines.len() - room + 1;
            lines[room - 1] =
                cut(&format!("{}… {more} more lines: ↓ and ↑ scroll", anstyle::Reset), width);
        }
        lines.resize(room, String::new());
        lines
    }
}

/// At most `most` lines, which end in `…` if there was more.
fn shortened(text: &str, width: usize, most: usize) -> Vec<String> {
    let mut lines = wrap(text, width);
    if lines.len() > most {
        lines.truncate(most);
        if let Some(last) = lines.last_mut() {
            *last = cut(last, width.saturating_sub(1)) + "…";
        }
    }
    lines
}

/// The lights so far, with a label if there is room for one.
fn history(lights: &[Light], width: usize) -> String {
    const LABEL: &str = "History: ";
    if width < 4 * LABEL.len() {
        return strip(lights, width);
    }
    LABEL.to_owned() + &strip(lights, width - LABEL.len())
}

fn keys(width: usize) -> String {
    let bold = Style::new().bold();
    let long = KEYS.map(|key| format!("{bold}{}{bold:#} {key}", &key[..1])).join("   ");
    let short = KEYS.map(|key| format!("{bold}{}{bold:#}{}", &key[..1], &key[1..])).join(" ");
    format!(
        "{}{}",
        anstyle::Reset,
        if display_width(&long) <= width { long } else { cut(&short, width) }
    )
}

/// A wrapped line keeps its indent.
fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for line in text.lines() {
        let indent = " ".repeat((line.len() - line.trim_start_matches(' ').len()).min(width / 4));
        let options = Options::new(width)
            .subsequent_indent(&indent)
            .word_splitter(WordSplitter::NoHyphenation);
        lines.extend(textwrap::wrap(line, options).into_iter().map(String::from));
    }
    lines
}

fn cut(text: &str, width: usize) -> String {
    wrap(text, width).into_iter().find(|line| !line.is_empty()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::examples::practice;
    use crate::model::{Start, hint};
    use crate::text::hint as say;

    fn red_screen() -> Screen {
        let mut view = View::new(&practice(Start::Lessons, &["-+++"]).after_run(&[2]));
        view.message.body += &"    寿司 and a long line of code\n".repeat(40);
        view.message.body += "the end\n";
        view.lights = vec![Light::Green; 200];
        Screen { view: Some(view), ..Screen::default() }
    }

    #[test]
    fn it_fits_any_window_and_keeps_the_light() {
        for (width, height) in [(80, 24), (200, 60), (40, 10), (12, 3), (2, 1), (80, 0)] {
            let lines = red_screen().lines(width, height);
            assert_eq!(lines.len(), height);
            assert!(lines.iter().all(|line| display_width(line) <= width), "{lines:?}");
            assert_eq!(lines.concat().contains("RED"), width >= 12 && height > 0);
        }
    }

    #[test]
    fn a_long_message_scrolls_to_its_end() {
        let mut screen = red_screen();
        assert!(screen.lines(80, 24).concat().contains("more lines"));
        screen.scrolled = 1000;
        let text = screen.lines(80, 24).concat();
        assert!(text.contains("the end") && text.contains("Next:") && !text.contains("more lines"));
    }

    #[test]
    fn a_deeper_hint_is_in_sight_in_a_small_window() {
        let mut practice = practice(Start::Lessons, &["-+++"]).after_run(&[2]);
        practice.book.kata.lessons[0].rule = "a long rule ".repeat(30);
        let mut view = View::new(&practice);
        view.message = say::as_text(&practice, &hint(&practice), 2);
        let mut screen = Screen { view: Some(view), ..Screen::default() };
        assert!(screen.lines(60, 12).concat().contains("Approach"));
    }

    #[test]
    fn a_light_is_not_shown_for_files_that_have_changed() {
        assert!(
            !Screen { is_outdated: true, ..red_screen() }.lines(80, 24).concat().contains("RED")
        );
    }
}
