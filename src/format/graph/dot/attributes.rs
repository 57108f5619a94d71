//! The attributes of nodes and edges that matter to a search or to its picture.

use super::text::Id;
use crate::format::graph::error::{GraphError, Parsed};
use crate::format::graph::weight::parse_weight;
use crate::graph::{Cost, ParseCostError, Point};

/// A key and its value.
pub(super) type Attribute<'a> = (Id<'a>, Id<'a>);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Direction {
    #[default]
    Forward,
    Back,
    Both,
}

/// A text that may be a weight. Its error has its place.
type Number<'a> = Result<Cost, (ParseCostError, &'a str)>;

/// Each is `None` until the file gives it.
#[derive(Clone, Copy, Default)]
pub(super) struct EdgeAttributes<'a> {
    weight: Option<Number<'a>>,
    /// A label that is no weight matters only if the edge has no `weight`, so its error waits.
    label: Option<Number<'a>>,
    /// Where a label stands that begins as a weight does, such as `5 km`.
    label_with_unit: Option<&'a str>,
    pub is_invisible: Option<bool>,
    pub direction: Option<Direction>,
}

impl<'a> EdgeAttributes<'a> {
    pub(super) fn with(mut self, given: &[Attribute<'a>]) -> Parsed<'a, Self> {
        given.iter().try_for_each(|(key, value)| self.set(&key.source, value)).map(|()| self)
    }

    /// These attributes, with `earlier` for those that are not given.
    pub(super) fn or(self, earlier: Self) -> Self {
        Self {
            weight: self.weight.or(earlier.weight),
            label: self.label.or(earlier.label),
            label_with_unit: self.label_with_unit.or(earlier.label_with_unit),
            is_invisible: self.is_invisible.or(earlier.is_invisible),
            direction: self.direction.or(earlier.direction),
        }
    }

    fn set(&mut self, key: &str, value: &Id<'a>) -> Parsed<'a> {
        let text = &*value.source;
        match key {
            // Graphviz writes an empty value to undo a default.
            "weight" if text.is_empty() => {
                self.weight = Some(Err((ParseCostError::NotANumber, value.place)));
            }
            "weight" => self.weight = Some(Ok(parse_weight(text, value.place)?)),
            "label" => {
                let is_plain = !value.is_html && !text.contains('\\');
                let cost = if is_plain { text.parse() } else { value.label("").parse() };
                self.label = Some(cost.map_err(|why| (why, value.place)));
                self.label_with_unit = text.starts_with(char::is_numeric).then_some(value.place);
            }
            "style" => self.is_invisible = Some(text.contains("invis")),
            "dir" => {
                self.direction = Some(match text {
                    "back" => Direction::Back,
                    "both" | "none" => Direction::Both,
                    _ => Direction::Forward,
                });
            }
            _ => {}
        }
        Ok(())
    }

    /// A label that its author may take for the weight, though it is none.
    pub(super) fn misleading_label(&self) -> Option<&'a str> {
        let has_weight = [self.weight, self.label].iter().any(|it| matches!(it, Some(Ok(_))));
        self.label_with_unit.filter(|_| !has_weight)
    }

    pub(super) fn weight(&self) -> Parsed<'a, Cost> {
        match (self.weight.and_then(Result::ok), self.label) {
            (Some(weight), _) | (None, Some(Ok(weight))) => Ok(weight),
            (None, None | Some(Err((ParseCostError::NotANumber, _)))) => Ok(Cost::ONE),
            (None, Some(Err((why, place)))) => Err(GraphError::Label(why).at(place)),
        }
    }
}

/// Each is `None` until the file gives it.
#[derive(Clone, Default)]
pub(super) struct NodeAttributes<'a> {
    pub label: Option<Id<'a>>,
    pub estimate: Option<Cost>,
    /// The error is where a position stands that cannot be read.
    pub position: Option<Result<Point, &'a str>>,
    pub is_start: bool,
    pub is_goal: bool,
}

impl<'a> NodeAttributes<'a> {
    pub(super) fn with(mut self, given: &[Attribute<'a>]) -> Parsed<'a, Self> {
        given.iter().try_for_each(|(key, value)| self.set(&key.source, value)).map(|()| self)
    }

    fn set(&mut self, key: &str, value: &Id<'a>) -> Parsed<'a> {
        let text = &*value.source;
        match key {
            "label" => self.label = Some(value.clone()),
            "h" if text.is_empty() => self.estimate = Some(Cost::ZERO),
            "h" => {
                let refuse = |why| GraphError::Estimate(text.into(), why).at(value.place);
                self.estimate = Some(text.parse().map_err(refuse)?);
            }
            "pos" if text.is_empty() => self.position = None,
            "pos" => self.position = Some(parse_position(text).ok_or(value.place)),
            "role" => {
                let has = |role| text.split([' ', ',']).any(|it| it.eq_ignore_ascii_case(role));
                (self.is_start, self.is_goal) = (has("start"), has("goal"));
            }
            _ => {}
        }
        Ok(())
    }
}

fn parse_position(text: &str) -> Option<Point> {
    let number = |it: &str| it.trim().parse().ok().filter(|it: &f32| it.is_finite());
    let mut numbers = text.trim_end().trim_end_matches('!').split(',').map(number);
    // Graphviz's `y` grows upwards.
    Some(Point { x: numbers.next()??, y: 0.0 - numbers.next()?? })
}
