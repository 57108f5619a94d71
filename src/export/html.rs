//! What the pages that are printed or handed back have in common.

use quick_xml::escape::partial_escape;

use crate::format::escape_xml;
use crate::words::current_language;

/// A whole page. `title` is text, and the others are markup.
pub(super) fn document(title: &str, style: &str, body: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>{}</title>\n<style>\n{style}\n</style>\n{body}",
        current_language(),
        escape_xml(title)
    )
}

/// A sentence as markup, with what is between backticks as code.
pub(super) fn sentence(text: &str) -> String {
    let parts = text.split('`').map(escape_xml).enumerate();
    parts
        .map(|(index, part)| if index % 2 == 1 { format!("<code>{part}</code>") } else { part })
        .collect()
}

/// A message as markup. Its `<b>` and `<u>` are kept, so no argument may be a user's text.
pub(super) fn with_emphasis(text: &str) -> String {
    let keep = |markup: String, kept: &str| markup.replace(&*partial_escape(kept), kept);
    ["<b>", "</b>", "<u>", "</u>", "&nbsp;"].into_iter().fold(partial_escape(text).into(), keep)
}

#[test]
fn a_message_may_have_emphasis_and_no_other_markup() {
    assert_eq!(
        with_emphasis("A <b>cell's</b> <u>&nbsp;</u> & <script>"),
        "A <b>cell's</b> <u>&nbsp;</u> &amp; &lt;script&gt;"
    );
}
