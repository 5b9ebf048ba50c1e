suites += {
  'formats': {
    'sources': files(
      'corpus_test.c',
      'csv_test.c',
      'desk.c',
      'draw_test.c',
      'faults_test.c',
      'legend_test.c',
      'paths_test.c',
      'png_test.c',
      'rasterizer_test.c',
      'text_test.c',
      'tiles_test.c',
      'tmx_test.c',
      'vox_test.c',
      'wang_test.c',
      'xml_test.c',
    ),
    'libraries': [libwfc_formats],
    'dependencies': codecs,
  },
}
