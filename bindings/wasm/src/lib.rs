//! The engine for a browser's worker. Requests and replies are JSON.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The worker defines it.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(stage: &str);
}

/// Holds the board's text, and in the deferred module a hunt that is under way.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    session: ladders::web::Session,
    #[cfg(feature = "deferred")]
    checker: ladders::web::Checker,
    #[cfg(feature = "deferred")]
    classroom: ladders::web::Classroom,
}

#[wasm_bindgen]
impl Engine {
    /// An engine with no text.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the text that later requests are about.
    pub fn load(&mut self, text: String) {
        self.session.load(text.into_bytes());
    }

    /// Answers one request.
    pub fn call(&mut self, request: &str) -> String {
        #[cfg(feature = "deferred")]
        return self.session.deferred(
            &mut self.checker,
            &mut self.classroom,
            request,
            report_progress,
        );
        #[cfg(not(feature = "deferred"))]
        self.session.solver(request, report_progress)
    }
}
