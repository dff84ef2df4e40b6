# The browser page, built with clang for wasm32.
