# Each name is a program, NAME.c, that prints one table. `meson test --benchmark -v NAME` runs it.
benchmarks = [
  'control',
  'features',
  'large',
  'scaling',
  'speed',
  'steps',
  'success',
  'wavefront',
  'world',
]

bench_support = static_library(
  'bench',
  'bench.c',
  'features_command.c',
  'features_files.c',
  'features_inputs.c',
  'features_models.c',
  'features_solver.c',
  'frequencies.c',
  'jobs.c',
  '../support/shape.c',
  '../support/stream.c',
  '../support/textbook.c',
  c_args: suite_arguments + [
    '-DCOMMAND_PATH="@0@"'.format(meson.project_build_root() / 'examples/cli/wfc'),
  ],
  include_directories: suite_includes,
  dependencies: criterion,
  build_by_default: false,
)

foreach name : benchmarks
  program = executable(
    'bench-' + name,
    name + '.c',
    c_args: suite_arguments,
    include_directories: suite_includes,
    # The wavefront is planned by functions that are not exported.
    link_with: [bench_support] + (name == 'wavefront' ? [core_archive] : []),
    dependencies: [wfc_formats_dep, criterion, libm, dependency('threads')],
    build_by_default: false,
  )
  benchmark(name, program, depends: has_command ? [wfc_command] : [], timeout: 0)
endforeach
