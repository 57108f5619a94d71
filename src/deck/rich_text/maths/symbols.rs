//! The commands that stand for one sign or one word. Where the fonts lack a sign, the nearest serves.

use super::spacing::Class;

/// Each entry is a command's name, followed at once by its sign.
pub(super) const SIGNS: [(Class, &str); 7] = [
    (
        Class::Ordinary,
        "alphaα betaβ gammaγ deltaδ epsilonϵ varepsilonε zetaζ etaη thetaθ varthetaϑ iotaι kappaκ \
         lambdaλ muμ nuν xiξ piπ varpiϖ rhoρ varrhoϱ sigmaσ varsigmaς tauτ upsilonυ phiϕ varphiφ \
         chiχ psiψ omegaω GammaΓ DeltaΔ ThetaΘ LambdaΛ XiΞ PiΠ SigmaΣ UpsilonΥ PhiΦ PsiΨ OmegaΩ \
         infty∞ partial∂ nabla▽ emptyset∅ varnothing∅ forall∀ exists∃ neg¬ lnot¬ top⊤ bot⊥ prime′ \
         vert| Vert‖ vdots⋮ ddots⋱ triangle△ square□ Box□ blacksquare■ checkmark✓ backslash\\",
    ),
    (
        Class::Binary,
        "cdot· times× div÷ pm± ast* star⋆ circ∘ bullet∙ cup∪ cap∩ uplus⊎ sqcup⊔ sqcap⊓ setminus\\ \
         wedge∧ land∧ vee∨ lor∨ oplus⊕ ominus⊖ otimes⊗ odot⊙ dagger†",
    ),
    (
        Class::Relation,
        "le≤ leq≤ leqslant≤ ge≥ geq≥ geqslant≥ ne≠ neq≠ lt< gt> ll<< gg>> nleq≰ ngeq≱ approx≈ sim∼ \
         simeq≃ cong≅ equiv≡ lesssim≲ gtrsim≳ prec≺ preceq≼ coloneqq≔ in∈ notin∉ ni∋ subset⊂ \
         supset⊃ subseteq⊆ supseteq⊇ nsubseteq⊈ sqsubseteq⊑ mid∣ parallel∥ perp⊥ vdash⊢ to→ \
         rightarrow→ longrightarrow→ gets← leftarrow← longleftarrow← leftrightarrow↔ uparrow↑ \
         downarrow↓ mapsto↦ hookrightarrow↪ Rightarrow⇒ Longrightarrow⇒ implies⇒ Leftarrow⇐ \
         Longleftarrow⇐ impliedby⇐ Leftrightarrow⇔ Longleftrightarrow⇔ iff⇔",
    ),
    (Class::Open, "lfloor⌊ lceil⌈ langle⟨ lbrace{ lbrack[ lvert| lVert‖"),
    (Class::Close, "rfloor⌋ rceil⌉ rangle⟩ rbrace} rbrack] rvert| rVert‖"),
    (Class::Punctuation, "colon:"),
    (Class::OperatorWithLimits, "sum∑ prod∏ coprod∐ bigcup∪ bigcap∩ bigvee∨ bigwedge∧ bigoplus⊕"),
];

const FUNCTIONS: &str =
    "log ln lg exp sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh arg deg dim ker";
const FUNCTIONS_WITH_LIMITS: &str = "min max argmin argmax lim liminf limsup inf sup det gcd Pr";

pub(super) fn split_entry(entry: &str) -> (&str, &str) {
    entry.split_at(entry.bytes().take_while(u8::is_ascii_alphabetic).count())
}

pub(super) fn sign(name: &str) -> Option<(Class, &'static str)> {
    let name = match name {
        "{" => "lbrace",
        "}" => "rbrace",
        "|" => "Vert",
        name => name,
    };
    SIGNS.iter().find_map(|&(class, entries)| {
        Some((class, entries.split(' ').map(split_entry).find(|it| it.0 == name)?.1))
    })
}

pub(super) fn function(name: &str) -> Option<Class> {
    let lists = [(Class::Operator, FUNCTIONS), (Class::OperatorWithLimits, FUNCTIONS_WITH_LIMITS)];
    Some(lists.iter().find(|it| it.1.split(' ').any(|known| known == name))?.0)
}

/// The class of a sign that is typed as it is.
pub(super) fn class_of(sign: char) -> Class {
    match sign {
        '+' | '−' | '*' => Class::Binary,
        '=' | '<' | '>' | ':' => Class::Relation,
        '(' | '[' | '{' => Class::Open,
        ')' | ']' | '}' | '!' | '?' => Class::Close,
        ',' | ';' => Class::Punctuation,
        _ if sign.is_ascii() => Class::Ordinary,
        _ => SIGNS.iter().find(|it| it.1.contains(sign)).map_or(Class::Ordinary, |it| it.0),
    }
}

/// The fonts have three double-struck letters. The others are bold, as in older books.
pub(super) fn double_struck(letter: char) -> char {
    match letter {
        'N' => 'ℕ',
        'Q' => 'ℚ',
        'Z' => 'ℤ',
        letter => letter,
    }
}
