//! The page of the packs: a tab for each, and the details and controls of the chosen one.

use super::command::{Command, PackChange};
use super::{PackDialog, PackListScreen, cards};
use crate::game::kit::prelude::*;
use crate::library::{PackMatch, PackOffer, Progress, pack_edit};
use crate::words::{first_few, printable};

pub(super) fn show(
    levels: TopScreen<&PackListScreen>,
    mut view: ResMut<ScreenView>,
    save: Res<AsResource<SaveFile>>,
    folders: Res<AsResource<GameFolders>>,
) {
    let (tall, progress, pack) = (view.tall, save.progress(), levels.shown_pack());
    let (entries, stars) = pack.map_or((0, 0), |pack| (pack.entries.len(), pack.stars(progress)));
    view.set_window_title(
        t!("packs-title"),
        &format!("{} · {}", status_count(entries, "level"), status_count(stars, "star")),
    );
    view.skin = pack.map_or(SkinChoice::NoSkin, |pack| SkinChoice::Folder(pack.folder.clone()));
    view.dialog = levels.dialog.as_ref().map(PackDialog::view);

    // As many packs as have room for their names.
    let room = if tall { 2 } else { 6 };
    let first = levels.pack / room * room;
    let tabs = (first..levels.packs.len()).take(room).map(|index| tab(&levels, index, progress));
    let tabs = row().centered().gap(14.0).with_all(tabs);

    let mut starts = vec![
        control(Icon::Folder, t!("packs-open"), Action::OpenFile).key(ctrl('o')),
        control(Icon::Plus, t!("packs-new-pack"), Command::AskForNewPack).key(letter('p')),
        control(Icon::Pencil, t!("packs-new-level"), Command::NewLevel).key(letter('n')),
    ];
    let (mut main, mut rest) =
        pack.map(|pack| controls(&levels, pack, &folders)).unwrap_or_default();
    if tall {
        rest.splice(..0, starts.drain(..2).chain(main.drain(main.len().min(1)..)));
    }
    let line = if cfg!(target_family = "wasm") || tall {
        String::new()
    } else {
        t!("packs-folder", folder = folders.user_packs().display())
    };
    let top = header(Action::Back, t!("packs-title"), &line).gap(8.0).with_all(starts);
    let about = row().gap(6.0).min_height(38.0).with_all(pack.map(about));
    let is_empty = entries == 0 && !levels.has_inner_packs();
    let about = about.with_all(
        main.into_iter().map(|it| Element::from(it).when(is_empty, Element::focus_first)),
    );
    let middle = match pack {
        Some(pack) if !pack.entries.is_empty() => {
            cards::page_of_cards(&levels, pack, progress, tall)
        }
        _ => empty_page(&levels),
    };
    let footer = footer(&levels, tall, &mut rest);
    view.more = rest;
    view.page = page().gap(8.0).with(top).with(tabs).with(about).with(middle).with(footer);
}

fn about(Pack { manifest, problem, passed_over, texts, .. }: &Pack) -> Element {
    if let Some(problem) = problem {
        let name = problem.file.rsplit(['/', '\\']).next().unwrap_or_default();
        let error = &problem.message;
        let words = problem.position.map_or_else(
            || t!("packs-error-in-file", file = name, error = error),
            |at| {
                t!(
                    "packs-error-in-file-line",
                    file = name,
                    line = at.line.to_string(),
                    error = error
                )
            },
        );
        return icon_message(Icon::Warning, shorten(&words, 130), UiColour::Danger).grow();
    }
    let author = manifest
        .author
        .as_ref()
        .map(|it| text(t!("packs-by", author = shorten(it, 40)), 14.0).bold());
    let description =
        manifest.description.as_ref().map(|it| text(shorten(&texts.get(it), 150), 13.0).muted());
    let others = (!passed_over.is_empty()).then(|| {
        let names = passed_over.iter().map(|name| shorten(&printable(name), 24));
        text(t!("packs-passed-over", files = first_few(names, 4)), 12.0).muted()
    });
    column().grow().padding(4.0, 0.0).with_all(author).with_all(description).with_all(others)
}

