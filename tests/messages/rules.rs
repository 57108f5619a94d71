//! What must hold between the code, the English messages and each translation.

use std::collections::BTreeSet;

use crate::catalog::{Catalog, Choice, Message, arguments_of};
use crate::code::Use;

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Each use names a message and gives just its arguments, and each message is used.
pub fn faults_in_code(uses: &[(String, Use)], english: &Catalog) -> Vec<String> {
    let mut faults = Vec::new();
    for (file, Use { id, arguments }) in uses {
        let wanted = arguments_of(english, id);
        if !english.contains_key(id) {
            faults.push(format!("{file}: there is no message `{id}`"));
        } else if *arguments != wanted {
            faults.push(format!("{file}: `{id}` is given {arguments:?}, but takes {wanted:?}"));
        }
    }
    let included = english.values().flat_map(|message| &message.references);
    let used: BTreeSet<_> = uses.iter().map(|it| &it.1.id).chain(included).collect();
    let unused = english.iter().filter(|(id, _)| !used.contains(id));
    faults.extend(unused.map(|(id, message)| format!("{}: `{id}` is not used", message.file)));
    faults
}

/// It has English's messages and no others. Each takes no other argument, writes out all that the
/// English one does, and keeps what the reader must type.
pub fn faults_in_translation(language: &str, own: &Catalog, english: &Catalog) -> Vec<String> {
    let missing = english.iter().filter(|(id, _)| !own.contains_key(*id));
    let mut faults: Vec<_> =
        missing.map(|(id, it)| format!("{}: {language} lacks `{id}`", it.file)).collect();
    for (id, message) in own {
        let mut fault = |what: String| faults.push(format!("{}: `{id}` {what}", message.file));
        let Some(original) = english.get(id) else {
            fault("is not an English message".into());
            continue;
        };
        let arguments = arguments_of(own, id);
        for argument in arguments.difference(&arguments_of(english, id)) {
            fault(format!("is not given ${argument}"));
        }
        for argument in original.written.difference(&arguments) {
            fault(format!("leaves out ${argument}"));
        }
        for other in message.references.iter().filter(|it| !own.contains_key(*it)) {
            fault(format!("includes `{other}`, which is no message"));
        }
        for typed in typed_parts(&original.text).filter(|it| !message.text.contains(it)) {
            fault(format!("leaves out {typed}"));
        }
        for choice in &message.choices {
            faults_in_choice(language, choice, original).into_iter().for_each(&mut fault);
        }
    }
    faults
}

fn faults_in_choice(language: &str, choice: &Choice, original: &Message) -> Vec<String> {
    let Choice { argument, variants } = choice;
    let same = original.choices.iter().filter(|it| it.argument == *argument);
    let known: BTreeSet<_> = same.flat_map(|it| it.variants.keys()).collect();
    let is_numeric = |key: &String| PLURAL_FORMS.contains(&&**key) || key.parse::<u32>().is_ok();
    let unknown = variants.keys().filter(|key| !is_numeric(key) && !known.contains(key));
    let mut faults: Vec<_> = unknown.map(|key| format!("has no case [{key}] in English")).collect();
    // Russian's `one` is also the form of 21, so only [1] may stand for a single thing.
    if let Some(one) = variants.get("one").filter(|_| language == "ru") {
        match variants.get("few") {
            None => faults.push(format!("has [one] but no [few] for ${argument}")),
            Some(few) if few.contains(argument) && !one.contains(argument) => {
                faults.push(format!("leaves ${argument} out of [one]"));
            }
            Some(_) => {}
        }
    }
    faults
}

/// Flags, and whatever is between backticks.
fn typed_parts(text: &str) -> impl Iterator<Item = &str> {
    let is_part = |letter: char| letter.is_ascii_lowercase() || letter == '-';
    let flags = text.split(move |it| !is_part(it)).filter(|word| word.starts_with("--"));
    flags.chain(text.split('`').skip(1).step_by(2).flat_map(str::split_whitespace))
}
