private_includes = include_directories('.')
private_arguments = ['-DWFC_PROJECT_VERSION="@0@"'.format(meson.project_version())]

# For both libraries. Hidden visibility already keeps internals in; the script versions the rest.
version_script = meson.current_source_dir() / 'exports.map'
export_arguments = cc.get_supported_link_arguments('-Wl,--version-script=' + version_script)
pkgconfig = import('pkgconfig')

core_sources = []
subdir('base')
subdir('grid')
subdir('model')
subdir('solver')
subdir('constraints')
subdir('image')

libwfc = library(
  'wfc',
  core_sources,
  objects: kernel_objects,
  dependencies: threads_dep,
  c_args: private_arguments,
  include_directories: [public_includes, private_includes],
  gnu_symbol_visibility: 'hidden',
  link_args: export_arguments,
  link_depends: version_script,
  version: meson.project_version(),
  install: true,
)
wfc_dep = declare_dependency(link_with: libwfc, include_directories: public_includes)
meson.override_dependency('wfc', wfc_dep)
pkgconfig.generate(libwfc, description: 'Wave Function Collapse')

# The same objects for our own programs to link, whichever kind of library was asked for.
core_archive = static_library(
  'core',
  objects: libwfc.extract_all_objects(recursive: true),
  dependencies: threads_dep,
  build_by_default: false,
)

codecs = []
has_formats = true
foreach name : ['libpng', 'expat', 'zlib', 'libzstd']
  codecs += dependency(name, required: get_option('formats'))
  has_formats = has_formats and codecs[-1].found()
endforeach
if has_formats
  subdir('formats')
endif
