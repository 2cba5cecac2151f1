"""Speed and memory. docs/benchmarks.md gives each command, its method and the current figures."""
