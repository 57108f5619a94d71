//! `--lang`, and text in other scripts in pictures. These need the fonts that `.ci/run` installs.

use std::process::Command;

use crate::support::Folder;

const LEVEL: &str = "title: 迷宫 متاهة\n---\nS.#\n..H\n";

#[test]
fn only_the_summary_follows_the_language() {
    let folder = Folder::with(&[("a.maze", LEVEL)]);
    for (tag, steps) in [("en", "3 steps"), ("zh-CN", "3 步"), ("es", "3 pasos"), ("ru", "3 шага")]
    {
        let summary = folder.run(&format!("solve a.maze --print summary --lang {tag}"));
        assert!(summary.answer().contains(steps), "{summary:?}");
        for form in ["steps", "path", "moves", "json", "table"] {
            let [plain, translated] = [String::new(), format!("--lang {tag}")]
                .map(|flag| folder.run(&format!("{flag} solve a.maze --print {form}")));
            assert_eq!(plain.answer(), translated.answer());
        }
    }
}

#[test]
fn the_command_line_ignores_the_systems_language() {
    let folder = Folder::with(&[("a.maze", LEVEL)]);
    let mut command = folder.command("solve a.maze --print summary");
    let output = command.envs(["LANG", "LC_ALL", "LANGUAGE"].map(|it| (it, "ru_RU"))).output();
    assert!(String::from_utf8(output.unwrap().stdout).unwrap().contains("3 steps"));
}

#[test]
fn a_language_that_the_game_lacks_is_named() {
    let folder = Folder::with(&[("a.maze", LEVEL)]);
    let run = folder.run("solve a.maze --print summary --lang fr");
    assert!(
        run.stdout.contains("3 steps") && run.stderr.contains("en, es, ru and zh-CN"),
        "{run:?}"
    );
    folder.run("solve a.maze --lang spanish").assert_refused("es or zh-CN");
}

#[test]
fn a_letter_that_no_font_has_is_an_error_and_writes_nothing() {
    let folder = Folder::with(&[("a.maze", "title: a\u{10fffd}\n---\nS.H\n"), ("b.maze", LEVEL)]);
    for out in ["a.png", "a.gif", "a.pdf"] {
        folder.run(&format!("render a.maze --size 320 --out {out}")).assert_refused("U+10FFFD");
        assert!(!folder.path(out).exists());
    }
    folder.run("render a.maze --size 320 --out a.png --no-labels").answer();
    folder.run("render b.maze --size 320 --out b.png").answer();
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_fonts_installed_render_says_what_to_install_but_an_svg_needs_none() {
    let no_fonts = "<fontconfig><dir>none</dir></fontconfig>";
    let folder = Folder::with(&[("a.maze", LEVEL), ("fonts.conf", no_fonts)]);
    let render = |out: &str| -> crate::support::Run {
        let mut command = folder.command(&format!("render a.maze --out {out}"));
        command.env("FONTCONFIG_FILE", folder.path("fonts.conf")).output().unwrap().into()
    };
    render("a.png").assert_refused("apt install fonts-noto-cjk");
    render("a.png").assert_refused("Noto Sans Arabic");
    render("a.svg").answer();
    assert!(folder.read("a.svg").contains("迷宫 متاهة"));
}

#[test]
fn a_pdf_has_every_script_as_text() {
    let words = ["迷宫", "めいろ", "미로", "متاهة كبيرة", "מבוך", "मार्ग", "ทาง"];
    let deck = format!("[[scene]]\ntitle = 'BFS'\ntext = '''\n{}'''", words.join("\n\n"));
    let folder = Folder::with(&[("a.toml", &deck)]);
    folder.run("render a.toml --out a.pdf").answer();
    let read = Command::new("pdftotext").arg(folder.path("a.pdf")).arg("-").output().unwrap();
    // A reader of PDFs guesses at a space after a syllable of several glyphs.
    let text = String::from_utf8(read.stdout).unwrap().replace("मा ", "मा");
    assert!(words.iter().all(|word| text.contains(word)), "{text}");
}
