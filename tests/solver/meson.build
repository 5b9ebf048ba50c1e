solver_helpers = files('../model/helpers.c', 'runs.c')
suites += {
  'solver': {
    'sources': solver_helpers + files(
      'baseline_test.c',
      'changes_test.c',
      'choice_test.c',
      'entropy_test.c',
      'flat_test.c',
      'output_test.c',
      'proof_test.c',
      'propagation_test.c',
      'ranking_test.c',
      'spaces_test.c',
      'stepping_test.c',
    ),
    'timeout': 300,
  },
}
if has_formats
  suites += {
    'solver-corpus': {
      'sources': solver_helpers + files('corpus_test.c'),
      'libraries': [libwfc_formats],
      'dependencies': codecs,
      'timeout': 300,
    },
  }
endif
