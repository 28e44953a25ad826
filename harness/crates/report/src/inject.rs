//! Keeps a table between two markers in someone's Markdown file.

const START: &str = "<!-- kubematrix:start -->";
const END: &str = "<!-- kubematrix:end -->";

/// The document with `table` between its markers. Everything else, line ends included, stays as it is.
///
/// A marker counts only on a line of its own and outside a code fence, so that a document can talk about them.
pub fn inject(document: &str, table: &str) -> Result<String, String> {
    let (mut markers, mut offset, mut fence) = (Vec::new(), 0, None);
    for line in document.split_inclusive('\n') {
        let text = line.trim_start_matches('\u{feff}').trim();
        match fence {
            Some(open) => fence = Some(open).filter(|_| !text.starts_with(open)),
            None if [START, END].contains(&text) => markers.push((text, offset, line)),
            None => {
                fence = kubematrix_model::prose::pattern!(r"^(?:(`{3,})[^`]*$|(~{3,}))")
                    .captures(text)
                    .and_then(|it| it.get(1).or(it.get(2)))
                    .map(|it| it.as_str())
            }
        }
        offset += line.len();
    }
    let [(START, start, line), (END, end, _)] = markers[..] else {
        return Err(format!("it needs one line `{START}` and, after it, one line `{END}`"));
    };
    let table =
        if line.ends_with("\r\n") { format!("\n{table}\n").replace('\n', "\r\n") } else { format!("\n{table}\n") };
    Ok([&document[..start + line.len()], &table, &document[end..]].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_lies_between_the_real_markers_changes() {
        let before = format!("\u{feff}Use `{START}`:\r\n```\r\n{START}\r\n{END}\r\n```\r\n{START}\r\n");
        let injected = inject(&format!("{before}old\r\n{END}\r\nrest"), "a\nb\n").unwrap();
        assert_eq!(injected, format!("{before}\r\na\r\nb\r\n\r\n{END}\r\nrest"));
        assert_eq!(inject(&injected, "a\nb\n").unwrap(), injected);
    }

    #[test]
    fn missing_doubled_or_swapped_markers_are_refused() {
        for markers in [&[][..], &[START], &[END, START], &[START, END, START, END]] {
            assert!(inject(&markers.join("\n"), "").is_err(), "{markers:?}");
        }
    }
}
