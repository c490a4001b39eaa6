use crate::games::GameKind::Scripta;
use crate::games::{Catalogue, Example, Listing, Preset};

pub const CATALOGUE: Catalogue = Catalogue {
    rulesets: &[
        Listing {
            name: "scripta",
            example: Example {
                rules: "scripta pieces=3 dice=2",
                position: "3:1,20:2 6:1,8:2 light",
                roll: "63",
                hand: Some(["3", "6"]),
            },
        },
        Listing {
            name: "ostia",
            example: Example {
                rules: "scripta ruleset=ostia pieces=5 dice=2",
                position: "wait:2,4:2,9:1 5:1,15:2,27:2 light",
                roll: "53",
                hand: Some(["wait", "5"]),
            },
        },
        Listing {
            name: "tabula",
            example: Example {
                rules: "scripta ruleset=tabula pieces=5 dice=2",
                position: "3:1,10:2,20:2 6:2,8:1,15:2 light",
                roll: "52",
                hand: Some(["3", "8"]),
            },
        },
    ],
    presets: &[
        Preset::new(Scripta, "first", "entry=spread pieces=3", 3),
        Preset::new(Scripta, "short", "entry=spread pieces=5", 5),
        Preset::new(Scripta, "standard", "", 15),
        Preset::new(Scripta, "alea", "entry=spread bear-off=free", 25),
        Preset::new(Scripta, "two-dice", "dice=2", 20),
        Preset::new(Scripta, "no-hit", "hits=off", 10),
        Preset::new(Scripta, "match-5", "", 125).scored_to(5),
        Preset::new(Scripta, "match-7", "", 180).scored_to(7),
        Preset::new(Scripta, "quick", "pieces=5", 5).withdrawn(),
        Preset::new(Scripta, "quick-ostia", "ruleset=ostia pieces=5", 5),
        Preset::new(Scripta, "ostia", "ruleset=ostia", 15),
        Preset::new(Scripta, "quick-tabula", "ruleset=tabula pieces=7", 5),
        Preset::new(Scripta, "tabula", "ruleset=tabula", 10),
    ],
    cover: Example {
        rules: "scripta",
        position: "1:6,4:2,9:2,19:3,29:1,34:1 1:4,6:2,11:1,15:3,22:2,27:3 light",
        roll: "532",
        hand: None,
    },
};
