//! Finds which module each `use`, and each path from `crate` or `super`, leads to.

use std::collections::{BTreeMap, BTreeSet};

use syn::{Item, UseTree, visit::Visit};

/// The names from the crate's root to a module.
pub type Module = Vec<String>;

/// What a file names, with paths as they are written.
#[derive(Default)]
struct Names {
    defined: BTreeSet<String>,
    /// By the name that a `use` brings in.
    used: BTreeMap<String, Vec<String>>,
    globs: Vec<Vec<String>>,
    paths: Vec<Vec<String>>,
}

impl Names {
    fn add(&mut self, mut path: Vec<String>, tree: &UseTree) {
        let mut bring = |mut path: Vec<String>, last: String, name: Option<String>| {
            path.extend((last != "self").then_some(last));
            self.used.insert(name.or(path.last().cloned()).unwrap(), path.clone());
            self.paths.push(path);
        };
        match tree {
            UseTree::Name(it) => bring(path, it.ident.to_string(), None),
            UseTree::Rename(it) => bring(path, it.ident.to_string(), Some(it.rename.to_string())),
            UseTree::Path(it) => {
                path.push(it.ident.to_string());
                self.add(path, &it.tree);
            }
            UseTree::Glob(_) => {
                self.globs.push(path.clone());
                self.paths.push(path);
            }
            UseTree::Group(it) => it.items.iter().for_each(|tree| self.add(path.clone(), tree)),
        }
    }
}

impl Visit<'_> for Names {
    fn visit_item(&mut self, item: &Item) {
        let name = match item {
            // A file's own tests may import what they like.
            Item::Mod(it) if it.ident == "tests" => return,
            Item::Use(it) => return self.add(Vec::new(), &it.tree),
            Item::Const(it) => Some(&it.ident),
            Item::Enum(it) => Some(&it.ident),
            Item::Fn(it) => Some(&it.sig.ident),
            Item::Static(it) => Some(&it.ident),
            Item::Struct(it) => Some(&it.ident),
            Item::Trait(it) => Some(&it.ident),
            Item::Type(it) => Some(&it.ident),
            _ => None,
        };
        self.defined.extend(name.map(ToString::to_string));
        syn::visit::visit_item(self, item);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|it| it.ident.to_string()).collect());
        }
        syn::visit::visit_path(self, path);
    }
}

pub struct Crate(BTreeMap<Module, Names>);

impl Crate {
    /// From each file's path under `src/` and its text. Files of tests are left out.
    pub fn read<'a>(files: impl Iterator<Item = (&'a str, &'a str)>) -> Self {
        let mut modules = BTreeMap::<Module, Names>::new();
        for (path, text) in files {
            let parts = path.trim_end_matches(".rs").split('/');
            let module: Module =
                parts.filter(|part| !["mod", "lib"].contains(part)).map(String::from).collect();
            if path != "main.rs" && !module.iter().any(|part| is_for_tests(part)) {
                (0..module.len())
                    .for_each(|depth| _ = modules.entry(module[..depth].into()).or_default());
                modules.entry(module).or_default().visit_file(&syn::parse_file(text).expect(path));
            }
        }
        Self(modules)
    }

    /// Each pair of a module and one that defines something that it names.
    pub fn imports(&self) -> BTreeSet<(Module, Module)> {
        let paths = self.0.iter().flat_map(|(from, it)| it.paths.iter().map(move |to| (from, to)));
        paths.filter_map(|(from, path)| Some((from.clone(), self.resolve(from, path)?))).collect()
    }

    /// The module that defines what a path names, through any re-exports. `None` for another
    /// crate's, and for a name that a `use` in the same file has already brought in.
    fn resolve(&self, from: &Module, path: &[String]) -> Option<Module> {
        let mut here = from.clone();
        for (index, name) in path.iter().enumerate() {
            let child = [here.as_slice(), std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => here.clear(),
                "super" => _ = here.pop(),
                "self" => {}
                _ if self.0.contains_key(&child) => here = child,
                _ if index == 0 => return None,
                _ => return self.home_of(&here, name, &path[index + 1..]),
            }
        }
        Some(here)
    }

    fn home_of(&self, module: &Module, name: &String, rest: &[String]) -> Option<Module> {
        let names = &self.0[module];
        if let Some(path) = names.used.get(name) {
            return self.resolve(module, &[path, rest].concat());
        }
        let mut globbed = names.globs.iter().filter_map(|path| self.resolve(module, path));
        Some(globbed.find(|other| self.0[other].defined.contains(name)).unwrap_or(module.clone()))
    }
}

fn is_for_tests(module: &str) -> bool {
    module.ends_with("tests") || ["testing", "round_trips"].contains(&module)
}
