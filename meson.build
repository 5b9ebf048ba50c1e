project(
  'wfc',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: ['c_std=c11', 'buildtype=release', 'default_library=both', 'warning_level=3'],
)

cc = meson.get_compiler('c')
is_windows = host_machine.system() == 'windows'

arguments = ['-Wshadow', '-Wconversion', '-Wstrict-prototypes', '-Wvla']
if cc.get_id() == 'msvc'
  arguments = ['/Zc:preprocessor'] # The old one passes __VA_ARGS__ on as one argument.
endif
# Weights must round alike everywhere: no fused operations, and none of the x87's extra bits.
if cc.get_argument_syntax() == 'gcc'
  arguments += '-ffp-contract=off'
  if host_machine.cpu_family() == 'x86'
    add_project_arguments('-msse2', '-mfpmath=sse', language: 'c')
  endif
else
  arguments += '-D_CRT_SECURE_NO_WARNINGS'
endif
add_project_arguments(cc.get_supported_arguments(arguments), language: 'c')

public_includes = include_directories('include')

subdir('lib')

install_subdir(
  'include/wfc',
  install_dir: get_option('includedir'),
  exclude_files: has_formats ? [] : 'formats.h',
  exclude_directories: has_formats ? [] : 'formats',
)

example_programs = []
foreach name : meson.is_subproject() ? [] : ['minimal', 'level', 'own_constraint']
  example_programs += executable(name, 'examples' / name + '.c', dependencies: wfc_dep)
endforeach

# The command needs POSIX's files and signals, and getopt_long.
has_command = get_option('command') \
  .disable_auto_if(meson.is_subproject()) \
  .require(has_formats, error_message: 'the command needs libwfc-formats') \
  .require(host_machine.system() not in ['windows', 'emscripten'], error_message: 'not POSIX') \
  .allowed()
if has_command
  subdir('examples/cli')
endif

viewer_option = get_option('viewer') \
  .disable_auto_if(meson.is_subproject() or meson.is_cross_build()) \
  .require(has_formats, error_message: 'the viewer needs libwfc-formats')
sdl = dependency('sdl2', version: '>=2.0.18', include_type: 'system', required: viewer_option)
if sdl.found()
  subdir('examples/viewer')
endif

if host_machine.system() == 'emscripten' and not meson.is_subproject()
  subdir('examples/web')
endif

tests_option = get_option('tests')
if tests_option.allowed()
  subdir('tests/platforms')
endif
criterion = dependency('criterion', required: tests_option)
if criterion.found()
  subdir('tests')
endif
