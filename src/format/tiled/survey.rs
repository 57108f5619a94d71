//! Asks which of a map's layers or properties are its walls, where it does not say.

use std::{cmp::Reverse, collections::BTreeMap};

use tiled::LayerType;

use super::{
    LETTER_PROPERTY,
    layers::Flat,
    names::{self, is_named},
};
use crate::{
    format::{Diagnostic, Legend, Reading, Role, Symbol, diagnostic::quoted},
    maze::Size,
    words::list,
};

/// How many names someone can be asked about.
const MAX_SYMBOLS: usize = 16;

/// Parts of the names that people give to what blocks the way.
const WALL_WORDS: [&str; 5] = ["wall", "colli", "obstacle", "solid", "block"];

/// # Errors
/// If no walls are marked.
pub(super) fn ask(reading: &mut Reading, layers: &[Flat], size: Size) -> Result<(), Diagnostic> {
    let legend = &reading.options.legend;
    let is_marked = layers.iter().any(|flat| flat.marks_walls);
    let is_passed_over = |flat: &&Flat| {
        let is_group = matches!(flat.layer.layer_type(), LayerType::Group(_));
        !is_group && !flat.marks_walls && flat.role.is_none() && sounds_solid(&flat.layer.name)
    };
    if is_marked && legend.meanings().is_empty() && !layers.iter().any(|it| is_passed_over(&it)) {
        return Ok(());
    }
    let survey = Survey::of(layers, size);
    for meaning in legend.meanings().iter().filter(|it| !survey.has(&it.symbol)) {
        let (name, layers) = (quoted(&meaning.symbol), survey.listed());
        let message =
            format!("the legend names {name}, which nothing in this map is called; {layers}");
        reading.warn(|reading| reading.error(message));
    }
    if !is_marked {
        reading.symbols = survey.symbols(legend, survey.likeliest(legend, size));
        let advice = Some(Symbol::guessed(&reading.symbols))
            .filter(|it| it.meanings().iter().any(|it| it.role == Role::Wall));
        return Err(reading.error(format!(
            "no walls are marked; {}. Name a layer `walls`, give wall tiles the property \
             `collides` with the value true, or say which layer or property it is, as with {}",
            survey.listed(),
            advice.map_or("--legend NAME=wall".into(), |advice| advice.to_string()),
        )));
    }
    let mut passed_over = layers.iter().filter(is_passed_over).map(|flat| flat.layer.name.trim());
    if let Some(name) = passed_over.find(|name| survey.layers.get(*name) > Some(&0)) {
        reading.symbols = survey.symbols(legend, Some(name));
        let (name, advice) = (quoted(name), Symbol::guessed(&reading.symbols));
        let message = format!("the layer {name} is not read; if it holds walls, give {advice}");
        reading.warn(|reading| reading.error(message));
    }
    Ok(())
}

fn sounds_solid(name: &str) -> bool {
    let name = name.to_lowercase();
    WALL_WORDS.iter().any(|word| name.contains(word))
}

/// Every name in a map, with how many tiles or objects go by it.
#[derive(Default)]
struct Survey {
    layers: BTreeMap<String, usize>,
    properties: BTreeMap<String, usize>,
    /// Of groups and objects, and of properties that no tile in use has switched on.
    others: Vec<String>,
}

impl Survey {
    fn of(layers: &[Flat], size: Size) -> Self {
        let mut survey = Self::default();
        for tileset in layers.first().into_iter().flat_map(|flat| flat.layer.map().tilesets()) {
            for (_, tile) in tileset.tiles() {
                survey.others.extend(tile.properties.keys().chain([&tile.user_type]).cloned());
            }
        }
        for Flat { layer, .. } in layers {
            let mut count = 0;
            let mut note = |tile: Option<tiled::Tile>| {
                count += 1;
                for name in tile.iter().flat_map(|tile| names::flags(tile)) {
                    *survey.properties.entry(name.trim().into()).or_default() += 1;
                }
            };
            match layer.layer_type() {
                LayerType::Tiles(tiles) => {
                    let all =
                        size.cells().filter_map(|at| tiles.get_tile(at.col.into(), at.row.into()));
                    all.for_each(|tile| note(tile.get_tile()));
                }
                LayerType::Objects(objects) => {
                    for object in objects.objects() {
                        note(object.get_tile().and_then(|tile| tile.get_tile()));
                        survey.others.extend([object.name.clone(), object.user_type.clone()]);
                    }
                }
                _ => {
                    survey.others.push(layer.name.clone());
                    continue;
                }
            }
            *survey.layers.entry(layer.name.trim().into()).or_default() += count;
        }
        survey.layers.remove("");
        survey.properties.retain(|name, _| !name.is_empty() && name != LETTER_PROPERTY);
        survey
    }

    fn has(&self, wanted: &str) -> bool {
        let mut names = self.layers.keys().chain(self.properties.keys()).chain(&self.others);
        names.any(|name| is_named(name, wanted))
    }

    fn listed(&self) -> String {
        let listed = |names: &BTreeMap<String, usize>| {
            let more = (names.len() > MAX_SYMBOLS).then(|| "others".into());
            list(names.keys().take(MAX_SYMBOLS).map(|name| quoted(name)).chain(more), "and")
        };
        let layers = match self.layers.len() {
            0 => "it has no layer with a name".into(),
            1 => format!("its layer is {}", listed(&self.layers)),
            _ => format!("its layers are {}", listed(&self.layers)),
        };
        if self.properties.is_empty() {
            return layers;
        }
        format!("{layers}, and its tiles have {}", listed(&self.properties))
    }

    /// By its name; or else the fullest layer that leaves room to walk, as the ground does not.
    fn likeliest(&self, legend: &Legend, size: Size) -> Option<&str> {
        let properties = self.properties.iter().filter(|(name, _)| sounds_solid(name));
        let open =
            self.layers.iter().chain(properties).filter(|it| names::role(legend, it.0).is_none());
        let best = open.max_by_key(|&(name, &count)| {
            (count > 0 && sounds_solid(name), count < size.area(), count)
        });
        best.map(|(name, _)| &**name)
    }

    /// With `wall` as the guess for walls.
    fn symbols(&self, legend: &Legend, wall: Option<&str>) -> Vec<Symbol> {
        let symbol = |(name, &count): (&String, _)| Symbol {
            name: name.clone(),
            colour: None,
            count,
            guess: names::role(legend, name).or((wall == Some(name)).then_some(Role::Wall)),
        };
        let properties = self.properties.iter().filter(|it| !self.layers.contains_key(it.0));
        let mut symbols: Vec<_> = self.layers.iter().chain(properties).map(symbol).collect();
        symbols.sort_by_key(|symbol| (symbol.guess.is_none(), Reverse(symbol.count)));
        symbols.truncate(MAX_SYMBOLS);
        symbols.sort_by_key(|symbol| Reverse(symbol.count));
        symbols
    }
}
