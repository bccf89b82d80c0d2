//! What the released module has in place of the standard library, which would add 7 KB to it.

#[cfg(any(debug_assertions, test, not(target_family = "wasm")))]
extern crate std;

/// No slower than the usual one, and a quarter of its size.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A worker has nowhere to print. As this reads no message, the compiler drops them all.
#[cfg(not(any(debug_assertions, test, not(target_family = "wasm"))))]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
