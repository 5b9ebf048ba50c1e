suites += {
  'model': {
    'sources': files(
      'adjacent_test.c',
      'archive_test.c',
      'helpers.c',
      'inspect_test.c',
      'outputs_test.c',
      'overlapping_test.c',
      'rules_test.c',
      'sides_test.c',
      'sockets_test.c',
    ),
  },
}
