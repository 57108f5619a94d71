//! Any text at all is laid out inside its area.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::{ROOM, parse};
use crate::deck::rich_text::without_comments;
use crate::theme::kerned_width;

const BLOCKS: &str = "- ,\n,\n\n,  ,```,rust, {1},# ,> ,1. ,\n\n|a|b|\n|-|-:|\n,|,\n:::\n,\r\n";
const MARKUP: &str = "**,*,`,![a](b),[a](b),[a b](http://c),<i>,<br>,<sup>,<!--,-->,$,$$";
const WORDS: &str = "word ,Averyveryveryveryverylongword,\",\\,/*,é∈迷,\t";
const MATHS: &str = r"x,12,+,=,',\sum,\int,\!,\quad,|,\\,&,^@,_@,@,\frac@@,\sqrt[@]@,\hat@,\not@,\bar@,\binom@@,\left\{@\right\rfloor,\begin{cases}@&@\\@\end{cases},\text{ é }";

fn pick<'a>(list: &'a str, rng: &mut ChaCha8Rng) -> &'a str {
    list.split(',').collect::<Vec<_>>().choose(rng).unwrap()
}

/// Each `@` becomes a group.
fn maths(rng: &mut ChaCha8Rng, depth: usize) -> String {
    let mut tex = String::new();
    for _ in 0..rng.random_range(0..=depth) {
        for letter in pick(MATHS, rng).chars() {
            if letter == '@' {
                tex.extend(["{", &maths(rng, depth - 1), "}"]);
            } else {
                tex.push(letter);
            }
        }
        tex += " ";
    }
    tex
}

fn text(rng: &mut ChaCha8Rng) -> String {
    let piece = |_| match rng.random_range(0..10) {
        0 => format!("${}x$", maths(rng, 3)),
        1 => format!("$${}$$", maths(rng, 3)),
        other => pick([BLOCKS, MARKUP, WORDS][other % 3], rng).into(),
    };
    (0..20).map(piece).collect()
}

#[test]
fn whatever_is_written_stays_inside_its_room() {
    let (mut rng, mut laid_out) = (ChaCha8Rng::seed_from_u64(1), 0);
    for round in 0..1_000 {
        let mut text = text(&mut rng);
        if round % 3 == 0 {
            text = format!(
                "::: columns\n::: column\n{text}\n:::\n::: column width=10%\n{text}\n:::\n:::"
            );
        }
        assert!(without_comments(&text).is_none_or(|without| without.len() < text.len()));
        let Ok(parsed) = parse(&text, true) else { continue };
        assert!(parsed.markup_errors.iter().all(|it| text.is_char_boundary(it.offset)), "{text:?}");
        let shapes = parsed.prose.fit(ROOM, 99).shapes;
        let runs = shapes
            .runs
            .iter()
            .map(|it| [it.x, it.baseline, kerned_width(&it.text, it.face) * it.size, 0.0]);
        let areas =
            shapes.fills.iter().map(|it| it.area).chain(shapes.links.iter().map(|it| it.area));
        for [x, y, width, height] in runs.chain(areas.map(|it| [it.x, it.y, it.width, it.height])) {
            assert!(x >= -0.1 && x + width <= ROOM.width + 0.1, "{x} + {width} in {text:?}");
            assert!(y >= -0.1 && y + height <= ROOM.height + 1.1, "{y} + {height} in {text:?}");
        }
        laid_out += 1;
    }
    assert!(laid_out > 500);
}
