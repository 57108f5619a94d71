//! The title screen, and its dialogs for endless play, races, settings and backups.

mod backup;
mod daily;
mod demo_maze;
mod endless;
mod error;
mod language;
mod view;

use error::SiteAddressError;

use super::open::{LevelSource, OpenIntent, OpenScreen};
use crate::game::kit::{clock::fresh_seed, language::Languages, prelude::*, skin::SkinChoice};
use crate::{
    design::Grade,
    library::{EndlessResults, Settings},
    rules::race,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_systems(
            Update,
            (apply.in_set(FramePhase::Apply), read_progress.in_set(FramePhase::Replan)),
        )
        .add_systems(Update, view::show.in_set(FramePhase::Show))
        .add_systems(PostUpdate, demo_maze::paint.in_set(FramePhase::Paint));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    DailyDetour,
    Continue,
    Sandbox,
    Campaign,
    Packs,
    Editor,
    Compare,
    Talk,
    Learn,
    Endless,
    DailyRace,
    EndlessEscort(Grade),
    DailyEscort,
    Show(Option<TitleDialog>),
    Volume(i8),
    Music(i8),
    ToggleReducedMotion,
    ToggleFog,
    Keys,
    Export,
    /// Asks which backup to import.
    ChooseBackup,
    Import,
    /// Asks for the address that share links begin with.
    ChooseSite,
    SetSite,
    ChooseLanguage,
    /// By its place in the list.
    SetLanguage(Option<usize>),
    NextTextSize,
}

impl ScreenCommand for Command {}

#[derive(Clone, Copy, Debug, PartialEq)]
enum TitleDialog {
    EndlessEscort,
    Race,
    Settings,
    Import,
    Site,
    Language,
}

#[derive(Component, Default)]
struct TitleScreen {
    dialog: Option<TitleDialog>,
    /// The stars won in the campaign.
    stars: usize,
    has_begun: bool,
    /// The level that the campaign goes on with, and those after it.
    next_up: Vec<Location>,
    next_name: String,
    /// The skin of the next level's world.
    skin: SkinChoice,
    /// What is in a dialog's field: a backup's path, or the site's address.
    typed: String,
    languages: Vec<language::OfferedLanguage>,
    demo_maze: Option<demo_maze::DemoMaze>,
}

fn open(open: On<OpenScreen>, mut kit: KitServices) {
    if let OpenScreen::Title = *open {
        kit.push(TitleScreen::default(), None);
    }
}

/// Reads the campaign's progress when the screen comes to the top, or the save file or the
/// language changes.
fn read_progress(
    screen: TopScreen<(&mut TitleScreen, Ref<IsTopScreen>)>,
    languages: Res<Languages>,
    kit: KitServices,
) {
    let (mut title, active) = screen.into_inner();
    if !active.is_added() && !kit.save.is_changed() && !languages.is_changed() {
        return;
    }
    let worlds = kit.folders.campaign();
    title.stars = kit.folders.campaign_stars(&worlds, kit.save.progress());
    title.has_begun = kit.attempts.last_level().is_some() || title.stars > 0;
    let (world, level) = Pack::next_to_play(&worlds, &kit.attempts, kit.save.progress());
    title.next_up = Pack::files_from(&worlds, (world, level)).collect();
    if let Some(pack) = worlds.get(world) {
        let name = pack.texts.get(&pack.entries[level].name());
        title.next_name = format!("{}-{} {name}", world + 1, level + 1);
        title.skin = SkinChoice::Folder(pack.folder.clone());
    }
}

