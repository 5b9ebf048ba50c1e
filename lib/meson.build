private_includes = include_directories('.')
private_arguments = ['-DWFC_PROJECT_VERSION="@0@"'.format(meson.project_version())]

core_sources = []
subdir('base')
subdir('grid')
subdir('model')

libwfc = library(
  'wfc',
  core_sources,
  c_args: private_arguments,
  include_directories: [public_includes, private_includes],
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
)
wfc_dep = declare_dependency(link_with: libwfc, include_directories: public_includes)
