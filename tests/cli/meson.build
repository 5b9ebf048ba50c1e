suites += {
  'cli': {
    'sources': files(
      '../formats/player.c',
      'batch_test.c',
      'controls_test.c',
      'examine_test.c',
      'models_test.c',
      'output_test.c',
      'record_test.c',
      'runs_test.c',
      'shell.c',
      'threads_test.c',
      'usage_test.c',
      'world_test.c',
    ),
    'c_args': ['-DCOMMAND_FOLDER="@0@"'.format(meson.project_build_root() / 'examples/cli')],
    'libraries': [libwfc_formats],
    'dependencies': codecs,
    'depends': wfc_command,
  },
}
