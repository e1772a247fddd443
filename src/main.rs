//! The `gridscope` binary. Everything is in the library.

fn main() -> std::process::ExitCode {
    gridscope::internal::main()
}
