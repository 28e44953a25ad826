//! Lines of text for a terminal or a CI log.

use console::measure_text_width;
use kubematrix_model::prose::one_line;

pub const WIDTH: usize = 100;

/// Text broken at spaces to fit the width. `first` and `rest` start its lines.
pub fn wrap(text: &str, first: &str, rest: &str) -> String {
    let (mut lines, mut line, mut empty) = (String::new(), first.to_owned(), true);
    for word in one_line(text).split(' ') {
        if !empty && measure_text_width(&line) + 1 + measure_text_width(word) > WIDTH {
            lines += &(std::mem::replace(&mut line, rest.to_owned()) + "\n");
        } else if !empty {
            line.push(' ');
        }
        line += word;
        empty = false;
    }
    lines + &line + "\n"
}

/// A name at the start of a line, where a CI runner would take `::` or `##[` for a command.
pub fn leading(name: &str) -> String {
    let name = one_line(name);
    if name.starts_with("::") { format!("\"{name}\"") } else { name }
}