/// Returns the controls that are on the page, the likeliest first, and those behind "More".
fn controls(
    levels: &PackListScreen,
    pack: &Pack,
    folders: &GameFolders,
) -> (Vec<Control>, Vec<Control>) {
    let is_whole = !pack.entries.is_empty() || levels.has_inner_packs();
    let zip = control(Icon::Save, t!("packs-save-zip"), PackChange::SaveZip)
        .key(ctrl('s'))
        .enabled(is_whole);
    let link =
        control(Icon::Link, t!("packs-copy-link"), Action::Share).key(ctrl('l')).enabled(is_whole);
    let copy = control(Icon::Copy, t!("packs-duplicate-pack"), PackChange::DuplicatePack)
        .enabled(is_whole);
    let (mut main, mut rest) = (Vec::new(), vec![link, copy]);
    if levels.own_pack().is_some() {
        main.extend([
            control(Icon::Plus, t!("packs-add-level"), Command::AskToAdd).key(letter('i')),
            control(Icon::Tag, t!("packs-about"), Command::AskForDetails)
                .key(key(KeyCode::F2))
                .enabled(!pack.id.is_packs_root()),
            zip,
        ]);
        if cfg!(not(target_family = "wasm")) {
            rest.push(control(Icon::Sun, t!("packs-start-skin"), PackChange::StartSkin));
        }
    } else {
        rest.insert(0, zip);
    }
    if let Some(offer) = levels.offer.as_ref().filter(|_| levels.pack < levels.named_pack_count) {
        main.extend(offer_controls(offer));
    }
    if pack_edit::path_to_delete(pack, folders).is_some() {
        rest.push(control(Icon::TrashBin, t!("packs-delete-pack"), PackChange::DeletePack));
    }
    if levels.deleted.is_some() {
        rest.push(control(Icon::TrashBin, t!("packs-empty-bin"), Command::AskToEmptyBin));
    }
    (main, rest)
}

/// The buttons that keep an opened ZIP or link. The likelier one comes first, and has the key.
fn offer_controls(offer: &PackOffer) -> Vec<Control> {
    let keep = |label| control(Icon::Check, label, PackChange::Keep);
    let replace = |label| control(Icon::Restart, label, PackChange::Replace);
    let (first, second) = match offer.older {
        None => (keep(t!("packs-keep")), None),
        Some((PackMatch::SameId, _)) => {
            (replace(t!("packs-update")), Some(keep(t!("packs-keep-both"))))
        }
        Some((PackMatch::SameName, _)) => {
            (keep(t!("packs-keep")), Some(replace(t!("packs-replace"))))
        }
    };
    [first.key(letter('k')).highlighted(true)].into_iter().chain(second).collect()
}

fn empty_page(levels: &PackListScreen) -> Element {
    let middle = column().grow().centered().gap(12.0).with(picture(Sprite::Hostage, 96.0));
    if let Some(pack) = levels.shown_pack().filter(|_| levels.has_inner_packs()) {
        let begin = Element::from(
            control(Icon::Play, t!("packs-to-levels"), Command::FirstSubfolder).highlighted(true),
        );
        return middle
            .with(text(shorten(&pack.texts.get(&pack.title), 60), 26.0).bold().centered())
            .with(begin.focus_first());
    }
    let words =
        if levels.own_pack().is_some() { t!("packs-no-levels-yet") } else { t!("packs-no-levels") };
    middle.with(text(words, 17.0).muted())
}

fn footer(levels: &PackListScreen, tall: bool, rest: &mut Vec<Control>) -> Element {
    let has_next = levels.pack + 1 < levels.packs.len() || levels.page + 1 < levels.pages();
    let previous = control(Icon::Left, t!("packs-previous"), Command::Previous)
        .key(key(KeyCode::PageUp))
        .enabled(levels.pack + levels.page > 0);
    let next = control(Icon::Right, t!("packs-next"), Command::Next)
        .key(key(KeyCode::PageDown))
        .enabled(has_next);
    let pages = (levels.pages() > 1).then(|| {
        text(t!("packs-page", page = levels.page + 1, pages = levels.pages()), 14.0)
            .muted()
            .one_line()
    });
    let mut back = levels.deleted.as_ref().map(|deleted| {
        let label =
            t!("packs-bring-back", name = shorten(&deleted.name, if tall { 5 } else { 18 }));
        control(Icon::Undo, label, PackChange::RestoreDeleted).key(ctrl('z'))
    });
    rest.extend(back.take_if(|_| tall));
    let tips = back
        .is_none()
        .then(|| [tip("← ↑ ↓ →", t!("packs-tip-choose")), tip("Enter", t!("packs-tip-play"))]);
    let footer = row().gap(8.0).with_all(tips.into_iter().flatten()).with_all(back);
    footer.with(spacer()).with_all(pages).with(previous).with(next).with(more_control())
}

fn tab(levels: &PackListScreen, index: usize, progress: &Progress) -> Element {
    let pack = &levels.packs[index];
    let stars = Some(pack.stars(progress)).filter(|&stars| stars > 0);
    let note = t!("packs-mazes", mazes = pack.entries.len())
        + &stars.map_or_else(String::new, |stars| format!("  ★ {stars}"));
    let title = pack.texts.get(&pack.title);
    let control = control(Icon::Folder, &title, Command::Pack(index));
    let words = column()
        .grow()
        .with(text(shorten(&title, 26), 13.0).bold())
        .with(text(note, 12.0).muted().one_line());
    let edge = if index == levels.pack { UiColour::Accent } else { UiColour::Panel };
    let plate =
        control.blank_button().height(62.0).padding(7.0, 0.0).grow().max_width(190.0).clip();
    plate.fill(UiColour::Panel).border(edge, 2.0).with_all(control.picture(22.0)).with(words)
}
