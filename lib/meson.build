private_includes = include_directories('.')
private_arguments = ['-DWFC_PROJECT_VERSION="@0@"'.format(meson.project_version())]

# For both libraries. Hidden visibility already keeps internals in; the script versions the rest.
version_script = meson.current_source_dir() / 'exports.map'
shared_options = {
  'gnu_symbol_visibility': 'hidden',
  'version': meson.project_version(),
  'soversion': '0', # It rises only when the ABI breaks.
  'link_depends': version_script,
}
export_options = {}
foreach name, headers : {'wfc': 'include/wfc', 'wfc-formats': 'include/wfc/formats'}
  if is_windows
    # The same objects make the DLL and the archive, so they cannot be marked for export.
    exports = {
      'vs_module_defs': custom_target(
        output: name + '.def',
        command: [find_program('exports.py'), meson.project_source_root() / headers],
        capture: true,
        build_always_stale: true,
        build_by_default: false,
      ),
    }
  else
    exports = {'link_args': cc.get_supported_link_arguments('-Wl,--version-script=' + version_script)}
  endif
  export_options += {name: shared_options + exports}
endforeach
pkgconfig = import('pkgconfig')

core_sources = []
subdir('base')
subdir('grid')
subdir('model')
subdir('solver')
subdir('constraints')
subdir('world')
subdir('image')

libwfc = library(
  'wfc',
  core_sources,
  objects: kernel_objects,
  dependencies: threads_dep,
  c_args: private_arguments,
  include_directories: [public_includes, private_includes],
  install: true,
  kwargs: export_options['wfc'],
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
# giflib has no pkg-config file.
codecs += cc.find_library('gif', has_headers: 'gif_lib.h', required: get_option('formats'))
has_formats = has_formats and codecs[-1].found()
if has_formats
  subdir('formats')
endif
