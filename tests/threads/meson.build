# A plain executable, since Criterion cannot run under ThreadSanitizer.
threads_program = executable(
  'test-threads',
  files('harness.c', 'pool_test.c', 'solver_test.c', 'world_test.c'),
  c_args: suite_arguments,
  include_directories: suite_includes,
  link_with: core_archive,
  dependencies: dependency('threads'),
  build_by_default: false,
)
test(
  'threads',
  threads_program,
  protocol: 'tap',
  env: {'TSAN_OPTIONS': 'halt_on_error=1'},
  timeout: 600,
)
