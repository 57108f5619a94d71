//! Finds each `t!` and `message!` in the source, with the names of its arguments.

use std::collections::BTreeSet;

use proc_macro2::{TokenStream, TokenTree};

#[derive(Debug, PartialEq)]
pub struct Use {
    pub id: String,
    pub arguments: BTreeSet<String>,
}

/// It reads tokens, so it also sees into other macros and into attributes.
pub fn uses(source: TokenStream) -> Vec<Use> {
    let tokens: Vec<_> = source.into_iter().collect();
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..at]
            && (name == "t" || name == "message")
            && bang.as_char() == '!'
        {
            found.push(read_call(&group.stream().into_iter().collect::<Vec<_>>()));
        }
        found.extend(uses(group.stream()));
    }
    found
}

fn read_call(tokens: &[TokenTree]) -> Use {
    let name = |tokens: &[TokenTree]| match tokens {
        [TokenTree::Punct(comma), TokenTree::Ident(name), TokenTree::Punct(equals)]
            if (comma.as_char(), equals.as_char()) == (',', '=') =>
        {
            Some(name.to_string())
        }
        _ => None,
    };
    let id = tokens[0].to_string().trim_matches('"').into();
    Use { id, arguments: tokens.windows(3).filter_map(name).collect() }
}

/// In a script or a page, where a message is `"page-…"`, and any argument follows as `, { name: `.
pub fn uses_in_page(source: &str) -> Vec<Use> {
    let read = |rest: &str| {
        let (id, rest) = rest.split_once('"')?;
        let argument = rest.strip_prefix(", { ").and_then(|it| it.split(':').next());
        Some(Use {
            id: format!("page-{id}"),
            arguments: argument.into_iter().map(String::from).collect(),
        })
    };
    source.split("\"page-").skip(1).filter_map(read).collect()
}
