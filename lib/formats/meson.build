formats_sources = files(
  'batch.c',
  'blend.c',
  'csv_read.c',
  'csv_write.c',
  'cut.c',
  'draw.c',
  'files.c',
  'gif_write.c',
  'hexagons.c',
  'isometric.c',
  'legend.c',
  'lookup.c',
  'mosaic.c',
  'painter.c',
  'paths.c',
  'png_read.c',
  'png_write.c',
  'rules_read.c',
  'scan.c',
  'scanlines.c',
  'sink.c',
  'text.c',
  'tile_set.c',
  'tile_set_faces.c',
  'tile_set_pairs.c',
  'tile_set_pictures.c',
  'tiled_draw.c',
  'tiled_images.c',
  'tiled_map.c',
  'tiled_sets.c',
  'tiled_values.c',
  'tiles.c',
  'tmx_data.c',
  'tmx_read.c',
  'tmx_write.c',
  'values.c',
  'vox_read.c',
  'vox_scene.c',
  'vox_write.c',
  'voxels.c',
  'wang.c',
  'xml.c',
  'xml_parse.c',
)

# Debian has no archive of ISA-L, so ours does without it, and a static link still works.
kind = get_option('default_library')
isal = dependency('libisal', version: '>=2.30', required: get_option('isal'))
uses_isal = isal.found() and kind != 'static'
archive_codecs = codecs
if uses_isal
  codecs += declare_dependency(dependencies: isal, compile_args: '-DWFC_HAS_ISAL')
endif

sources = formats_sources + files('png_pixels.c')
settings = export_options['wfc-formats'] + {
  'objects': libwfc.extract_objects(base_sources),
  'c_args': private_arguments,
  'include_directories': [public_includes, private_includes],
  'dependencies': [wfc_dep, codecs],
  'install': true,
}
if uses_isal
  libwfc_formats = shared_library('wfc-formats', sources, kwargs: settings)
else
  libwfc_formats = library('wfc-formats', sources, kwargs: settings)
endif
if uses_isal and kind == 'both'
  static_library(
    'wfc-formats',
    'png_pixels.c',
    objects: [libwfc_formats.extract_objects(formats_sources), libwfc.extract_objects(base_sources)],
    include_directories: [public_includes, private_includes],
    dependencies: archive_codecs,
    gnu_symbol_visibility: 'hidden',
    install: true,
  )
endif
wfc_formats_dep = declare_dependency(link_with: libwfc_formats, dependencies: wfc_dep)
meson.override_dependency('wfc-formats', wfc_formats_dep)
pkgconfig.generate(
  libwfc_formats,
  description: 'Images, maps, tile sets and voxel models for Wave Function Collapse',
  requires: libwfc,
  libraries_private: uses_isal and kind == 'both' ? archive_codecs : [],
)
