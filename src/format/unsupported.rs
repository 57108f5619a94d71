//! Refuses kinds of file that people often try to open, such as workbooks, and says how to export
//! them.

use super::{MazeReader, ReadResult, detect::sample, text::opens_with_keys};
use crate::files::extension;
use crate::words::Message;

const WORKBOOK: Message = message!("format-is-workbook");
const PICTURE: Message = message!("format-is-other-picture");

/// What a file begins with, and what to say of it.
const SIGNATURES: [(&[u8], Message); 13] = [
    (b"PK\x03\x04", WORKBOOK),
    (b"\xd0\xcf\x11\xe0", WORKBOOK),
    (b"\x93NUMPY", NUMPY),
    (b"\x80\x02", PICKLE),
    (b"\x80\x03", PICKLE),
    (b"\x80\x04", PICKLE),
    (b"\x80\x05", PICKLE),
    (b"MATLAB 5.0", message!("format-is-matlab")),
    (b"%PDF-", message!("format-is-pdf")),
    (b"\x1f\x8b", message!("format-is-gzip")),
    (b"{\\rtf", message!("format-is-rich-text")),
    (b"II*\0", PICTURE),
    (b"MM\0*", PICTURE),
];
const NUMPY: Message = message!("format-is-numpy");
const PICKLE: Message = message!("format-is-pickle");

pub(super) fn refuse_unsupported(reader: &MazeReader, bytes: &[u8]) -> ReadResult {
    let sample = sample(reader.text);
    let why = Some(bytes).filter(|_| !sample.is_empty() && !opens_with_keys(sample));
    let why = why.and_then(|bytes| reason(&extension(reader.path), bytes, sample.trim_start()));
    match why.or(sample.contains('\0').then_some(message!("format-is-binary"))) {
        Some(why) => Err(reader.error(why).fatal()),
        None => Ok(()),
    }
}

fn reason(extension: &str, bytes: &[u8], text: &str) -> Option<Message> {
    let signed = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature));
    let is_markup = |tag: &str| {
        text.starts_with('<') && text.find(tag).is_some_and(|at| !text[..at].contains("<map"))
    };
    let is_ldtk = ["\"LDtk", "\"layerInstances\""].iter().any(|word| text.contains(word));
    Some(match signed {
        Some(_) if extension == "npz" => NUMPY,
        Some(_) if matches!(extension, "docx" | "doc" | "odt") => {
            message!("format-is-document")
        }
        Some(&(_, why)) => why,
        None if text.starts_with("```") && text.trim_end().ends_with("\n```") => {
            message!("format-is-markdown")
        }
        None if is_markup("<html") => {
            message!("format-is-web-page")
        }
        None if is_markup("<svg") => {
            message!("format-is-svg")
        }
        None if text.starts_with('{') && (is_ldtk || extension.starts_with("ldtk")) => {
            message!("format-is-ldtk")
        }
        None => return None,
    })
}

#[cfg(test)]
mod tests {
    use crate::format::tests::error_in;

    #[test]
    fn what_is_no_maze_is_named_in_one_line() {
        for (name, bytes, kind) in [
            ("a", &b"<svg width=\"2\"><path d=\"M0 0H2\"/></svg>"[..], "SVG"),
            ("a", b"<?xml version=\"1.0\"?>\n<!-- a maze -->\n<svg/>", "SVG"),
            ("a", b"<!DOCTYPE html>\n<html><svg/></html>", "web page"),
            ("a", b"{\"levels\": [{\"layerInstances\": []}]}", "LDtk"),
            ("a", b"```text\nS.H\n```\n", "Markdown"),
            ("a.ldtk", b"{\"levels\": []}", "LDtk"),
            ("a.xlsx", b"PK\x03\x04\x14\0\xe9", "workbook"),
            ("a.npy", b"\x93NUMPY\x01\0v\0{'descr': '<i8'}\n\x01\0", "NumPy"),
            ("a.npz", b"PK\x03\x04\x14\0", "NumPy"),
            ("a", b"\x80\x04\x95]\x94(K\x01", "pickle"),
            ("a", b"%PDF-1.4\n%\xe2\xe3", "PDF"),
            ("a.maz", b"\x0e\x0a\x08\0\x09", "not text"),
        ] {
            let error = error_in(name, bytes);
            assert!(error.contains(kind) && error.lines().count() == 1, "{error}");
        }
    }
}
