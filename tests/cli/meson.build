sabotaged_command = executable(
  'wfc-sabotaged',
  'saboteur.c',
  c_args: '-D_XOPEN_SOURCE=700',
  objects: wfc_command.extract_all_objects(recursive: true),
  link_with: core_archive,
  dependencies: [codecs, dependency('threads')],
  build_by_default: false,
)

suites += {
  'cli': {
    'sources': files(
      '../formats/player.c',
      'batch_test.c',
      'bounds_test.c',
      'controls_test.c',
      'examine_test.c',
      'mishap_test.c',
      'models_test.c',
      'names_test.c',
      'output_test.c',
      'record_test.c',
      'runs_test.c',
      'shell.c',
      'threads_test.c',
      'usage_test.c',
      'world_test.c',
    ),
    'c_args': [
      '-DCOMMAND_FOLDER="@0@"'.format(meson.project_build_root() / 'examples/cli'),
      '-DSABOTAGED="@0@"'.format(sabotaged_command.full_path()),
    ],
    'libraries': [libwfc_formats],
    'dependencies': codecs,
    'depends': [wfc_command, sabotaged_command],
    'timeout': 300, # It starts thousands of processes, each slow to start under a sanitizer.
  },
}
