//! Escapes a person's text for an XML file.

/// Whether a character comes back from an XML file as it went in. XML forbids two non-characters and
/// most control characters, even escaped, and in an attribute reads the others as spaces.
pub(super) fn is_valid_xml_char(letter: char) -> bool {
    !letter.is_control() && !matches!(letter, '\u{fffe}' | '\u{ffff}')
}

/// One line of text, escaped, without what XML cannot hold.
pub(crate) fn escape_xml(text: &str) -> String {
    let kept = |letter: char| {
        if is_valid_xml_char(letter) { Some(letter) } else { letter.is_whitespace().then_some(' ') }
    };
    quick_xml::escape::escape(&text.chars().filter_map(kept).collect::<String>()).into_owned()
}
