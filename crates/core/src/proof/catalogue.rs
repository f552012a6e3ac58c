//! The catalogue: one row for each technique, easiest first.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize, Serializer};

use super::shape::Outline;

/// Techniques that share a finder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Family {
    Singles,
    Locked,
    Subsets,
    Fish,
    OneDigit,
    Wings,
    Colouring,
    Uniqueness,
    Chains,
    Cycles,
    Sets,
    Exotic,
    Forcing,
    LastResort,
}

/// When the ladder turns to a technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// Tried first, in order.
    Plain,
    /// Tried together; the smallest proof wins.
    Competing,
    /// Tried only when the rest have nothing short.
    Costly,
    LastResort,
}

pub(super) struct CatalogueRow {
    id: &'static str,
    family: Family,
    tier: Tier,
    pub(super) max_basis: u16,
    pub(super) shape: Outline,
    score: u16,
}

macro_rules! catalogue {
    ($($name:ident $id:literal $family:ident $tier:ident $max_basis:literal $shape:ident $score:literal,)*) => {
        /// A way to reach a conclusion. In JSON it is its [id](Technique::id).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[serde(try_from = "String")]
        pub enum Technique {
            $(#[serde(rename = $id)] $name,)*
        }

        impl Technique {
            /// Every technique, in the default order.
            pub const ALL: &[Self] = &[$(Self::$name,)*];
        }

        static ROWS: &[CatalogueRow] = &[$(CatalogueRow {
            id: $id,
            family: Family::$family,
            tier: Tier::$tier,
            max_basis: $max_basis,
            shape: Outline::$shape,
            score: $score,
        },)*];
    };
}

// Name, id, family, tier, most truths in the basis, shape of the proof, score for one use.
catalogue! {
    FullHouse "full-house" Singles Plain 1 Any 4,
    HiddenSingle "hidden-single" Singles Plain 1 OneHouse 6,
    NakedSingle "naked-single" Singles Plain 1 Squares 10,
    Pointing "pointing" Locked Plain 1 Box 40,
    Claiming "claiming" Locked Plain 1 Line 45,
    NakedPair "naked-pair" Subsets Plain 2 Squares 60,
    HiddenPair "hidden-pair" Subsets Plain 2 OneHouse 70,
    NakedTriple "naked-triple" Subsets Plain 3 Squares 80,
    HiddenTriple "hidden-triple" Subsets Plain 3 OneHouse 100,
    XWing "x-wing" Fish Plain 2 OneDigit 120,
    Skyscraper "skyscraper" OneDigit Plain 2 OneDigit 125,
    TwoStringKite "two-string-kite" OneDigit Plain 2 OneDigit 130,
    TurbotFish "turbot-fish" OneDigit Plain 2 OneDigit 130,
    EmptyRectangle "empty-rectangle" OneDigit Plain 2 OneDigit 135,
    XyWing "xy-wing" Wings Plain 3 Squares 140,
    ChuteRemotePair "chute-remote-pair" Wings Plain 4 Any 145,
    WWing "w-wing" Wings Plain 4 Any 150,
    RemotePair "remote-pair" Wings Plain 81 TwoWaySquares 150,
    XyzWing "xyz-wing" Wings Plain 3 Squares 160,
    UniqueRectangle "unique-rectangle" Uniqueness Plain 8 Any 160,
    Bug "bug" Uniqueness Plain 8 Any 160,
    FinnedXWing "finned-x-wing" Fish Plain 2 OneDigit 165,
    Swordfish "swordfish" Fish Plain 3 OneDigit 170,
    NakedQuad "naked-quad" Subsets Plain 4 Squares 170,
    HiddenQuad "hidden-quad" Subsets Plain 4 OneHouse 180,
    HiddenRectangle "hidden-rectangle" Uniqueness Plain 8 Any 180,
    AvoidableRectangle "avoidable-rectangle" Uniqueness Plain 8 Any 180,
    SimpleColouring "simple-colouring" Colouring Plain 324 OneDigitColours 185,
    FinnedSwordfish "finned-swordfish" Fish Plain 3 OneDigit 200,
    Jellyfish "jellyfish" Fish Plain 4 OneDigit 200,
    WxyzWing "wxyz-wing" Wings Plain 4 Squares 210,
    ExtendedRectangle "extended-rectangle" Uniqueness Plain 8 Any 210,
    UniqueLoop "unique-loop" Uniqueness Plain 8 Any 215,
    FinnedJellyfish "finned-jellyfish" Fish Plain 4 OneDigit 220,
    MultiColouring "multi-colouring" Colouring Plain 324 OneDigitColours 220,
    Medusa "3d-medusa" Colouring Plain 324 Colours 230,
    XCycle "x-cycle" Cycles Competing 324 TwoWayDigit 240,
    YCycle "y-cycle" Cycles Competing 324 TwoWaySquares 240,
    XyCycle "xy-cycle" Cycles Competing 324 TwoWay 260,
    XChain "x-chain" Chains Competing 324 TwoWayDigit 240,
    XyChain "xy-chain" Chains Competing 324 TwoWaySquares 250,
    Aic "aic" Chains Competing 324 TwoWay 270,
    GroupedAic "grouped-aic" Chains Competing 40 Any 290,
    SueDeCoq "sue-de-coq" Sets Competing 40 Squares 290,
    AlsXz "als-xz" Sets Competing 40 Squares 300,
    AlsXyWing "als-xy-wing" Sets Competing 40 Squares 320,
    AlsChain "als-chain" Sets Competing 40 Squares 340,
    AlsAic "als-aic" Chains Competing 40 Any 340,
    DeathBlossom "death-blossom" Sets Competing 40 Squares 360,
    AlignedExclusion "aligned-exclusion" Sets Competing 40 Squares 360,
    CellForcing "cell-forcing" Forcing Competing 1 CasesOnSquare 380,
    DigitForcing "digit-forcing" Forcing Competing 1 CasesOnHouse 380,
    OnOffForcing "on-off-forcing" Forcing Competing 0 OnAndOff 390,
    Contradiction "contradiction" Forcing Competing 0 Refutation 400,
    FrankenFish "franken-fish" Fish Competing 4 OneDigit 400,
    Template "template" OneDigit Competing 27 OneDigit 450,
    MutantFish "mutant-fish" Fish Costly 4 OneDigit 450,
    Fireworks "fireworks" Exotic Costly 40 Any 450,
    SkLoop "sk-loop" Exotic Costly 40 Any 500,
    Msls "msls" Exotic Costly 40 Any 550,
    Exocet "exocet" Exotic Costly 40 Any 550,
    Tridagon "tridagon" Exotic Costly 40 Any 550,
    NestedForcing "nested-forcing" Forcing Costly 40 Any 800,
    TrialAndError "trial-and-error" LastResort LastResort 0 Any 5000,
}

impl Technique {
    pub(super) fn row(self) -> &'static CatalogueRow {
        &ROWS[self as usize]
    }

    /// Its name in JSON and on the command line, such as `x-wing`.
    pub fn id(self) -> &'static str {
        self.row().id
    }

    pub fn family(self) -> Family {
        self.row().family
    }

    pub fn tier(self) -> Tier {
        self.row().tier
    }

    /// Whether it is a single, locked candidates or a subset.
    pub(crate) fn is_basic(self) -> bool {
        matches!(self.family(), Family::Singles | Family::Locked | Family::Subsets)
    }

    /// The most truths that its basis may have.
    pub(crate) fn max_basis(self) -> usize {
        self.row().max_basis.into()
    }

    /// The effort of spotting one use, before the length of its proof counts.
    pub(crate) fn score(self) -> u32 {
        self.row().score.into()
    }
}

/// An id that names no technique.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown technique \"{0}\"")]
pub struct UnknownTechnique(String);

impl FromStr for Technique {
    type Err = UnknownTechnique;

    fn from_str(id: &str) -> Result<Self, UnknownTechnique> {
        Self::ALL
            .iter()
            .copied()
            .find(|known| known.id() == id)
            .ok_or_else(|| UnknownTechnique(id.to_owned()))
    }
}

impl TryFrom<String> for Technique {
    type Error = UnknownTechnique;

    fn try_from(id: String) -> Result<Self, UnknownTechnique> {
        id.parse()
    }
}

impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}
