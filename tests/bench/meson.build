# Each name is a program, NAME.c, that prints one table. `meson test --benchmark -v NAME` runs it.
benchmarks = [
  'large',
  'scaling',
  'speed',
  'steps',
  'success',
]

bench_support = static_library(
  'bench',
  'bench.c',
  'frequencies.c',
  'jobs.c',
  '../support/shape.c',
  '../support/textbook.c',
  c_args: suite_arguments,
  include_directories: suite_includes,
  build_by_default: false,
)

foreach name : benchmarks
  program = executable(
    'bench-' + name,
    name + '.c',
    c_args: suite_arguments,
    include_directories: suite_includes,
    link_with: bench_support,
    dependencies: [wfc_formats_dep, libm, dependency('threads')],
    build_by_default: false,
  )
  benchmark(name, program, timeout: 0)
endforeach
