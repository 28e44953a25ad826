//! The `kubematrix` program.

fn main() -> std::process::ExitCode {
    kubematrix::main()
}