fn apply(
    mut title: TopScreen<&mut TitleScreen>,
    actions: Res<Actions>,
    mut languages: ResMut<Languages>,
    mut kit: KitServices,
) {
    let today = kit.clock.today();
    let turned = |volume: u8, by| volume.saturating_add_signed(by).min(10);
    if let Some(Action::SetFieldText(_, path)) =
        actions.iter().rfind(|it| matches!(it, Action::SetFieldText(..)))
    {
        title.typed.clone_from(path);
    }
    for &command in actions.iter().filter_map(Action::command) {
        let mut open = |open: OpenScreen| kit.commands.trigger(open);
        match command {
            Command::DailyDetour => {
                open(OpenScreen::DailyDetour { day: today, replaces_top: false });
            }
            Command::Continue => {
                // The map lies under the level, for when that is left.
                open(OpenScreen::Campaign);
                OpenScreen::level_series(title.next_up.iter().cloned(), true)
                    .into_iter()
                    .for_each(open);
            }
            Command::Sandbox => open(OpenScreen::default_for(OpenIntent::default())),
            Command::Campaign => open(OpenScreen::Campaign),
            Command::Packs => open(OpenScreen::Packs(None)),
            Command::Editor => open(OpenScreen::default_for(OpenIntent::Edit)),
            Command::Compare => open(OpenScreen::default_for(OpenIntent::Compare(default()))),
            Command::Talk => open(OpenScreen::default_for(OpenIntent::Talk)),
            Command::Learn => open(OpenScreen::default_for(OpenIntent::Learn)),
            Command::Endless => {
                let seed = fresh_seed();
                open(OpenScreen::level_without_file(
                    race::endless(seed, 1),
                    LevelSource::Endless { seed, round: 1 },
                ));
            }
            Command::DailyRace => open(OpenScreen::level_without_file(
                race::daily(today),
                LevelSource::DailyRace(today),
            )),
            Command::EndlessEscort(grade) => {
                let number = EndlessResults(kit.save.progress()).next_after(grade, 0);
                OpenScreen::endless_escort(grade, number).into_iter().for_each(open);
            }
            Command::DailyEscort => OpenScreen::daily_escort(today).into_iter().for_each(open),
            Command::Show(dialog) => title.dialog = dialog,
            Command::Volume(by) => {
                kit.save.change_settings(|it| it.volume = turned(it.volume, by));
                kit.play(SoundEffect::Rescue);
            }
            Command::Music(by) => kit.save.change_settings(|it| it.music = turned(it.music, by)),
            Command::ToggleReducedMotion => {
                kit.save.change_settings(|it| it.reduced_motion ^= true);
            }
            Command::Keys => open(OpenScreen::Keys),
            Command::Export => backup::export(&mut kit),
            Command::ChooseBackup => {
                (title.dialog, title.typed) =
                    (Some(TitleDialog::Import), backup::newest_path(&kit.folders));
            }
            Command::Import => {
                title.dialog = Some(TitleDialog::Settings);
                kit.import(&Location::Disk(title.typed.trim().trim_matches('"').into()));
            }
            Command::ChooseSite => {
                (title.dialog, title.typed) =
                    (Some(TitleDialog::Site), kit.save.site().unwrap_or_default().into());
            }
            Command::SetSite => match parse_site(&title.typed) {
                Ok(site) => {
                    kit.save.set_site(site);
                    title.dialog = Some(TitleDialog::Settings);
                }
                Err(why) => kit.notices.warn(why.to_string()),
            },
            Command::ChooseLanguage => {
                (title.dialog, title.languages) =
                    (Some(TitleDialog::Language), language::offered(&kit.folders));
            }
            Command::SetLanguage(place) => {
                language::choose(&title, place, &mut kit.save, &mut languages);
            }
            Command::NextTextSize => kit.save.change_settings(Settings::enlarge_text),
            Command::ToggleFog => kit.save.change_settings(|it| it.fog ^= true),
        }
    }
}

/// Reads an address as people type it, with or without its `https://`. An empty one is `None`.
fn parse_site(typed: &str) -> Result<Option<String>, SiteAddressError> {
    let site = typed.trim().split('#').next().unwrap_or_default();
    match site.split_once("://") {
        _ if site.is_empty() => Ok(None),
        _ if site.contains(char::is_whitespace) => Err(SiteAddressError::HasSpace),
        Some((scheme, _)) if ["http", "https"].contains(&&*scheme.to_lowercase()) => {
            Ok(Some(site.into()))
        }
        Some(_) => Err(SiteAddressError::NotHttp),
        None => Ok(Some(format!("https://{site}"))),
    }
}
