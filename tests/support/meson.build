support = static_library(
  'support',
  files('allocator.c', 'art.c', 'paths.c', 'stream.c', 'window_check.c'),
  c_args: suite_arguments,
  include_directories: suite_includes,
  dependencies: criterion,
  build_by_default: false,
)
suites += {'support': {'sources': files('window_check_test.c')}}
