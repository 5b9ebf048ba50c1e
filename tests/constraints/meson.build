suites += {
  'constraints': {
    'sources': files(
      'chance.c',
      'edits_test.c',
      'judge.c',
      'mixes_test.c',
      'problem.c',
    ),
    'timeout': 600,
  },
}
