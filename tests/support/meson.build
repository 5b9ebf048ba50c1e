support = static_library(
  'support',
  files(
    'allocator.c',
    'art.c',
    'paths.c',
    'puzzle.c',
    'puzzle_check.c',
    'shape.c',
    'stream.c',
    'textbook.c',
    'window_check.c',
  ),
  c_args: suite_arguments,
  include_directories: suite_includes,
  dependencies: criterion,
  build_by_default: false,
)
suites += {'support': {'sources': files('puzzle_test.c', 'window_check_test.c')}}
