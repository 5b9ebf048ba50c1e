# Each folder adds one Criterion executable to `suites`, with a line such as
#
#   suites += {'grid': {'sources': files('grid_test.c')}}
#
# Other keys: 'dependencies', 'c_args', 'libraries' (more of ours, linked statically), 'depends'
# (targets that the tests run) and 'timeout' (seconds).
suites = {}
subdir('base')
subdir('grid')
subdir('model')
subdir('solver')
subdir('world')
subdir('image')
if has_formats
  subdir('formats')
endif
if has_command
  subdir('cli')
endif
subdir('constraints')
subdir('faults')

# Criterion passes a test despite a sanitizer's report unless the sanitizer aborts.
suite_environment = {
  'ASAN_OPTIONS': 'abort_on_error=1',
  'UBSAN_OPTIONS': 'halt_on_error=1:abort_on_error=1:print_stacktrace=1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(
    meson.current_source_dir() / 'support/leaks.supp',
  ),
}

suite_arguments = private_arguments + [
  '-D_XOPEN_SOURCE=700',
  '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
]
libm = cc.find_library('m', required: false)
suite_includes = [public_includes, private_includes, include_directories('.')]

subdir('support')
if host_machine.system() not in ['windows', 'emscripten']
  subdir('threads')
endif
if has_formats
  subdir('bench')
endif
if has_formats and cc.get_id() == 'clang'
  subdir('fuzz')
endif

foreach name, suite : suites
  # Archives of the libraries' own objects, so that tests reach functions that are not exported.
  archives = [support, core_archive]
  foreach library : suite.get('libraries', [])
    archives += static_library(
      name + '-' + library.name(),
      objects: library.extract_all_objects(recursive: false),
      build_by_default: false,
    )
  endforeach
  program = executable(
    'test-' + name,
    suite['sources'],
    c_args: suite_arguments + suite.get('c_args', []),
    include_directories: suite_includes,
    link_with: archives,
    dependencies: [criterion, libm, suite.get('dependencies', [])],
    build_by_default: false,
  )
  test(
    name,
    program,
    # With `-` for the file, Criterion would silence failed assertions and sanitizers' reports.
    args: '--output=tap:/dev/stdout',
    protocol: 'tap',
    env: suite_environment,
    depends: suite.get('depends', []),
    timeout: suite.get('timeout', 120),
  )
endforeach
