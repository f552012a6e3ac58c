//! The calls that a page needs for its first hint. With `paper` they make up the lean module, whose size has a budget.

use hence_core::message::Message;
use hence_core::proof::{self, Flaw};
use hence_core::{explain, ladder, link, search};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::arguments::{read, read_or_default};
use crate::progress::watched;
use crate::{Reply, failure, reply};

fn flawed(flaw: Flaw) -> JsValue {
    failure("flaw", &flaw.message())
}

/// Counts the solutions of the givens and lists the player's mistakes.
#[wasm_bindgen(unchecked_return_type = "Check")]
pub fn check(#[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue) -> Reply {
    reply(&search::check(&read("position", position)?))
}

/// The step that is easiest to follow, or why there is none.
#[wasm_bindgen(unchecked_return_type = "Hint")]
pub fn hint(
    #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
    #[wasm_bindgen(js_name = onProgress, unchecked_optional_param_type = "OnProgress")] on_progress: JsValue,
) -> Reply {
    let (position, options) = (read("position", position)?, read_or_default("options", options)?);
    watched(on_progress, &|report| reply(&ladder::hint_with_progress(&position, &options, report)))
}

/// The position after a step. The proof is not checked: `verify` does that.
#[wasm_bindgen(unchecked_return_type = "Position")]
pub fn apply(
    #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Step")] step: JsValue,
) -> Reply {
    reply(&proof::apply(&read("position", position)?, &read("step", step)?).map_err(flawed)?)
}

#[derive(Serialize, Tsify)]
struct Verification {
    valid: bool,
    flaw: Option<Message>,
}

/// Replays a proof and names its first flaw.
#[wasm_bindgen(unchecked_return_type = "Verification")]
pub fn verify(
    #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Step")] step: JsValue,
) -> Reply {
    let flaw = proof::verify(&read("position", position)?, &read("step", step)?).err();
    reply(&Verification { valid: flaw.is_none(), flaw: flaw.map(|flaw| flaw.message()) })
}

/// The words and shapes for a step, which must verify.
#[wasm_bindgen(unchecked_return_type = "Told")]
pub fn explain(
    #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Step")] step: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Style")] style: JsValue,
) -> Reply {
    let told =
        explain::tell(&read("position", position)?, &read("step", step)?, read_or_default("style", style)?);
    reply(&told.map_err(flawed)?)
}

/// A URL fragment, without its `#`, that carries a position and perhaps a step.
#[wasm_bindgen(js_name = toLink, unchecked_return_type = "string")]
pub fn to_link(
    #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Step")] step: JsValue,
) -> Reply {
    let step: Option<_> = read("step", step)?;
    reply(
        &link::to_link(&read("position", position)?, step.as_ref())
            .map_err(|error| failure("link", &error.message()))?,
    )
}

/// Reads a fragment or a whole URL that `toLink` wrote, and verifies its step.
#[wasm_bindgen(js_name = fromLink, unchecked_return_type = "Shared")]
pub fn from_link(#[wasm_bindgen(unchecked_param_type = "string")] link: JsValue) -> Reply {
    reply(
        &link::from_link(&read::<String>("link", link)?)
            .map_err(|error| failure("link", &error.message()))?,
    )
}
