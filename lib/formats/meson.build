formats_sources = files(
  'files.c',
  'lookup.c',
  'painter.c',
  'paths.c',
  'png_read.c',
  'png_write.c',
  'scan.c',
  'sink.c',
  'xml.c',
  'xml_parse.c',
)

libwfc_formats = library(
  'wfc-formats',
  formats_sources + base_sources,
  c_args: private_arguments,
  include_directories: [public_includes, private_includes],
  dependencies: [wfc_dep, codecs],
  gnu_symbol_visibility: 'hidden',
  link_args: export_arguments,
  link_depends: version_script,
  version: meson.project_version(),
  install: true,
)
wfc_formats_dep = declare_dependency(link_with: libwfc_formats, dependencies: wfc_dep)
meson.override_dependency('wfc-formats', wfc_formats_dep)
pkgconfig.generate(
  libwfc_formats,
  description: 'Images, maps, tile sets and voxel models for Wave Function Collapse',
  requires: libwfc,
)
