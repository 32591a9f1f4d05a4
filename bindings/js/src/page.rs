//! What the site's page asks of the library.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
#[derive(Default)]
pub struct Page(taka::page::Page);

#[wasm_bindgen]
impl Page {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn answer(&mut self, request: &str) -> String {
        self.0.answer(request)
    }

    pub fn open(&mut self, bytes: Vec<u8>) -> String {
        self.0.open(bytes)
    }
}
